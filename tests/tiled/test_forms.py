"""Read one small board, as Tiled 1.8.2 exported it in each of its formats."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.api import maps

EXPORTS = Path(__file__).parents[1] / "fixtures" / "tiled"
PLAIN = EXPORTS / "csv.tmx"


def test_the_plain_form_is_the_board_that_was_drawn():
    board = maps.read(PLAIN)
    assert (board.title, board.rows) == ("Caña Brava", (".#....", "..#...", "....#."))
    assert [(f.kind, str(f.square)) for f in board.features][:3] == [
        ("ship", "a3"),
        ("ship", "f3"),
        ("port", "f1"),
    ]
    assert [scenery.centre for scenery in board.scenery] == [(1.5, 2.5)]


@pytest.mark.parametrize("name", sorted({p.name for p in EXPORTS.glob("*.tm?")} - {PLAIN.name}))
def test_every_other_form_is_the_same_board(name):
    assert replace(maps.read(EXPORTS / name), name=PLAIN.stem) == maps.read(PLAIN)


@pytest.mark.parametrize("name", ["Кубá ☠.TMX", "cove.json", "cove.xml", "cove"])
def test_a_map_is_known_by_what_is_in_it(tmp_path, name):
    folder = shutil.copytree(EXPORTS, tmp_path / "Mes cartes à moi")
    source = "csv.tmj" if name.endswith("json") else "csv.tmx"
    path = (folder / source).rename(folder / name)
    assert maps.is_map(path) and game.new("raid", path).board.rows == maps.read(PLAIN).rows
