"""Check that what is said of a map is in plain words."""

import json

import pytest

import game
from game import cli
from game.api import folders, maps
from game.api.modes import MODES
from game.cli.check import unknown_classes
from tests.fuzzing import PYTHONS_WORDS
from tests.tiled.features import ART, SHEET, art, layer, objects, tmx
from tests.tiled.test_reader import LAYER, PLAIN

HEADER = {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}
REFUSED = {
    "its XML is broken at line 2, column 3": "<map>\n</nap>",
    'layer "Tiles": offsetx is "far", not a number': tmx(layer({}, 'offsetx="far"')),
    'object 1: rotation is "nan", not a number': tmx(objects('rotation="nan"')),
    'has the point "1;2", not x,y': tmx(objects(("", '<polygon points="0,0 1;2"/>'))),
    "object 1: it is impossibly large or far off": tmx(objects('type="port" x="1e9"')),
    'tileset "art": margin is "1.5", not a whole': tmx(tileset=art('margin="1.5"')),
    'tileset "art": its tiles have no width': tmx(tileset=art(size=(0, 32))),
    'tileset "art", tile: id is ""': tmx(tileset=art(inside=f"{SHEET}<tile/>")),
    '"layers" must be a list': json.dumps(HEADER | {"layers": 5}),
    "does not say what type it is": json.dumps(HEADER | {"layers": [{}]}),
    "no file's name can have": json.dumps(HEADER | {"tilesets": [{"source": "a\0"}]}),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_names_the_place_and_quotes_no_exception(tmp_path, words):
    (tmp_path / "cove").write_text(REFUSED[words])
    with pytest.raises(game.FileError) as refusal:
        maps.read(tmp_path / "cove")
    (fault,) = refusal.value.faults
    assert words in fault and not PYTHONS_WORDS.search(fault)


@pytest.mark.parametrize(
    ("name", "wanted"), [("rules", "full or quick"), ("players", "a whole number")]
)
def test_a_bad_option_such_as_a_mission_may_set_is_explained(name, wanted):
    with pytest.raises(ValueError, match=f'it takes {wanted}.* for {name}, not "x"'):
        MODES["skirmish"].rules.options({name: "x"})


def test_check_says_what_is_ignored_and_passes_the_map(tmp_path, capsys):
    trees = objects(f'gid="{ART + 96}" y="64"', *['type="forest"'] * 2, attributes='parallaxx="2"')
    tileset = art().replace(f'"{ART}"', f'"{ART + 96}"', 1)
    (tmp_path / "sheet.png").write_text("not a picture")
    (tmp_path / "cove.tmx").write_text(PLAIN.replace(LAYER, tileset + LAYER + trees), "utf-8")
    assert cli.main(["check", str(tmp_path / "cove.tmx")]) == 0
    said = capsys.readouterr()
    assert "a playable map" in said.out
    assert 'layer "Things": parallax is ignored' in said.err
    assert 'sheet.png" is missing or unreadable' in said.err
    assert said.err.count('objects of class "forest" are ignored') == 1


def test_no_shipped_map_has_anything_that_is_ignored():
    for path in folders.MAPS.rglob("*.tmx"):
        board = maps.read(path, notes=(notes := []))
        if board.mode:  # a sub-map has none, and is checked with its parent
            assert notes + unknown_classes(board, MODES[board.mode]) == [], path
