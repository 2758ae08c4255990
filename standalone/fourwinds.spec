# PyInstaller runs this file, with its own classes defined. Start it with `python run.py build`.
import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from standalone import contents, licences

NAME = "Four Winds"
work = Path(workpath).parent
icon = str(work / "icon.png")

found = Analysis(
    [str(contents.ROOT / "standalone" / "start.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    excludes=contents.LEFT_OUT,
    datas=[
        *contents.data(),
        *collect_data_files("fontpkg_cinzel"),
        *collect_data_files("fontpkg_eb_garamond"),
    ],
    # The LGPL lets a player replace such a library, so it stays outside the program, as source.
    module_collection_mode=dict.fromkeys(licences.lgpl_modules(), "py"),
)
files = [each for each in found.binaries + found.datas if contents.is_wanted(each[0], each[2])]
sources = [source for _, source, kind in files + found.pure + found.scripts if kind != "SYMLINK"]
(work / "sources.json").write_text(json.dumps(sources))

code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "linux":
    programs = [program("fourwinds")]
else:  # a program with no console cannot print, so the commands get one of their own
    programs = [program("fourwinds", icon=icon), program(NAME, console=False, icon=icon)]
folder = COLLECT(*programs, files, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(programs[1], files, name=f"{NAME}.app", icon=icon)
