"""Mangles good input at random. A reader may give a result or its own error, and no other."""

import json
import re
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

import game
from game.api import folders, maps
from game.api.modes import MODES
from game.core.saves import checksum
from game.rules.naval import fleet_file

FIXTURES = Path(__file__).parent / "fixtures"
WORDS = [
    "", " ", "0", "-1", "1", "2", "7", "99", "1e9", "4294967295", "9" * 30, "0.5", "nan", "inf",
    "true", "é", "²", "\0", "..", "/", "<", "&", '"', "[", "{", "land", "ship", "home",
    "port", "link", "a1",
]  # fmt: skip
VALUES = [None, True, 0, -1, 1, 2, 5, 40, 10**6, 10**30, 0.5, "", "x", [], [0], [[0, 0]], {}]
PLAYED_ON = 150  # actions; five times the trial that loading makes


def mangled(text, dice):
    for _ in range(dice.choice((1, 1, 1, 2, 4))):
        words = [found.span() for found in re.finditer(r"[\w.-]+", text)] or [(0, 0)]
        quoted = [found.span(1) for found in re.finditer(r'="([^"]*)"', text)]
        lines = [found.span() for found in re.finditer(r".*\n", text)]
        spans = dice.choice((words, quoted or words, quoted or words, lines or words))
        (start, end), other = dice.choice(spans), text[slice(*dice.choice(spans))]
        new = dice.choice((dice.choice(WORDS), other, other, "", text[start:end] * 2))
        text = text[:start] + new + text[end:]
    return text


def edit(content, dice):
    """One value somewhere in it is replaced, nudged, repeated or dropped."""
    key = dice.choice(list(content) if isinstance(content, dict) else range(len(content)))
    value, roll = content[key], dice.random()
    if value and isinstance(value, dict | list) and roll < 0.85:
        edit(value, dice)
    elif isinstance(value, int) and roll < 0.6:
        content[key] = value + dice.choice((-9, -1, 1, 2, 30))
    elif isinstance(content, list) and dice.random() < 0.4:
        content.insert(key, dice.choice(content))
    elif dice.random() < 0.3:
        del content[key]
    else:
        content[key] = dice.choice(VALUES)


def play_on(match, dice, actions):
    for _ in range(actions):
        for seat in (match.to_act, None):
            match.view(seat)
        if match.result:
            return
        match.play(dice.choice(match.legal()))


def a_map(folder, dice):
    if not (folder / "maps").exists():
        shutil.copytree(folders.MAPS, folder / "maps")
        shutil.copytree(FIXTURES / "tiled", folder / "maps" / "tiled")
    source = dice.choice(sorted(dice.choice(sorted(folder.glob("maps/*/"))).rglob("[!_]*.tm?")))
    path = source.with_name(f"_mangled{source.suffix}")
    path.write_text(mangled(source.read_text("utf-8"), dice), "utf-8")
    with suppress(game.FileError):
        if (board := maps.read(path)).mode in MODES:
            players = dice.choice(MODES[board.mode].rules.seats)
            play_on(game.api.begin(board.mode, board, {"players": players}, 1, path), dice, 40)
            return True
    return False


def a_save(folder, dice):
    """Sealed again, so that the checksum does not stop it."""
    content = json.loads((FIXTURES / f"{dice.choice(list(MODES))}-v1.json").read_bytes())
    content["log"] = content["log"][-5:]
    part = dice.choice(["snapshot"] * 6 + ["board", "options", "chance", "log", None])
    edit(content[part] if part else content, dice)
    (folder / "save.json").write_text(json.dumps(content | {"checksum": checksum(content)}))
    with suppress(game.FileError):
        match = game.load(folder / "save.json")
        play_on(match, dice, PLAYED_ON)
        match.undo()
        return True


def a_fleet(folder, dice):
    path = folder / "fleet.toml"
    path.write_text(mangled((FIXTURES / "fleet-v1.toml").read_text("utf-8"), dice), "utf-8")
    with suppress(game.FileError):
        return bool(fleet_file.read_legal(path))


@cache
def _table(folder, mode):
    return [game.load(FIXTURES / f"{mode}-v1.json")]


def a_notation(folder, dice):
    table = _table(folder, dice.choice(list(MODES)))
    if table[0].result:
        table[0] = game.load(FIXTURES / f"{table[0].mode}-v1.json")
    match = table[0]
    play_on(match, dice, dice.random() < 0.2)
    before = match.view(None), len(match.log)
    typed = " ".join(str(dice.choice(match.legal() or [""])) for _ in range(dice.choice((1, 1, 2))))
    try:
        match.play(mangled(typed, dice))
    except game.IllegalAction:
        assert (match.view(None), len(match.log)) == before
        return False
    return True


READERS = {"map": a_map, "save": a_save, "fleet": a_fleet, "notation": a_notation}
