"""Read files that would take all the time or memory there is, each under a cap of 1 GB."""

import base64
import json
import struct
import subprocess
import sys
import zlib

import pytest

from game.tiled.layers import zstd
from tests.api.test_interface import ROOT
from tests.tiled.test_reader import DATA, LAYER, PLAIN, TILESET, with_objects, with_tileset

CHECK_EACH = """
import json, resource, sys
from pathlib import Path
from game.api import FileError, load, maps
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
for folder in Path(sys.argv[1]).iterdir():
    try:
        (maps.read if maps.is_map(folder / "cove") else load)(folder / "cove")
    except FileError as error:
        print(json.dumps([folder.name, str(error)]))
"""


def compression_bomb(compression, packer):
    """Return a map that unpacks to 2 GB, made of one packed run of zeros many times over."""
    head = packer.compress(bytes(2**24)) + packer.flush(3 if compression == "zlib" else 1)
    run = packer.compress(bytes(2**24)) + packer.flush(3 if compression == "zlib" else 1)
    data = base64.b64encode(head + run * 127).decode()
    return PLAIN.replace(DATA, f'<data encoding="base64" compression="{compression}">{data}</data>')


def entities():
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return PLAIN.replace("<map ", f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]><map a="&e10;" ')


def picture(side):
    return b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII5B", 13, b"IHDR", side, side, 8, 6, 0, 0, 0)


def far_apart():
    chunks = (f'<chunk x="{n}" y="{n}" width="1" height="1">1</chunk>' for n in (0, 10**9))
    data = f'<data encoding="csv">{"".join(chunks)}</data>'
    return PLAIN.replace("<map ", '<map infinite="1" ').replace(DATA, data)


def linking(*sources):
    links = (f'<property name="m{n}" type="file" value="{s}"/>' for n, s in enumerate(sources))
    return PLAIN.replace("<properties>", "<properties>" + "".join(links), 1)


IMAGE = '<image source="p.png" width="{0}" height="{0}"/>'
BOMBS = {
    "header": ("more than 250,000 squares", PLAIN.replace('width="5"', f'width="{10**12}"', 1)),
    "zlib": ("has too many tiles", compression_bomb("zlib", zlib.compressobj())),
    "zstd": ("has too many tiles", compression_bomb("zstd", zstd.ZstdCompressor())),
    "chunks": ("more than 250,000 squares", far_apart()),
    "entities": ("declares XML entities", entities()),
    "defaults": (
        "entities or defaults",
        PLAIN.replace("<map ", '<!DOCTYPE map [<!ATTLIST object name CDATA "ha">]><map '),
    ),
    "groups": ("nested more than 64 deep", PLAIN.replace(LAYER, "<group>" * 10**5)),
    "objects": ("more than 20,000 objects", with_objects('<object x="0" y="0"/>' * 20_000)),
    "corners": (
        "more than 2,000 corners",
        with_objects(f'<object x="0" y="0"><polygon points="{"1,1 " * 2_001}"/></object>'),
    ),
    "tileset-size": ("tiles in its tilesets", with_tileset(IMAGE.format(10**9))),
    "picture": (
        '"p.png" has more than',
        with_tileset(IMAGE.format(128)),
        {"p.png": picture(10**5)},
    ),
    "tilesets": (
        "only names another tileset",
        PLAIN.replace(TILESET, '<tileset firstgid="1" source="a.tsx"/>'),
        {"a.tsx": b'<tileset source="b.tsx"/>', "b.tsx": b'<tileset source="a.tsx"/>'},
    ),
    "templates": (
        "only names another template",
        with_objects('<object template="a.tx" x="0" y="0"/>'),
        {"a.tx": b'<template><object template="a.tx"/></template>'},
    ),
    "sub-maps": (
        "more than 100 files",
        linking("0.tmx"),
        {f"{n}.tmx": linking(*[f"{n + 1}.tmx"] * 30 * (n < 6)).encode() for n in range(7)},
    ),
    "deep-map": ("nested too deeply", '{"tilewidth": 1, "layers": ' + "[" * 10**6),
    "deep-save": ("nested too deeply", '{"log": ' * 10**5),
    "wide-save": ("more than 4,000,000 values", '{"log": [' + "[]," * 2_000_001),
    "size": ("larger than 64 MB", None),
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    root = tmp_path_factory.mktemp("bombs")
    for name, (_, text, *linked) in BOMBS.items():
        (root / name).mkdir()
        with (root / name / "cove").open("wb") as file:
            file.write(text.encode()) if text else file.truncate(2**32)
        for other, data in (linked[0] if linked else {}).items():
            (root / name / other).write_bytes(data)
    command = [sys.executable, "-c", CHECK_EACH, root]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return dict(map(json.loads, done.stdout.splitlines()))


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
@pytest.mark.parametrize("bomb", BOMBS)
def test_it_is_refused_with_the_limit(refusals, bomb):
    assert BOMBS[bomb][0] in refusals[bomb] and "cove" in refusals[bomb]
