"""Finds who supplied each file in the standalone game, and copies their licences."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from standalone.contents import ROOT

_LICENCE = re.compile(r"(.*[-_])?(licen[cs]e|copying|notice|lgpl|ofl)(?!.*\.pyc?$)", re.IGNORECASE)
# PyInstaller's launcher is in the program. Pillow is not, but it quotes licences that we need.
_ALWAYS = ("pyinstaller", "pillow")
_OTHER_LIBRARIES = tomllib.loads(Path(__file__).with_name("libraries.toml").read_text("utf-8"))


class Supplier(NamedTuple):
    name: str
    about: str  # its version, and where its source is
    licences: tuple[Path, ...]


def gather(sources: Iterable[Path], pygame_source: Path, folder: Path) -> list[Path]:
    """Fill a folder with the licences of those files, and return the files that have none."""
    known = dict(_conda_files()) | dict(_package_files())
    suppliers = {_python(), *(_package(metadata.distribution(name)) for name in _ALWAYS)}
    pygame_texts = _extract_licences(pygame_source, folder / "pygame-ce")
    # These may be linked into another library, where no file's name gives them away.
    notes, missing = {f"{name}: {_OTHER_LIBRARIES[name]}" for name in ("brotli", "harfbuzz")}, []
    for path in sorted({each.resolve() for each in sources if each.is_file()}):
        supplier = known.get(path)
        if not supplier and path.is_relative_to(ROOT):
            continue
        supplier = supplier or (_python() if _is_pythons(path) else _debian_package(path))
        if not supplier or not supplier.licences:
            missing.append(path)
            continue
        suppliers.add(supplier)
        if supplier.name == "pygame-ce" and _is_library(path):
            if note := _library_note(path, pygame_texts):
                notes.add(note)
            else:
                missing.append(path)
    for supplier in suppliers:
        _copy(supplier, folder / supplier.name)
    index = ["Four Winds comes with these. Each has a folder here, with its licence.", ""]
    index += sorted((f"{each.name} {each.about}" for each in suppliers), key=str.lower)
    index += ["", "These libraries come with pygame-ce or uharfbuzz.", "", *sorted(notes)]
    index += [f"No licence was found for {path.name}." for path in missing]
    (folder / "Index.txt").write_text("\n".join(index) + "\n", "utf-8")
    return missing


def lgpl_modules() -> list[str]:
    """Return the top-level modules of the installed packages that are under the LGPL."""
    fields = ("License", "License-Expression", "Classifier")
    return [
        module
        for module, (package, *_) in metadata.packages_distributions().items()
        if any(
            "LGPL" in value[:100]  # some put whole texts here, which mention other licences
            for field in fields
            for value in metadata.metadata(package).get_all(field, [])
        )
    ]


def download_pygame_source(folder: Path) -> Path:
    """Fetch pygame-ce's source. Its wheels hold SDL and more, but not their licences."""
    version = metadata.version("pygame-ce")
    # `pip download` would also start to compile it.
    fetch = ["-m", "unearth", f"pygame-ce=={version}", "--no-binary", f"--download={folder}"]
    subprocess.run([sys.executable, *fetch], stdout=subprocess.DEVNULL, check=True)
    return folder / f"pygame_ce-{version}.tar.gz"


def _extract_licences(pygame_source: Path, folder: Path) -> list[str]:
    folder.mkdir(parents=True)
    with tarfile.open(pygame_source) as source:
        for member in source:
            if "/docs/licenses/" in member.name and (text := source.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(text.read())
    return sorted(path.name for path in folder.iterdir())


def _is_library(path: Path) -> bool:
    return path.suffix in (".dll", ".dylib") or path.parent.name.endswith(".libs")


def _library_note(library: Path, texts: list[str]) -> str | None:
    """Say where the licence of one of pygame-ce's libraries is, by the longest name that fits."""
    notes = {
        name: f"{name}: pygame-ce/{text}"
        for text in texts
        for name in text.split(".")[1].lower().split("-")  # as in LICENSE.ogg-vorbis.txt
        if len(name) > 1
    }
    notes |= {name: f"{name}: {note}" for name, note in _OTHER_LIBRARIES.items()}
    fitting = [name for name in notes if library.name.lower().removeprefix("lib").startswith(name)]
    return notes[max(fitting, key=len)] if fitting else None


def _copy(supplier: Supplier, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    texts = {path.read_bytes(): path.name for path in supplier.licences}
    for number, (text, name) in enumerate(texts.items()):
        (folder / (f"{number}-{name}" if (folder / name).exists() else name)).write_bytes(text)


def _package(package: metadata.Distribution) -> Supplier:
    texts = (Path(each.locate()) for each in package.files or () if _LICENCE.match(each.name))
    links = package.metadata.get_all("Project-URL", []) + package.metadata.get_all("Home-page", [])
    links = [link for link in links if "://" in link]
    links.sort(key=lambda link: not link.lower().startswith(("source", "repository", "home")))
    about = " ".join([package.version, *(link.split()[-1] for link in links[:1])])
    return Supplier(package.name, about, tuple(filter(Path.is_file, texts)))


def _package_files() -> Iterator[tuple[Path, Supplier]]:
    for package in metadata.distributions():
        supplier, folder = _package(package), Path(str(package.locate_file(""))).resolve()
        yield from ((folder / each, supplier) for each in package.files or ())


def _conda_files() -> Iterator[tuple[Path, Supplier]]:
    prefix = Path(sys.base_prefix).resolve()
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        texts = Path(record.get("extracted_package_dir", prefix)).glob("info/licenses/**/*")
        about = f"{record['version']} from conda"
        supplier = Supplier(record["name"], about, tuple(filter(Path.is_file, texts)))
        if record["name"] != "python":
            yield from ((prefix / each, supplier) for each in record["files"])


def _python() -> Supplier:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    texts = tuple(path for folder in folders for path in folder.glob("LICENSE*.txt"))
    return Supplier("Python", f"{platform.python_version()} https://www.python.org", texts)


def _is_pythons(path: Path) -> bool:
    if sys.base_prefix in ("/usr", "/usr/local"):  # which the system's libraries share
        return any(part.startswith(("python3", "libpython3")) for part in path.parts)
    return path.is_relative_to(Path(sys.base_prefix).resolve())


def _debian_package(path: Path) -> Supplier | None:
    if not shutil.which("dpkg"):
        return None
    # dpkg may know a file in /usr/lib by its older place, in /lib.
    pattern = "*" + str(path).removeprefix("/usr")
    found = subprocess.run(["dpkg", "--search", pattern], capture_output=True, text=True)
    name = found.stdout.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright")
    if not name or not notice.exists():
        return None
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
    return Supplier(name, "from the system", (notice, *filter(Path.is_file, map(Path, cited))))
