import base64
import gzip
import re
import struct
import zlib

import pytest

import game
from game.api import maps
from tests.raid_positions import drawn, tmx

TEXT = "T # . . c\n. . # . P"
PLAIN = tmx(TEXT, title="Caña Brava")
LAYER = re.search(r"<layer.*</layer>", PLAIN)[0]
DATA = re.search(r"<data.*</data>", PLAIN)[0]
TILES = [1, 2, 1, 1, 1, 1, 1, 2, 1, 1]
TILESET = re.search(r"<tileset.*?/>", PLAIN)[0]
PORT = re.search(r'<object id="1".*?</object>', PLAIN)[0]
ALL_LAND = LAYER.replace("1,", "2,")


def read(folder, text, encoding="utf-8"):
    (folder / "cove.tmx").write_bytes(text.encode(encoding))
    return maps.read(folder / "cove.tmx")


def summary(board):
    return board.rows, [(f.kind, f.square, f.properties) for f in board.features]


def packed(compression, compress):
    data = base64.b64encode(compress(struct.pack("<10I", *TILES))).decode()
    return PLAIN.replace(DATA, f'<data encoding="base64" compression="{compression}">{data}</data>')


def with_objects(objects):
    return PLAIN.replace("</objectgroup>", f"{objects}</objectgroup>")


def with_tileset(inside):
    return PLAIN.replace(TILESET, f'<tileset firstgid="1" tilecount="2">{inside}</tileset>')


def with_port_tile(alignment, x, y):
    tileset = (
        f'<tileset firstgid="99" objectalignment="{alignment}"><tile id="0" type="port"/></tileset>'
    )
    port = f'<object gid="99" x="{x}" y="{y}" width="64" height="64"/>'
    return PLAIN.replace(LAYER, tileset + LAYER).replace(PORT, port)


LAND = '<tile id="1" type="land"/>'
FORMS = {
    "no-picture": with_tileset(LAND),
    "picture-of-no-size": with_tileset(f'<image source="x.png"/>{LAND}'),
    "tile-property-called-type": with_tileset(
        '<tile id="1" type="land"><properties>'
        '<property name="type" value="jungle"/></properties></tile>'
    ),
    "tile-of-another-class": with_tileset(f'<tile id="0" type="tree"/>{LAND}'),
    "layer-of-no-size": PLAIN.replace('name="Terrain" width="5" height="2"', ""),
    "point-on-the-grid": PLAIN.replace(
        PORT, '<object type="port" x="256" y="64"><point/></object>'
    ),
    "tile-object": with_port_tile("unspecified", 256, 128),
    "tile-object-topleft": with_port_tile("topleft", 256, 64),
    "tile-object-center": with_port_tile("center", 288, 96),
    "plain": PLAIN,
    "blank-first-line": f"\n{PLAIN}",
    "no-break-spaces-in-markup": PLAIN.replace('" ', '"\xa0'),
    "namespace": PLAIN.replace("<map ", '<map xmlns="urn:tiled" '),
    "doctype": PLAIN.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map '),
    "base64": packed("", bytes),
    "zlib": packed("zlib", zlib.compress),
    "gzip": packed("gzip", gzip.compress),
    "xml": PLAIN.replace(DATA, "<data>" + "".join(f'<tile gid="{n}"/>' for n in TILES) + "</data>"),
    "class": PLAIN.replace("type=", "class="),
    "case": PLAIN.replace('type="port"', 'type=" Port "').replace('name="side"', 'name="Side"'),
    "bom-crlf": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "flipped": PLAIN.replace(">1,2,", f">1,{2 + 2**31},"),
    "empty-is-sea": PLAIN.replace(">1,2,1,1", ">0,2,0,0"),
    "topmost-wins": PLAIN.replace(LAYER, f"{ALL_LAND}<group>{LAYER}</group>"),
    "hidden-group": PLAIN.replace(LAYER, f'{LAYER}<group visible="0">{ALL_LAND}</group>'),
    "hidden-object": with_objects('<object id="9" type="port" x="0" y="64" visible="0"/>'),
    "offset": PLAIN.replace(
        "<objectgroup", '<group offsetx="64.5"><objectgroup offsetx="-64"'
    ).replace("</objectgroup>", "</objectgroup></group>"),
    "image-layer": PLAIN.replace(LAYER, f'<imagelayer name="Sketch"/>{LAYER}'),
    "property-called-name": PLAIN.replace('name="title"', 'name="name"'),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_board(tmp_path, form):
    assert summary(read(tmp_path, FORMS[form])) == summary(drawn(TEXT))


@pytest.mark.parametrize(
    ("declared", "encoding", "title"),
    [
        ("UTF-16", "utf-16", "Caña Brava"),
        ("UTF-16", "utf-16-le", "Caña Brava"),
        ("ISO-8859-1", "latin-1", "Caña Brava"),
        ("KOI8-R", "koi8-r", "Гавань"),
        ("Shift_JIS", "shift-jis", "海賊の島"),
        ("UTF-8", "cp1252", "Caña Brava"),
        ("UTF-8", "utf-16", "Caña Brava"),
        ("UTF-16", "utf-8", "Caña Brava"),
        ("unheard-of", "utf-8", "Caña Brava"),
    ],
)
def test_a_map_opens_as_declared_or_as_an_editor_saved_it(tmp_path, declared, encoding, title):
    text = PLAIN.replace("UTF-8", declared).replace("Caña Brava", title)
    assert read(tmp_path, text, encoding).title == title


def test_an_object_takes_what_it_lacks_from_its_template(tmp_path):
    (tmp_path / "ship.tx").write_text(
        '<template><object type="ship" width="64" height="64"><properties>'
        '<property name="side" value="pirates"/><property name="kind" value="carack"/>'
        "</properties></object></template>"
    )
    own = '<properties><property name="kind" value="frigate"/></properties>'
    board = read(
        tmp_path, with_objects(f'<object id="9" template="ship.tx" x="64" y="64">{own}</object>')
    )
    assert summary(board)[1][-1] == ("ship", (1, 0), {"side": "pirates", "kind": "frigate"})


def test_regions_cover_squares_and_polylines_link_them(tmp_path):
    region = (
        '<object id="8" type="territory" x="0" y="0"><polygon points="0,0 200,0 0,128"/></object>'
    )
    link = '<object id="9" type="link" x="10" y="10"><polyline points="0,0 90,0 280,100"/></object>'
    board = read(tmp_path, with_objects(region + link))
    assert set(map(str, board.all("territory")[0].covers)) == {"a2", "b2", "a1"}
    assert list(map(str, board.all("link")[0].ends)) == ["a2", "e1"]


def test_a_tile_object_stands_on_its_corner_and_is_scenery_without_a_class(tmp_path):
    tileset = (
        '<tileset firstgid="100" tilewidth="64" tileheight="64">'
        '<image source="gone.png" width="128" height="64"/><tile id="1" type="label"/></tileset>'
    )
    objects = "".join(
        f'<object id="{gid}" gid="{gid}" x="64" y="64" width="64" height="64"/>'
        for gid in (100, 101)
    )
    board = read(tmp_path, with_objects(objects).replace(LAYER, tileset + LAYER))
    assert [(s.centre, s.size, s.crop) for s in board.scenery] == [
        ((1.5, 1.5), (1, 1), (0, 0, 64, 64))
    ]
    assert str(board.all("label")[0].square) == "b2"


def test_a_file_property_loads_a_sub_map_but_not_in_a_circle(tmp_path):
    linking = PLAIN.replace(
        "<properties>", '<properties><property name="town" type="file" value="town.tmx"/>', 1
    )
    (tmp_path / "town.tmx").write_text(tmx("# ."))
    assert read(tmp_path, linking).submaps["town"].rows == ("#.",)
    (tmp_path / "town.tmx").write_text(linking, "utf-8")
    with pytest.raises(game.FileError, match="sub-map of itself"):
        read(tmp_path, linking)


FAULTS = {
    "its XML is broken": PLAIN[:300],
    "begins with <html>": "<html/>",
    'height is ""': '{"width": 3}',
    'did you mean "port"': PLAIN.replace('"port"', '"oprt"'),
    "isometric": PLAIN.replace("orthogonal", "isometric"),
    "no tiles to give it a size": PLAIN.replace("<map ", '<map infinite="1" '),
    'width is "-5"': PLAIN.replace('width="5"', 'width="-5"', 1),
    "more than 250,000 squares": PLAIN.replace('width="5"', 'width="5000000"', 1),
    'terrain.tsy" cannot be read': PLAIN.replace(".tsx", ".tsy"),
    'layer "Terrain" has 9 tiles': PLAIN.replace(">1,2,", ">2,"),
    'layer "Terrain" has too many': packed("zlib", lambda _: zlib.compress(bytes(10**7))),
    'layer "Terrain" has damaged': PLAIN.replace(">1,2,", ">1,x,"),
    "packed with lzma": packed("lzma", bytes),
    "at a2: tile 999 is in none": PLAIN.replace(">1,2,", ">999,2,"),
    'x is "left", not a number': PLAIN.replace('x="0"', 'x="left"'),
    'unknown class "prot"; did you mean "port"': PLAIN.replace('"port"', '"prot"'),
    "object 1 at e1: the port is on land": PLAIN.replace("1,1</data>", "1,2</data>"),
    "object 1: it is off the edge": PLAIN.replace('x="256" y="64"', 'x="-256" y="64"'),
    'mode is "skirmish"': PLAIN.replace('value="raid"', 'value="skirmish"'),
    "does not have the map's width": PLAIN.replace('"Terrain" width="5"', '"Terrain" width="2"'),
    'property title is "Caña Brava", not a valid int': PLAIN.replace(
        'name="title"', 'name="title" type="int"'
    ),
    'wrap is "Caña Brava", not true or false': PLAIN.replace('name="title"', 'name="wrap"'),
    'kind is "sloop"': PLAIN.replace("caravel", "sloop"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_broken_map_is_refused_with_its_file_and_cause(tmp_path, cause):
    (tmp_path / "cove.tmx").write_text(FAULTS[cause], "utf-8")
    with pytest.raises(game.FileError) as refusal:
        game.new("raid", tmp_path / "cove.tmx")
    assert "cove.tmx: " in str(refusal.value)
    assert cause in str(refusal.value)


def test_an_object_of_a_class_unlike_any_known_is_ignored(tmp_path):
    read(tmp_path, with_objects('<object id="9" type="note" x="0" y="0"/>'))
    assert game.new("raid", tmp_path / "cove.tmx").to_act == 0
