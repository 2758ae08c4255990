"""Chooses the modules, files and libraries that go into the standalone game."""

import re
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

# These are large, or are tools for developers, or bring libraries that the game has no use for.
LEFT_OUT = re.findall(
    r"\w+",
    """
    antigravity crypt _crypt curses _curses _curses_panel dbm _dbm _gdbm distutils ensurepip
    _hashlib idlelib lib2to3 msilib _msi nis pydoc_data readline sqlite3 _sqlite3 ssl _ssl test this
    tkinter _tkinter turtle turtledemo _uuid venv _pyrepl
    fontTools hypothesis mypy PIL pkg_resources pytest scipy setuptools
    """,
)
_UNUSED_FILES = re.compile(
    r"pygame/freesansbold"
    # Every Linux has these, and its graphics drivers fail to load with older copies.
    r"|lib(stdc\+\+|gcc_s|z)\.so"
)


def modules() -> list[str]:
    """Return all of the game and the standard library, since a player's bot may import any."""
    ours = (path.relative_to(ROOT).with_suffix("").parts for path in ROOT.glob("game/**/*.py"))
    standard = {name for name in sys.stdlib_module_names if name[0] != "_" and find_spec(name)}
    names = {".".join(parts).removesuffix(".__init__") for parts in ours}
    return sorted(names | standard - {*LEFT_OUT})


def data() -> list[tuple[str, str]]:
    """Return each file or folder that the wheel has besides code, and where it goes."""
    assets = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    places = {ROOT / source: Path(place) for source, place in assets.items()}
    for path in ROOT.glob("game/**/*.*"):
        if path.is_file() and path.suffix not in (".py", ".pyc"):
            places[path] = path.relative_to(ROOT)
    return [(str(path), str(to if path.is_dir() else to.parent)) for path, to in places.items()]


def is_wanted(place: str, kind: str) -> bool:
    """Say whether to keep one of the files that PyInstaller has collected."""
    if kind == "SYMLINK" and sys.platform == "linux":  # not needed, and some unzippers spoil them
        return False
    return not _UNUSED_FILES.match(Path(place).as_posix())
