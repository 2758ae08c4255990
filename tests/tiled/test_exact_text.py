"""Check that file names and players' text are read exactly as they were written."""

import shutil

import pytest
from msgspec.structs import replace

from game.api import maps
from tests.raid_positions import tmx
from tests.tiled.test_forms import EXPORTS
from tests.tiled.test_reader import PLAIN, read, with_objects, with_tileset

NAMES = ["my\xa0own", "\xa0first", "thin\u202fspace", "wide\u3000space", "two  spaces"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("map_name", "linked"),
    [
        ("csv.tmx", "sea.tsx"),
        ("csv.tmj", "sea.tsx"),
        ("json-tileset.tmx", "sea.tsj"),
        ("templates.tmx", "port.tx"),
        ("templates.tmx", "sea.tsx"),
        ("templates.tmj", "port.tx"),
    ],
)
def test_a_linked_file_is_found_whatever_spaces_its_name_has(tmp_path, map_name, linked, name):
    folder = shutil.copytree(EXPORTS, tmp_path / "maps")
    before = maps.read(folder / map_name)
    assert linked in (folder / map_name).read_text("utf-8")
    renamed = (folder / linked).rename((folder / linked).with_stem(name))
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(linked.encode(), renamed.name.encode()))
    assert maps.read(folder / map_name) == before


@pytest.mark.parametrize("name", NAMES)
def test_a_sub_map_and_a_picture_are_found_whatever_spaces_their_names_have(tmp_path, name):
    (tmp_path / f"{name}.tmx").write_text(tmx("# ."), "utf-8")
    link = f'<properties><property name="town" type="file" value="{name}.tmx"/>'
    text = with_tileset(f'<image source="{name}.png" width="128" height="64"/>')
    board = read(tmp_path, text.replace("<properties>", link, 1))
    assert board.submaps["town"].rows == ("#.",)
    assert {scenery.picture.rpartition("/")[2] for scenery in board.scenery} == {f"{name}.png"}


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_titles_and_labels_keep_their_no_break_spaces(tmp_path, space):
    labels = (
        f'<object{space}type="label" name="St\xa0Kitts" x="0" y="0"/>'
        '<object type="label" x="0" y="0"><text>Port\xa0Royal</text></object>'
    )
    board = read(tmp_path, with_objects(labels).replace("Caña Brava", "Caña\xa0Brava"))
    assert board.title == "Caña\xa0Brava"
    assert [label.name for label in board.all("label")] == ["St\xa0Kitts", "Port\xa0Royal"]


def test_no_break_spaces_round_a_class_or_a_value_do_not_matter(tmp_path):
    padded = PLAIN.replace('"port"', '"\xa0port\xa0"').replace('"raid"', '"\xa0raid\xa0"')
    assert read(tmp_path, padded) == read(tmp_path, PLAIN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_json_map_opens_however_an_editor_saved_it(tmp_path, encoding):
    folder = shutil.copytree(EXPORTS, tmp_path / "maps")
    text = (folder / "csv.tmj").read_text("utf-8").replace("\\u00f1", "ñ")
    assert "Caña" in text
    (folder / "cove.tmj").write_text(text, encoding)
    assert replace(maps.read(folder / "cove.tmj"), name="csv") == maps.read(folder / "csv.tmj")
