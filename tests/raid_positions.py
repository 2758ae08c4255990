"""Builds Raid boards from text.

`#` is land, `P` the port, `R` and `B` the red and black starts. `F G C K T` are the Treasure
Fleet's frigate, galleon, caravel, carack and Treasure Ship, and the pirates' are in lower case.
"""

from xml.sax.saxutils import quoteattr

from game import api
from game.api import folders
from game.core.board import Board, Feature
from game.core.grid import Grid, Square

KINDS = {"f": "frigate", "g": "galleon", "c": "caravel", "k": "carack", "t": "treasure"}


def _feature_for(sign):
    if sign == "P":
        return "port", {}
    if sign in "RB":
        return "start", {"side": "treasure" if sign == "R" else "pirates"}
    return "ship", {
        "side": "treasure" if sign.isupper() else "pirates",
        "kind": KINDS[sign.lower()],
    }


def drawn(text, **properties):
    rows = ["".join(line.split()) for line in text.strip().splitlines()]
    grid, features = Grid(len(rows[0]), len(rows), properties.get("wrap", False)), []
    for square in grid.squares():
        if (sign := rows[-1 - square.y][square.x]) not in ".#":
            kind, details = _feature_for(sign)
            centre = (square.x + 0.5, square.y + 0.5)
            features.append(Feature(kind, "", square, centre, properties=details))
    terrain = tuple("".join(sign if sign == "#" else "." for sign in row) for row in rows)
    return Board("drawn", grid, terrain, {"mode": "raid", **properties}, tuple(features))


def raid(text, options=None, **properties):
    return api.begin("raid", drawn(text, **properties), options or {}, seed=1)


def playing(match, notations):
    for notation in notations.split():
        match.play(notation)
    return match


def reach(match, square):
    """Return the names of the squares that the ship on that square may go to."""
    origin = Square.named(square)
    return {str(move.to) for move in match.legal() if getattr(move, "origin", None) == origin}


def tmx(text, **properties):
    """Return the same board as a Tiled map that uses the shipped tileset."""
    board = drawn(text, **properties)
    width, height = board.grid.width, board.grid.height

    def listed(values):
        lines = (
            f"<property name={quoteattr(k)} value={quoteattr(str(v))}/>" for k, v in values.items()
        )
        return f"<properties>{''.join(lines)}</properties>"

    tiles = ",".join("2" if sign == "#" else "1" for sign in "".join(board.rows))
    objects = "\n".join(
        f'<object id="{number}" type="{feature.kind}" x="{feature.square.x * 64}" '
        f'y="{(height - 1 - feature.square.y) * 64}" width="64" height="64">'
        f"{listed(feature.properties)}</object>"
        for number, feature in enumerate(board.features, 1)
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="64" tileheight="64">
{listed(board.properties)}
<tileset firstgid="1" source={quoteattr(str(folders.MAPS / "raid" / "terrain.tsx"))}/>
<layer name="Terrain" width="{width}" height="{height}"><data encoding="csv">{tiles}</data></layer>
<objectgroup name="Places">
{objects}
</objectgroup>
</map>
"""


def random_scenario(dice, **properties):
    """Return a random playable match of up to 12x10 with two to eight ships, and its rows."""
    while True:
        width, height = dice.randint(4, 12), dice.randint(4, 10)
        land = dice.uniform(0, 0.35)
        signs = ["#" if dice.random() < land else "." for _ in range(width * height)]
        ships = [
            "P",
            "T",
            *dice.sample("FGC", dice.randint(0, 3)),
            *dice.sample("fgck", dice.randint(1, 4)),
        ]
        for place, sign in zip(dice.sample(range(len(signs)), len(ships)), ships, strict=True):
            signs[place] = sign
        rows = ["".join(signs[start : start + width]) for start in range(0, len(signs), width)]
        try:
            side = dice.choice(["treasure", "pirates"])
            return raid("\n".join(rows), to_act=side, **properties), rows
        except api.FileError:
            continue
