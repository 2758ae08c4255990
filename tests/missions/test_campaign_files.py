"""Reads campaign files as people type, save and move them."""

import shutil
from dataclasses import replace
from itertools import islice

import pytest

import game
from game import campaign
from game.api import folders, maps
from game.cli import main
from game.missions import mission_of
from tests.missions.boards import EXAMPLES


@pytest.fixture
def folder(tmp_path):
    for path in EXAMPLES.iterdir():
        shutil.copy(path, tmp_path)
        mend(tmp_path / path.name, "../../../maps", (EXAMPLES.parents[2] / "maps").as_posix())
    return tmp_path


def mend(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_check_passes_a_campaign_and_names_a_missions_layer_and_object(folder, capsys):
    assert main(["check", str(folder / "trial.toml")]) == 0
    assert "a playable campaign of 5 missions" in capsys.readouterr().out
    mend(folder / "convoy.tmx", 'name="zone" value="Roads"', 'name="zone" value="Rods"')
    for file in ("convoy.tmx", "trial.toml"):
        assert main(["check", str(folder / file)]) == 2
        assert 'convoy.tmx: layer "Mission", object 12 at e9: zone is' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[[mission]]", "[[ Missions ]]"),
        ("[[ship]]", "[ship]"),
        ("reward = 30", 'Reward = "30"'),
        ("gold = 20", "gold = 20.0"),
        ('["Captain", "Helmsman"]', '"captain, helmsman"'),
        ('after = "convoy"', 'after = "Convoy.tmx"'),
        ('["plate-ship", "dispatches"]', '"Plate ship, dispatches"'),
        ('"convoy.tmx"', "'.\\convoy.tmx'"),
        ('"Sea Trials"', '"""\nSea\nTrials\\u0007\n"""'),
        (" = ", "\N{NO-BREAK SPACE}= "),
        ("\n", "\r"),
    ],
)
def test_a_campaign_means_the_same_however_it_is_typed(folder, old, new):
    usual = campaign.read(path := folder / "trial.toml")
    mend(path, old, new)
    assert campaign.is_campaign(path) and campaign.read(path) == usual


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_campaign_is_read_as_windows_saves_it(folder, encoding):
    usual = campaign.read(path := folder / "trial.toml")
    text = path.read_text("utf-8").replace("Sea Trials", "À Cádiz")
    path.write_text(text, encoding, newline="\r\n")
    assert campaign.is_campaign(path) and campaign.read(path) == replace(usual, title="À Cádiz")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('after = "convoy"', 'after = "convoi"', 'above this one; did you mean "convoy"?'),
        ('after = "convoy"', 'after = "landing"', 'mission 3: after is "landing", which is no'),
        ('after = "convoy"', 'after = "dispatches"', "which is no mission above this one"),
        ('after = "convoy"', 'after = [["convoy"]]', "mission 3: after must be a list of names"),
        ("landing.tmx", "gone.tmx", 'mission 4: there is no map "gone.tmx"'),
        ("landing.tmx", "landing", 'did you mean "landing.tmx"?'),
        ("landing.tmx", "../landing.tmx", "is outside this file's folder"),
        ("landing.tmx", "/landing.tmx", "is outside this file's folder"),
        ('"landing.tmx"', "'C:\\Maps\\landing.tmx'", "is outside this file's folder"),
        ("gold = 20", 'chart = "a/../../chart.tmx"', "is outside this file's folder"),
        ("Kittiwake", "K" * 61, "ship 1: name can have at most 60 characters"),
        ("landing.tmx", "convoy.tmx", '"convoy" is listed already'),
        ('map = "landing.tmx"', "", "mission 4: it needs a line like map ="),
        ("reward = 30", "prize = 30", 'mission 1: unknown key "prize"; here go map, after'),
        ("reward = 30", "gold = 30", "move it above the first [[ship]] or [[mission]]"),
        ("reward = 30", "reward = lots", "line 12"),
        ("reward = 30", "reward = -5", "mission 1: reward must be a whole number from 0 to 10000"),
        ("reward = 30", "at = [5, 101]", "mission 1: at must be two numbers from 0 to 100"),
        ("[[mission]]", "[[mision]]", 'unknown key "mision"; did you mean "mission"?'),
        ("Helmsman", "Helmsmen", 'ship 1: crew names "Helmsmen", which is not in the roster'),
        ('card = "Black Gannet"', "", "say what she is built as"),
        ("gold = 20", 'reserved = ["Magpie Joe"]', 'did you mean "Magpie Jo"?'),
        ("gold = 20", "version = 2", "update Four Winds"),
        ("reward = 50", '[[mission]]\nmap = "x.tmx"\n' * 96, "101 missions, and 100 is the most"),
    ],
)
def test_check_explains_a_faulty_campaign(folder, capsys, old, new, fault):
    mend(folder / "trial.toml", old, new)
    assert main(["check", str(folder / "trial.toml")]) == 2
    assert fault in capsys.readouterr().err


@pytest.mark.parametrize("name", ["convoy", "plate-ship", "dispatches", "landing"])
@pytest.mark.parametrize("moved", [False, True])
def test_a_missions_save_owes_nothing_to_its_map(folder, name, moved):
    path, save = folder / f"{name}.tmx", folder / "save.json"
    match = game.new(maps.read(path).mode, map=path, seed=1)
    match.play(match.legal()[0])
    match.save(save)
    if moved:
        path.rename(folder / "elsewhere.tmx")
    else:
        mend(path, 'name="text" value="', 'name="text" value="Reworded. ')
        mend(path, 'type="trigger"', 'type="label"')
    loaded = game.load(save)
    texts = [[each.text for each in mission_of(m.board).objectives] for m in (loaded, match)]
    assert texts[0] == texts[1]
    for legal in islice(iter(match.legal, []), 10):
        assert loaded.play(legal[-1]) == match.play(legal[-1])
    assert loaded.view(0) == match.view(0) and not loaded.why_no_replay()


def test_a_try_keeps_the_map_that_it_began_with_and_the_next_has_the_new_one(folder):
    chart = campaign.read(folder / "trial.toml")
    campaign.Voyage.open(chart).begin(chart.stops[0], 1)
    mend(folder / "convoy.tmx", 'type="int" value="12"', 'type="int" value="20"')
    voyage = campaign.Voyage.open(chart)
    assert voyage.resume().view(0).mission.limit == 12
    assert voyage.begin(chart.stops[0]).view(0).mission.limit == 20


def test_a_faulty_map_is_explained_when_the_fleet_comes_to_it(folder):
    mend(folder / "convoy.tmx", '"stock" type="bool" value="true"', '"stock" value="aye"')
    voyage = campaign.Voyage(campaign.read(folder / "trial.toml"))
    with pytest.raises(game.FileError, match=r'layer "Mission", object .* stock is "aye"'):
        voyage.begin(voyage.ahead[0])


def test_a_players_own_campaign_is_found_and_a_fleet_is_not():
    (folder := folders.maps() / "mine").mkdir(parents=True)
    shutil.copy(EXAMPLES / "trial.toml", folder)
    (folder / "fleet.toml").write_text('# for each [[mission]]\n[[ship]]\nname = "Spite"\n')
    assert campaign.find() == [*campaign.shipped(), folder / "trial.toml"]


def test_each_campaign_has_a_short_key_of_its_own_which_moves_with_its_folder(folder):
    def key(name):
        return replace(campaign.read(folder / "trial.toml"), path=folder / name).key

    names = "a/Rum Run.toml", "a/rum-run.toml", "b/rum-run.toml", f"{'海' * 70}/{'賊' * 70}.toml"
    assert len(set(map(key, names))) == len(names) and len(key(names[-1]).encode()) < 200
    assert key("elsewhere/a/rum-run.toml") == key("a/rum-run.toml")
