"""Set the game up in `.venv` and start it. This needs nothing but Python 3.11 to 3.15.

python run.py            the title screen
python run.py test       the tests; further arguments go to pytest
python run.py build      a standalone game for this system, in dist/
python run.py ARGUMENTS  the same as `fourwinds ARGUMENTS`
"""

import hashlib
import logging
import os
import subprocess
import sys
from pathlib import Path

logger = logging.getLogger(__name__)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Packages that are installed for one Python work in another only if this prints the same in both.
PRINT_ABI = "import sysconfig as s; print(s.get_config_var('EXT_SUFFIX'), s.get_platform())"
CANNOT_INSTALL = """\
The packages could not be installed; pip's reason is above. They come from the internet.
If pip found no matching version, there may be none for this Python, which is
    {}
Four Winds needs 64-bit Python 3.11 to 3.15, and not a free-threaded one. On Windows it
must be the x64 kind, even on ARM. On Linux it needs glibc 2.28 or later."""


def call(*arguments: object, cwd: "Path | None" = None) -> int:
    return subprocess.call([str(argument) for argument in arguments], cwd=cwd)


def read(stamp: Path) -> bytes:
    return stamp.read_bytes() if stamp.exists() else b""


def abi(python: "Path | str") -> "bytes | None":
    """Return what kind of packages that Python needs, or None if it does not run."""
    try:
        return subprocess.check_output([python, "-c", PRINT_ABI], stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return None


def make_venv() -> None:
    """Make `.venv`, unless it was finished in this place and still runs this kind of Python."""
    stamp, wanted = VENV / "made", abi(sys.executable)
    made = b"%r\n%r" % (bytes(VENV), wanted)
    if read(stamp) == made and abi(PYTHON) == wanted:
        return
    if VENV.exists():
        logger.info(".venv is unfinished, or was made for another Python or folder. Remaking it.")
    else:
        logger.info("Setting up Four Winds in .venv. This happens once.")
    if call(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(
            "Python could not make .venv; its reason is above. This folder must be writable and "
            "the game closed. On Debian or Ubuntu, install python3-venv."
        )
    stamp.write_bytes(made)


def install(extra: str = "", *, may_compile: bool = False) -> bool:
    """Install the packages, unless these versions are installed here. Return False on failure."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp, fingerprint = VENV / f"installed-{extra}", hashlib.sha256(wanted).digest()
    pip = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", "constraints.txt"]
    if not may_compile:
        pip.append("--only-binary=:all:")
    if read(stamp) != fingerprint:
        if call(PYTHON, *pip, "-e", f".[{extra}]" if extra else ".", cwd=ROOT):
            return False
        stamp.write_bytes(fingerprint)
    return True


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Four Winds needs Python 3.11 to 3.15, and this is {sys.version.split()[0]}.")
    extra = arguments[0] if arguments[:1] in (["test"], ["build"]) else ""
    make_venv()
    if not install(extra):
        sys.exit(CANNOT_INSTALL.format(sys.version))
    if extra == "build":
        return call(PYTHON, "-m", "standalone", *arguments[1:], cwd=ROOT)
    if not extra:
        return call(PYTHON, ROOT / "main.py", *arguments)
    if not install("referee", may_compile="CI" in os.environ):  # CI may not skip its test
        logger.warning("pyffish could not be installed, so its one test is skipped.")
    return call(
        PYTHON,
        "-m",
        "pytest",
        "-n",
        "auto",
        "--maxprocesses=4",
        "--dist=worksteal",
        *arguments[1:],
        cwd=ROOT,
    )


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
