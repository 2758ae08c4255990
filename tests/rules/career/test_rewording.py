"""Check that rewording the career's text never touches a save, old or new."""

import ast
import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import game
from game.rules.career.data.tables import CAPTAIN, CHECKS, NAMES, SEA
from game.rules.career.model.events import Logged, Rolled

PACKAGE = Path(game.__file__).parent
RELEASED = Path(__file__).parents[2] / "fixtures" / "released"
MARK = "Arr"

# Runs in the reworded copy. It prints what it reads, and saves the same game played afresh.
PROGRAM = """
import json, sys, game
report = {}
for name in ("version-1", "version-2"):
    match = game.load(name + ".json")
    match.verify()
    undos = 0
    while match.undo():
        undos += 1
    report[name] = undos
arguments, notations = json.load(sys.stdin)
match = game.new("career", **arguments)
for notation in notations:
    match.play(notation)
match.save("reworded.json")
events = match.events()
report["shown"] = [
    match.result.reason,
    match.view(0).ship.name,
    match.view(0).captain.name,
    *(event.title for event in events if hasattr(event, "title")),
    *(event.facts.get(fact, "Arr") for event in events if hasattr(event, "facts")
      for fact in ("name", "ship", "words", "date", "omen")),
]
print(json.dumps(report))
"""


def reword_code(source):
    """Return the source with every string changed that has a capital or more than one word."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        text = isinstance(node, ast.Constant) and node.value
        if isinstance(text, str) and re.search(r"[A-Z]|\w | \w", text):
            node.value = f"{MARK} {text}"
    return ast.unparse(tree)


def reword_table(value, is_text=False):
    """Return the TOML value with every name, title, label and piece of prose changed."""
    if isinstance(value, dict):
        return {
            key: reword_table(part, is_text or key in ("name", "names", "title", "label", "words"))
            for key, part in value.items()
        }
    if isinstance(value, list):
        return [reword_table(part, is_text) for part in value]
    return f"{MARK} {value}" if is_text and isinstance(value, str) else value


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    """Return a folder with a copy of the game in which all of the career's text is reworded."""
    folder = tmp_path_factory.mktemp("reworded")
    left_out = shutil.ignore_patterns("client", "__pycache__")
    shutil.copytree(PACKAGE, folder / "game", ignore=left_out)
    shutil.copytree(PACKAGE.parent / "maps" / "career", folder / "maps" / "career")
    career = folder / "game" / "rules" / "career"
    for path in career.rglob("*.py"):
        if path.parent.name != "upgrade":
            path.write_text(reword_code(path.read_text("utf-8")), "utf-8")
    for path in (career / "data").rglob("*.toml"):
        path.write_bytes(msgspec.toml.encode(reword_table(msgspec.toml.decode(path.read_bytes()))))
    return folder


def recording(name):
    return json.loads(gzip.decompress((RELEASED / f"{name}.json.gz").read_bytes()))


def load(text, folder):
    (folder / "version-1.json").write_text(text, "utf-8")
    return game.load(folder / "version-1.json")


@pytest.mark.parametrize("name", ["career-1", "career-3"])
def test_saves_load_verify_and_undo_after_every_text_is_reworded(name, reworded):
    recorded = recording(name)
    notations = [entry["notation"] for entry in json.loads(recorded["final_save"])["log"]]
    match = game.new("career", **recorded["arguments"])
    for notation in notations:
        match.play(notation)
    match.save(reworded / "original.json")
    load(recorded["middle_save"], reworded).save(reworded / "version-2.json")

    given = json.dumps([recorded["arguments"], notations])
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], input=given, cwd=reworded, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    report = json.loads(run.stdout)
    assert report["version-1"] == report["version-2"] == recorded["undos_from_middle"] > 0
    assert [text for text in report["shown"] if MARK not in text] == []
    assert (reworded / "reworded.json").read_text() == (reworded / "original.json").read_text()


def test_an_arcade_career_saves_the_same_after_every_text_is_reworded(reworded):
    options = {"preset": "arcade", "fights": "dice", "start": "wrecker", "seed": 5}
    match, bot = game.new("career", **options), game.bot("career", "hard", 5)
    while len((state := match.view(0)).told) < 3 or not (state.ledger.last and state.perk_offers):
        match.play(bot.choose(state, match.legal()))
    match.save(reworded / "arcade.json")
    program = "import game; m = game.load('arcade.json'); m.verify(); m.save('again.json')"
    run = subprocess.run([sys.executable, "-c", program], cwd=reworded, capture_output=True)
    assert run.returncode == 0, run.stderr
    assert (reworded / "again.json").read_text() == (reworded / "arcade.json").read_text()


def strings_in(value):
    if isinstance(value, dict):
        tags = ("event", "scene")  # a class's name
        value = [*value, *(it for key, it in value.items() if key not in tags or type(it) is dict)]
    if isinstance(value, list):
        return {text for part in value for text in strings_in(part)}
    return {value} if isinstance(value, str) else set()


@pytest.mark.parametrize("name", ["career-1", "career-2", "career-3", "career-4"])
def test_an_upgraded_save_holds_only_ids_and_the_names_on_its_own_map(name, tmp_path):
    match = load(recording(name)["final_save"], tmp_path)
    match.save(tmp_path / "version-2.json")
    save = json.loads((tmp_path / "version-2.json").read_bytes())
    stored = strings_in([save["snapshot"], [entry["events"] for entry in save["log"]]])
    prose = {text for text in stored if not re.fullmatch(r"[a-z0-9_-]*", text)}
    assert prose and prose <= strings_in(save["board"])


def test_no_two_names_share_an_id():
    lists = (*SEA.names.values(), SEA.legends, CAPTAIN.famous)
    assert len(NAMES) == sum(map(len, lists))


def test_events_give_their_wording_by_the_names_it_always_had():
    assert Rolled("overawe", 22, 69).title == CHECKS["overawe"].title
    assert Logged("sold", {"cargo": {"rum": 4}, "gold": 9}).facts == {"cargo": "4 Rum", "gold": 9}


@pytest.mark.parametrize(
    "values",
    [
        {"omen": "comet"},
        {"name": "lost-cause"},
        {"rig": "junk"},
        {"words": ("comet", "pass", "won")},
    ],
)
def test_an_id_that_the_tables_no_longer_have_is_shown_as_it_is(values):
    assert Logged("happened", values).facts == {fact: str(it) for fact, it in values.items()}
