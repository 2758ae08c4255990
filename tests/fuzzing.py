"""Mangle good input at random. A reader may give a result or its own error, and no other."""

import json
import re
import shutil
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path

import game
from game.api import folders, maps
from game.api.modes import MODES
from game.core.saves import checksum
from game.rules.naval import fleet_file

FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(path for mode in MODES for path in FIXTURES.glob(f"{mode}-v*.json"))
WORDS = [
    "", " ", "0", "-1", "1", "2", "7", "99", "1e9", "4294967295", "9" * 30, "0.5", "nan", "inf",
    "true", "é", "²", "\0", "..", "/", "<", "&", '"', "[", "{", "land", "ship", "home",
    "port", "link", "a1",
]  # fmt: skip
VALUES = [None, True, 0, -1, 1, 2, 5, 40, 10**6, 10**30, 0.5, "", "x", [], [0], [[0, 0]], {}]
PYTHONS_WORDS = re.compile(
    r"Error\b|invalid literal|could not convert|\bNone|Expected "
    r"|not well-formed|null byte|object has"
)
MAP_FAULTS = Counter()  # each kind of message so far, without its names and numbers
PLAYED_ON = 150  # actions; five times the trial that loading makes


def mangled(text, rng):
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        words = [found.span() for found in re.finditer(r"[\w.-]+", text)] or [(0, 0)]
        quoted = [found.span(1) for found in re.finditer(r'="([^"]*)"', text)]
        lines = [found.span() for found in re.finditer(r".*\n", text)]
        spans = rng.choice((words, quoted or words, quoted or words, lines or words))
        (start, end), other = rng.choice(spans), text[slice(*rng.choice(spans))]
        new = rng.choice((rng.choice(WORDS), other, other, "", text[start:end] * 2))
        text = text[:start] + new + text[end:]
    return text


def edit(content, rng):
    """Replace, nudge, repeat or drop one value somewhere in the content."""
    key = rng.choice(list(content) if isinstance(content, dict) else range(len(content)))
    value, roll = content[key], rng.random()
    if value and isinstance(value, dict | list) and roll < 0.85:
        edit(value, rng)
    elif isinstance(value, int) and roll < 0.6:
        content[key] = value + rng.choice((-9, -1, 1, 2, 30))
    elif isinstance(content, list) and rng.random() < 0.4:
        content.insert(key, rng.choice(content))
    elif rng.random() < 0.3:
        del content[key]
    else:
        content[key] = rng.choice(VALUES)


def play_on(match, rng, actions):
    for _ in range(actions):
        for seat in (match.to_act, None):
            match.view(seat)
        if match.result:
            return
        match.play(rng.choice(match.legal()))


def check_mangled_map(folder, rng):
    """Play a mangled map, or raise the error that refuses it."""
    if not (folder / "maps").exists():
        shutil.copytree(folders.MAPS, folder / "maps")
        shutil.copytree(FIXTURES / "tiled", folder / "maps" / "tiled")
    source = rng.choice(sorted(rng.choice(sorted(folder.glob("maps/*/"))).rglob("[!_]*.tm?")))
    path, text = source.with_name(f"_mangled{source.suffix}"), source.read_text("utf-8")
    if source.suffix == ".tmj" and rng.random() < 0.7:
        edit(content := json.loads(text), rng)
        path.write_text(json.dumps(content), "utf-8")
    else:
        path.write_text(mangled(text, rng), "utf-8")
    if (board := maps.read(path)).mode not in MODES:
        raise game.FileError(path, maps.unknown_mode(board))
    players = rng.choice(MODES[board.mode].rules.seats)
    play_on(game.api.begin(board.mode, board, {"players": players}, 1, path), rng, 40)


def fuzz_map(folder, rng):
    try:
        check_mangled_map(folder, rng)
    except game.FileError as error:
        assert not PYTHONS_WORDS.search(str(error)), error
        MAP_FAULTS.update(re.sub(r'"[^"]*"|\b[a-z]*-?\d+', "_", fault) for fault in error.faults)
        return False
    return True


def fuzz_save(folder, rng):
    """Load an edited save whose checksum has been made to match, and play on."""
    content = json.loads(rng.choice(SAVES).read_bytes())
    if content["version"] == 1:  # with no checkpoints, an undo would replay all of it
        content["log"] = content["log"][-5:]
    parts = ["snapshot"] * 6 + ["board", "options", "chance", "log", "packed_log", "checkpoints"]
    part = rng.choice([*filter(content.get, parts), None])
    edit(content[part] if part else content, rng)
    (folder / "save.json").write_text(json.dumps(content | {"checksum": checksum(content)}))
    with suppress(game.FileError):
        match = game.load(folder / "save.json")
        play_on(match, rng, PLAYED_ON)
        match.undo()
        with suppress(game.ReplayError):
            match.after(rng.randrange(len(match.log) + 1))
        return True


def fuzz_fleet(folder, rng):
    path = folder / "fleet.toml"
    path.write_text(mangled((FIXTURES / "fleet-v1.toml").read_text("utf-8"), rng), "utf-8")
    with suppress(game.FileError):
        return bool(fleet_file.read_legal(path))


def _oldest_save(mode):
    return game.load(min(FIXTURES.glob(f"{mode}-v*.json")))


@cache
def _match_holder(folder, mode):
    return [_oldest_save(mode)]


def fuzz_notation(folder, rng):
    holder = _match_holder(folder, rng.choice(list(MODES)))
    if holder[0].result:
        holder[0] = _oldest_save(holder[0].mode)
    match = holder[0]
    play_on(match, rng, rng.random() < 0.2)
    before = match.view(None), len(match.log)
    typed = " ".join(str(rng.choice(match.legal() or [""])) for _ in range(rng.choice((1, 1, 2))))
    try:
        match.play(mangled(typed, rng))
    except game.IllegalAction:
        assert (match.view(None), len(match.log)) == before
        return False
    return True


READERS = {"map": fuzz_map, "save": fuzz_save, "fleet": fuzz_fleet, "notation": fuzz_notation}
