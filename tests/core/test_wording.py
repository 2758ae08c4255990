"""Check that no sentence of raid, skirmish or conquest is in a save, so any may be reworded."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import inspect

import game
from game.api.modes import MODES
from tests.core.test_released_games import recording

GAMES = ["raid-1", "skirmish-2", "conquest-3"]
# A card's name is its id: notations and fleet files use it. A fleet's name is its author's.
NAMES = {
    "ShipCard.name", "Crew.name", "Crew.link", "Treasure.name", "FortCard.name", "Fleet.name",
    "Hired.name", "CrewDied.name", "CrewMoved.name", "Built.name", "TurnedUp.name",
}  # fmt: skip

RESAVE = """
import json, sys, game
texts = []
for old, new in zip(sys.argv[1::2], sys.argv[2::2]):
    match = game.load(old)
    match.verify()
    again = match.after(0)
    try:
        again.play("nonsense")
    except game.IllegalAction as error:
        texts += [str(error), match.result.reason]
    for entry in match.log:
        again.play(entry.notation)
    again.save(new)
print(json.dumps(texts))
"""


def text_fields(kind, field, seen):
    """Yield the name of each field within a type that can hold any text at all."""
    if isinstance(kind, inspect.StrType | inspect.AnyType):
        yield field
    elif hasattr(kind, "fields") and kind.cls not in seen:
        seen.add(kind.cls)
        for each in kind.fields:
            yield from text_fields(each.type, f"{kind.cls.__name__}.{each.name}", seen)
    parts = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    parts += [getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type")]
    for part in filter(None, parts):
        yield from text_fields(part, field, seen)


def test_states_events_and_options_have_no_room_for_text_other_than_names():
    stored = [
        inspect.type_info(kind)
        for rules in (MODES[mode].rules for mode in ("raid", "skirmish", "conquest"))
        for kind in (rules.state_type, rules.event_type, rules.options_type)
    ]
    assert {field for kind in stored for field in text_fields(kind, "", set())} == NAMES


def reworded(text):
    return re.sub(r"(?<=[a-z]) (?=[a-z]{2})", " arr ", text)


def reword_rules(package):
    """Change every phrase in the games' source and tables, and the names of their seats."""
    for name in ("raid", "naval", "skirmish", "conquest"):
        for path in (package / "rules" / name).glob("*.py"):
            tree = ast.parse(path.read_bytes())
            for node in ast.walk(tree):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    node.value = reworded(node.value)
            path.write_text(ast.unparse(tree), "utf-8")
        for path in (package / "rules" / name).glob("*.toml"):
            text = re.sub(r'text = ".*"', lambda found: reworded(found[0]), path.read_text("utf-8"))
            path.write_text(text.replace('"Red"', '"Scarlet"'), "utf-8")


@pytest.mark.parametrize("version", [1, 2])
def test_rewording_every_phrase_changes_no_save(version, tmp_path):
    source = Path(game.__file__).parent
    shutil.copytree(source, tmp_path / "game", ignore=shutil.ignore_patterns("client", "_assets"))
    reword_rules(tmp_path / "game")
    paths, reasons = [], []
    for name in GAMES:
        (old := tmp_path / f"{name}-v1.json").write_text(recording(name)["final_save"], "utf-8")
        match = game.load(old)
        match.verify()
        match.save(current := tmp_path / f"{name}-v2.json")
        paths += [old if version == 1 else current, tmp_path / f"{name}-reworded.json"]
        reasons.append(match.result.reason)

    texts = json.loads(
        subprocess.check_output([sys.executable, "-c", RESAVE, *paths], cwd=tmp_path)
    )

    assert len(texts) == 2 * len(GAMES) and all(" arr " in text for text in texts)
    assert not set(reasons) & set(texts)
    for name in GAMES:
        before, after = (tmp_path / f"{name}-{end}.json" for end in ("v2", "reworded"))
        assert json.loads(before.read_bytes()) == json.loads(after.read_bytes())
