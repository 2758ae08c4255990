import shutil

import pytest

import game
from game.bots import base, tempers
from game.cli import main
from game.missions import reader
from tests.missions.boards import EXAMPLES, LONG_WAIT, example, mission, objective, trigger
from tests.skirmish_positions import feature

STAR = objective(never="lose", star=True)


@pytest.mark.parametrize(
    ("features", "fault"),
    [
        ([objective(goal="sinc")], 'objective at a5: goal is "sinc"; did you mean "sink"?'),
        ([objective()], 'it needs either "goal" or "never"'),
        ([objective(goal="sink", text="")], 'it needs "text"'),
        ([objective(goal="reach")], 'reach needs "zone"'),
        ([objective(goal="survive")], 'survive needs "rounds"'),
        ([objective(goal="sink", rounds=3)], 'sink takes no "rounds"'),
        ([objective(goal="sink", ship="Mudlerk")], 'did you mean "Mudlark"?'),
        ([objective(goal="sink", ship="Old Tub")], '"Old Tub", and no ship or group has that name'),
        ([objective(goal="sink", ship="Old Tub")], "there are: Black Gannet, Mudlark"),
        ([objective(goal="sink", ship="Mudlark", count=2)], "ship names only 1"),
        ([objective(goal="sink", by="soon")], 'by is "soon", not a whole number'),
        ([objective(goal="win")], "win means nothing in this game"),
        ([objective(goal="hold", land="Cuba")], "there is no such land"),
        ([STAR, STAR, STAR], "only two objectives can be stars"),
        ([trigger("A", after="B"), trigger("B", after="A")], "leads back to itself"),
        ([trigger("A"), trigger("a")], "it has the same name as"),
        ([trigger("A", zone="Roads")], 'a trigger with no "when" takes no "zone"'),
        ([feature("triger", "a6")], 'did you mean "trigger"?'),
        ([feature("zone", "a1", "Inland")], "must cover some water"),
        ([feature("reinforcement", "e5", "Spite", seat=1)], 'it needs "after"'),
        ([trigger("A"), feature("reinforcement", "e5", "Spit", seat=1, after="A")], "roster"),
        ([trigger("A"), feature("reinforcement", "a1", "Spite", seat=1, after="A")], "on water"),
        ([feature("battery", "e5", seat=1)], "a battery needs a beach"),
        ([feature("battery", "g5", seat=1, guns="9X")], "guns must list"),
        ([feature("captain", "a4", "X", seat=1, level="os:system")], "it must be one of: easy"),
        ([feature("captain", "a4", "X", seat=3)], "no ship has that seat"),
        ([feature("captain", "a4", "Blas"), trigger("A", say="Blass: Ho!")], 'mean "Blas"?'),
    ],
)
def test_a_faulty_object_is_explained(features, fault):
    with pytest.raises(game.FileError) as error:
        mission(LONG_WAIT, *features)
    assert fault in str(error.value)


@pytest.mark.parametrize(
    ("properties", "fault"),
    [
        ({"option.fleets": "sea-wolves"}, "option.fleets cannot be set by a map"),
        ({"option.bountie": 1}, 'did you mean "bounty"?'),
        ({"limit": 0}, 'limit is "0"'),
    ],
)
def test_a_faulty_map_property_is_explained(properties, fault):
    with pytest.raises(game.FileError, match="map property") as error:
        mission(LONG_WAIT, **properties)
    assert fault in str(error.value)


def test_a_mission_needs_something_to_do_and_only_what_its_game_has():
    with pytest.raises(game.FileError, match='an objective that has a "goal"'):
        mission(objective(never="lose"))
    with pytest.raises(game.FileError, match="gold means nothing in this game"):
        example("plate-ship", objective(goal="gold", count=3))


def test_a_map_may_name_every_bot_that_thinks():
    assert (base.LEVELS[1:], tuple(tempers.CAPTAINS)) == (reader.LEVELS, reader.TEMPERS)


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
    ("old", "new", "fault"),
    [
        ('after = "convoy"', 'after = "convoi"', 'mission 3: after is "convoi"'),
        ("landing.tmx", "gone.tmx", 'mission 4: there is no map "gone.tmx"'),
        ("landing.tmx", "convoy.tmx", '"convoy" is listed already'),
        ("reward = 30", "prize = 30", "unknown field prize for mission[0]"),
        ("reward = 30", "reward = lots", "line 12"),
        ("Helmsman", "Helmsmen", 'ship 1: there is no crew called "helmsmen"'),
        ("gold = 20", "version = 2", "update Four Winds"),
    ],
)
def test_check_explains_a_faulty_campaign(folder, capsys, old, new, fault):
    mend(folder / "trial.toml", old, new)
    assert main(["check", str(folder / "trial.toml")]) == 2
    assert fault in capsys.readouterr().err
