"""Check each of Tiled's attributes against what its format reference says."""

import json

import pytest

from game.api import maps
from tests.tiled.features import (
    ART,
    DIAGONAL,
    HEIGHT,
    HEXAGONAL,
    LAND,
    SHEET,
    SIDE,
    SMALL,
    art,
    image_layer,
    layer,
    objects,
    tmx,
    write_pictures,
)

ONE = layer({(1, 2): ART})
OFFSET = '<tileoffset x="8" y="-4"/>'
WIDE = f'gid="{ART}" x="64" y="64" width="64" height="32"'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_pictures(folder := tmp_path_factory.mktemp("attributes"))
    return folder


@pytest.fixture
def read(folder):
    def read(*parts, notes=None, **more):
        (folder / "cove.tmx").write_text(tmx(*parts, **more))
        return maps.read(folder / "cove.tmx", notes=notes)

    return read


def box(piece):
    """Return a piece's left, top, width and height in the map's pixels."""
    (x, y), (width, height) = piece.centre, piece.size
    return tuple(round(n * SIDE) for n in (x - width / 2, HEIGHT - y - height / 2, width, height))


def properties(**values):
    listed = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(listed)}</properties>"


@pytest.mark.parametrize(
    ("tileset", "tile", "crop"),
    [
        (art('margin="32"'), 3, (32, 64, 32, 32)),
        (art('spacing="16"'), 4, (48, 48, 32, 32)),
        (art('margin="5" spacing="3"'), 5, (75, 40, 32, 32)),
        (art(inside='<image source="sheet.png"/>'), 4, (0, 32, 32, 32)),
        (art(inside='<image source="sheet.png" width="32" height="32"/>'), 4, (0, 32, 32, 32)),
        (art(inside=f'<tile id="9">{SHEET}</tile>'), 9, None),
        (art(inside=f'<tile id="0" x="9" width="20" height="7">{SHEET}</tile>'), 0, (9, 0, 20, 7)),
        (
            art(inside=f'{SHEET}<tile id="0"><animation><frame tileid="2"/></animation></tile>'),
            0,
            (64, 0, 32, 32),
        ),
    ],
)
def test_a_tile_is_cut_from_its_place_in_the_picture(read, tileset, tile, crop):
    assert [p.crop for p in read(layer({(0, 0): ART + tile}), tileset=tileset).scenery] == [crop]


@pytest.mark.parametrize(
    ("tileset", "part", "wanted"),
    [
        (art(size=(64, 48)), ONE, (32, 48, 64, 48)),
        (art(size=(64, 48)), layer({(1, 2): ART | DIAGONAL}), (32, 32, 48, 64)),
        (art(), layer({(1, 2): ART | HEXAGONAL}), (32, 64, 32, 32)),
        (art(inside=OFFSET + SHEET), ONE, (40, 60, 32, 32)),
        (art(inside=f'<tile id="0" width="16">{SMALL}</tile>'), ONE, (32, 64, 16, 32)),
        (art('tilerendersize="grid"', size=(64, 32)), ONE, (32, 64, 32, 32)),
        (
            art('tilerendersize="grid" fillmode="preserve-aspect-fit"', size=(64, 32)),
            ONE,
            (32, 72, 32, 16),
        ),
        (art(), layer({(1, 2): ART}, 'x="1" offsety="-5"'), (64, 59, 32, 32)),
        (art(), objects(f'gid="{ART}" x="10" y="40"'), (10, 8, 32, 32)),
        (art('objectalignment="top"'), objects(WIDE), (32, 64, 64, 32)),
        (art(inside=OFFSET + SHEET), objects(WIDE), (80, 28, 64, 32)),
        (art('fillmode="preserve-aspect-fit"'), objects(WIDE), (80, 32, 32, 32)),
        (art(), image_layer('offsetx="5" offsety="6"'), (5, 6, 48, 32)),
        (art(), image_layer('y="3" offsety="6"'), (0, 3, 48, 32)),
    ],
)
def test_scenery_is_placed_and_sized(read, tileset, part, wanted):
    assert [box(piece) for piece in read(part, tileset=tileset).scenery] == [wanted]


@pytest.mark.parametrize(
    ("order", "corners"),
    [
        ("right-down", [(0, 0), (32, 0), (0, 32)]),
        ("left-down", [(32, 0), (0, 0), (0, 32)]),
        ("right-up", [(0, 32), (0, 0), (32, 0)]),
        ("left-up", [(0, 32), (32, 0), (0, 0)]),
    ],
)
def test_tiles_come_in_the_render_order(read, order, corners):
    tiles = layer(dict.fromkeys([(0, 0), (1, 0), (0, 1)], ART))
    assert [box(p)[:2] for p in read(tiles, attributes=f'renderorder="{order}"').scenery] == corners


@pytest.mark.parametrize(("order", "tops"), [("", [8, 28]), ('draworder="index"', [28, 8])])
def test_the_draw_order_sorts_scenery_but_not_the_games_objects(read, order, tops):
    things = [f'{what} y="{y}"' for what in (f'gid="{ART}"', 'type="ship"') for y in (60, 40)]
    board = read(objects(*things, attributes=order))
    assert [box(piece)[1] for piece in board.scenery] == tops
    assert [ship.origin[-1] for ship in board.features] == ["3", "4"]


def test_groups_multiply_opacity_and_tint(read):
    inner = objects(f'{WIDE} opacity="0.5"', attributes='tintcolor="#3380ffff"')
    (piece,) = read(f'<group opacity="0.5" tintcolor="#ff8000">{inner}</group>').scenery
    assert (piece.tint, piece.opacity) == ((128, 128, 0), pytest.approx(0.5 * 0.5 * 0.2))


def test_a_groups_offset_moves_terrain_and_objects_alike(read):
    port = objects('type="port" x="96" y="32" width="32" height="32"')
    board = read('<group offsetx="-64" offsety="32">', layer({(2, 1): LAND}), port, "</group>")
    assert board.rows == ("......", "......", "#.....", "......")
    assert str(board.features[0].square) == "b2"


def test_fractions_of_a_pixel_add_up_to_put_an_object_on_its_square(read):
    port = objects('type="port" x="31.4" y="16"', attributes='offsetx="0.4"')
    assert str(read(f'<group offsetx="0.4">{port}</group>').features[0].square) == "b4"


def test_an_infinite_map_holds_its_tiles_where_their_offsets_put_them(read):
    data = f'<data encoding="csv"><chunk x="-3" y="5" width="1" height="1">{LAND}</chunk></data>'
    layers = f'<layer>{data}</layer><layer offsetx="64">{data}</layer>'
    board = read(layers, objects('type="port" x="-48" y="176"'), attributes='infinite="1"')
    assert (board.rows, str(board.features[0].square)) == (("#.#",), "b1")


def test_an_image_layer_repeats_to_the_boards_edges_and_keeps_its_turn(read):
    repeating = image_layer('repeatx="1" offsetx="16"')
    first, *repeats, last = read(ONE, repeating, objects(WIDE)).scenery
    assert (box(first), box(last)) == ((32, 64, 32, 32), (64, 32, 64, 32))
    assert [box(p)[::2] for p in repeats] == [(0, 16), (16, 48), (64, 48), (112, 48), (160, 32)]
    assert (repeats[0].crop, repeats[-1].crop) == ((32, 0, 16, 32), (0, 0, 32, 32))


@pytest.mark.parametrize(("shape", "squares"), [("", 24), ("<capsule/>", 20), ("<point/>", 0)])
def test_a_shape_covers_the_centres_inside_it(read, shape, squares):
    board = read(objects(('type="zone" width="192" height="128"', shape)))
    assert len(board.features[0].covers) == squares


def test_json_says_the_same_as_xml(read, folder):
    image = {"image": "sheet.png", "imagewidth": 128, "imageheight": 96}
    frames = [{"id": 0, "animation": [{"tileid": 1, "duration": 9}]}]
    tileset = image | {"transparentcolor": "#ff00ff", "tileoffset": {"x": 8, "y": -4}}
    zone = {"id": 2, "type": "zone", "width": 192, "height": 128, "capsule": True}
    things = {"type": "objectgroup", "name": "Things", "tintcolor": "#808080"}
    content = {"width": 6, "height": 4, "tilewidth": 32, "tileheight": 32} | {
        "tilesets": [tileset | {"firstgid": ART, "tiles": frames}],
        "layers": [
            things | {"objects": [{"id": 1, "gid": ART, "y": 32, "opacity": 0.5}, zone]},
            {"type": "imagelayer", "image": "small.png", "repeaty": True},
        ],
    }
    (folder / "cove.tmj").write_text(json.dumps(content))
    board = maps.read(folder / "cove.tmj")
    assert len(board.scenery) == 5 and board.scenery[0].transparent == (255, 0, 255)
    animated = '<tile id="0"><animation><frame tileid="1"/></animation></tile>'
    assert board == read(
        objects(
            f'gid="{ART}" y="32" opacity="0.5"',
            ('type="zone" width="192" height="128"', "<capsule/>"),
            attributes='tintcolor="#808080"',
        ),
        image_layer('repeaty="1"'),
        tileset=art(inside=OFFSET + SHEET.replace("source", 'trans="ff00ff" source') + animated),
    )


def write_project(path, kind, use, folders=(".",), **members):
    listed = [{"name": k, "type": type(v).__name__, "value": v} for k, v in members.items()]
    types = [{"name": kind, "type": "class", "useAs": [use], "members": listed}]
    path.write_text(json.dumps({"folders": folders, "propertyTypes": types}))


@pytest.mark.parametrize(
    ("project", "use", "folders", "found"),
    [
        ("cove/a.tiled-project", "map", [], True),
        ("a.tiled-project", "map", ["cove"], True),
        ("a.tiled-project", "map", ["other"], False),
        ("cove/a.tiled-project", "object", ["."], False),
    ],
)
def test_a_map_takes_its_classs_defaults_from_its_project(tmp_path, project, use, folders, found):
    (path := tmp_path / "cove" / "cove.tmx").parent.mkdir()
    write_project(tmp_path / project, "Board", use, folders, sets=3, wrap=True, title="Any")
    path.write_text(tmx(properties(title="Cove"), attributes='class="Board"'))
    board = maps.read(path, notes=(notes := []))
    assert board.properties == {"title": "Cove"} | ({"sets": 3, "wrap": True} if found else {})
    assert bool(notes) != found


def test_an_object_inherits_from_its_template_then_its_tile_then_its_class(tmp_path):
    names = ("own", "cleared", "template", "tile", "class")
    write_project(tmp_path / "a.tiled-project", "ship", "object", **dict.fromkeys(names, "class"))
    tile = f'<tile id="0" type="ship">{properties(**dict.fromkeys(names[:4], "tile"))}</tile>'
    (tmp_path / "art.tsx").write_text(art(inside=tile))
    (tmp_path / "ship.tx").write_text(
        '<template><tileset firstgid="1" source="art.tsx"/><object gid="1">'
        f"{properties(**dict.fromkeys(names[:3], 'template'))}</object></template>"
    )
    ship = 'template="ship.tx"', properties(own="own", cleared="")
    (tmp_path / "cove.tmx").write_text(tmx(objects(ship)))
    (feature,) = maps.read(tmp_path / "cove.tmx").features
    assert feature.properties == {name: name for name in names if name != "cleared"}


def test_an_objects_own_class_and_shape_replace_its_templates(read, folder):
    line = '<polyline points="0,0 9,9"/>'
    (folder / "t.tx").write_text(f'<template><object class="link">{line}</object></template>')
    own = 'template="t.tx" type="zone" width="32" height="32"', "<ellipse/>"
    (zone,) = read(objects(own)).features
    assert (zone.kind, zone.ends, list(map(str, zone.covers))) == ("zone", (), ["a4"])


def tile_with(inside, kind=""):
    return art(inside=f'{SHEET}<tile id="0" type="{kind}">{inside}</tile>')


GROUND = layer({(1, 2): LAND})
IGNORED = {
    "background colour": tmx(attributes='backgroundcolor="#102030"'),
    "parallax": tmx(f'<group parallaxy="0.5">{ONE}</group>'),
    'blend mode "multiply"': tmx(layer({}, 'mode="multiply"')),
    "animation": tmx(ONE, tileset=tile_with('<animation><frame tileid="1"/></animation>')),
    "collision shapes": tmx(ONE, tileset=tile_with("<objectgroup><object/></objectgroup>", "land")),
    "rounded to whole squares": tmx(layer({(1, 2): LAND}, 'offsetx="9"')),
    "off the map": tmx(layer({(1, 2): LAND}, 'offsetx="-64"')),
    "opacity and tint": tmx(layer({(1, 2): LAND}, 'opacity="0.5"')),
    "only its own square": tmx(ONE, tileset=art(inside='<tile id="0" type="land"/>', size=(64, 9))),
    "does not hide it": tmx(ONE, GROUND),
    "below the terrain": tmx(image_layer(), GROUND),
    "missing or too large": tmx(image_layer(image='<image source="gone.png"/>')),
    "far off": tmx(image_layer('offsetx="1e9"')),
    "repeats over": tmx(
        image_layer('repeatx="1" repeaty="1"', '<image source="x.png" width="1" height="1"/>')
    ),
    "file of its own": tmx(image_layer(image='<image format="png"><data>AA==</data></image>')),
    "has no picture": tmx(layer({(0, 0): ART + 5}), tileset=art('margin="40"')),
    "has no class": tmx(objects(("", "<text>Here be dragons</text>"))),
    "font, size, colour": tmx(objects(('type="label"', '<text bold="1">Cove</text>'))),
    "picture of an object": tmx(objects(f'{WIDE} type="tree"')),
    'layer "Things": its properties': tmx(objects().replace("</", properties(wrap=1) + "</")),
    'tileset "art": its properties': tmx(tileset=art(inside=properties(wrap=1))),
    "its type is class": tmx('<properties><property name="a" type="class"/></properties>'),
    "its type is list": tmx('<properties><property name="a" type="list"/></properties>'),
}


@pytest.mark.parametrize("words", IGNORED)
def test_what_is_ignored_is_noted_and_the_map_still_opens(folder, words):
    (folder / "cove.tmx").write_text(IGNORED[words])
    maps.read(folder / "cove.tmx", notes=(notes := []))
    assert [words in note for note in notes] == [True]


def test_an_image_layer_below_the_terrain_is_left_out(read):
    assert [box(p) for p in read(image_layer(), GROUND, objects(WIDE)).scenery] == [
        (64, 32, 64, 32)
    ]


def test_a_note_is_given_once_with_a_count(read):
    read(objects("", "", ""), notes=(notes := []))
    assert [note.partition(":")[0] for note in notes] == ['layer "Things", object 1, and 2 more']


def test_a_broken_project_costs_only_its_defaults(tmp_path):
    (tmp_path / "a.tiled-project").write_text('{"propertyTypes": 5}')
    (tmp_path / "cove.tmx").write_text(tmx())
    maps.read(tmp_path / "cove.tmx", notes=(notes := []))
    assert [note.partition(",")[0] for note in notes] == [
        'project "a.tiled-project": it cannot be read'
    ]
