"""Set the game up in `.venv` and start it. This needs nothing but Python 3.11 or later.

python run.py            the title screen
python run.py test       the tests; further arguments go to pytest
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


def call(*arguments: object, cwd: "Path | None" = None) -> int:
    return subprocess.call([str(argument) for argument in arguments], cwd=cwd)


def make_venv() -> None:
    if (VENV / "made").exists() and PYTHON.exists():
        return
    logger.info("Setting up Four Winds in .venv. This happens once.")
    if call(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    (VENV / "made").touch()


def install(extra: str = "") -> bool:
    """Install the packages, unless these versions are installed here. Return False on failure."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    fingerprint = hashlib.sha256(wanted + bytes(ROOT)).hexdigest()[:16]
    stamp = VENV / f"installed-{fingerprint}-{extra}"
    pip = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", "constraints.txt"]
    if not stamp.exists():
        if call(PYTHON, *pip, "-e", f".[{extra}]" if extra else ".", cwd=ROOT):
            return False
        stamp.touch()
    return True


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Four Winds needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    make_venv()
    if not install("test" if testing else ""):
        sys.exit("The packages could not be installed; pip's reason is above.")
    if not testing:
        return call(PYTHON, ROOT / "main.py", *arguments)
    if not install("referee"):  # it needs a C++ compiler where it has no wheel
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
