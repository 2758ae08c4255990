"""Has Tiled save a copy of every shipped map, and checks that the game reads the same from it.

`tiled` must be on the path.
"""

import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path

from msgspec import structs

from game.api import folders
from game.missions.reader import is_mission, mission_of
from game.tiled import read_board
from tests.benchmarks.tiled_pictures import run


def reading(path, folder):
    """Return the parts of a map's board by name, with its mission if it has one."""
    board = read_board(path, folder)
    mission = asdict(mission_of(board)) if is_mission(board) else None
    return structs.asdict(board) | {"mission": mission}


def main():
    print(run("tiled", "--version"))
    names = sorted(path.relative_to(folders.MAPS) for path in folders.MAPS.rglob("*.tmx"))
    unlike, missions = set(), 0
    with tempfile.TemporaryDirectory() as temporary:
        copy = shutil.copytree(folders.MAPS, Path(temporary).resolve() / "maps")
        for tileset in sorted(copy.rglob("*.tsx")):
            run("tiled", "--export-tileset", "tsx", tileset, tileset)
        for path in (copy / name for name in names):
            run("tiled", "--export-map", "json", path, path.with_suffix(".tmj"))
            run("tiled", "--export-map", "tmx", path, path)
        for name in names:
            shipped = reading(folders.MAPS / name, folders.MAPS)
            missions += shipped["mission"] is not None
            for form in (name, name.with_suffix(".tmj")):
                saved = reading(copy / form, copy)
                if parts := [part for part in shipped if saved[part] != shipped[part]]:
                    unlike.add(name)
                    print(f"{form} differs in its {', '.join(parts)}")
    same = len(names) - len(unlike)
    print(f"{same} of {len(names)} maps read the same in both forms. {missions} are missions.")
    return bool(unlike)


if __name__ == "__main__":
    raise SystemExit(main())
