import pytest
from msgspec.structs import replace

import game
from game import api
from game.api import folders
from game.bots import base, tempers
from game.client.missions import faces
from game.core.board import Board
from game.core.grid import Grid
from game.missions import reader
from game.missions.portraits import PORTRAITS
from tests.missions.boards import LONG_WAIT, example, mission, objective, trigger
from tests.skirmish_positions import feature

STAR = objective(never="lose", star=True)
LATE = feature("reinforcement", "e5", "Spite", seat=1, after="Hunt")
HERE = feature("zone", "d3", "Here")
SLOW = trigger("Slow", rounds=5)
FORT = feature("battery", "g5", "Fort", seat=1)


def ship(**properties):
    return feature("ship", "e5", "Spite", seat=1, **properties)


@pytest.mark.parametrize(
    ("features", "fault"),
    [
        ([objective(goal="sinc")], 'object 1 at a5: goal is "sinc"; did you mean "sink"?'),
        ([objective()], 'it needs either "goal" or "never"'),
        ([objective(goal="sink", text="")], 'it needs "text"'),
        ([objective(goal="reach")], 'reach needs "zone"'),
        ([objective(goal="survive")], 'survive needs "rounds"'),
        ([objective(never="survive")], 'survive needs "rounds"'),
        ([objective(goal=" ")], 'it needs either "goal" or "never"'),
        ([objective(goal="survive", rounds=5, by=4)], "it takes 5 rounds, and by is 4"),
        ([objective(goal="survive", rounds=41)], 'set the map property "limit", which is 40'),
        ([objective(goal="sink", count=2)], "sink needs 2, and the enemy has 1 ship"),
        ([objective(never="lose", count=2)], "lose needs 2, and the player has 1 ship"),
        ([objective(goal="win", side="enemy", star=True)], 'win takes no "side"'),
        ([objective("Safe", never="lose"), trigger("A", after="Safe")], "the mission is over"),
        ([objective("Hunt", goal="sink", ship="Spite"), LATE], "could never come before this"),
        ([HERE, objective(never="reach", zone="Here")], "it has failed before the first move"),
        ([trigger("A"), feature("ship", "e5", "Spite", seat=1, after="A")], "only a reinforcement"),
        ([feature("captain", "a4", "X", portrait="magpie-joe")], 'did you mean "magpie-jo"?'),
        ([feature("captain", "a4", "X", portrait="../me.png")], "there are: army, beltran"),
        ([feature("captain", "a4", f"X{n}") for n in range(101)], "at most 100 captains"),
        ([trigger("")] * 100, "at most 100 objectives and triggers"),
        ([trigger("A", say="Ho! " * 2000)], "say can have at most 5,000 characters"),
        ([trigger("A", say="Ho!\n" * 51)], "say can have at most 50 lines"),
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
        ([feature("captain", "a4", "X", rival="maybe")], 'rival is "maybe", not true or false'),
        ([feature("captain", "a4", "X" * 61)], "a name can have at most 60 characters"),
        ([ship(group="X" * 61)], "a name can have at most 60 characters"),
        ([ship(group=",".join("abcdefghijk"))], "group can list at most 10 names"),
        ([*(trigger(f"T{n}") for n in range(31)), trigger("", after="X")], "T29 and others"),
        ([trigger("A", goal="sink")], 'this trigger takes no "goal"; use "when"'),
        ([trigger("A", text="Ho!")], 'this trigger takes no "text"; use "say"'),
        ([trigger("A", by=3)], 'takes no "by"; that is for the class "objective"'),
        ([objective(goal="sink", when="gold")], 'that is for the class "trigger"'),
        ([feature("zone", "f3", "Roads", say="Ho!")], 'this zone takes no "say"'),
        ([ship(stock=True)], '"stock" is only for the class "ship", with seat 0'),
        ([trigger("A"), ship(until="A")], '"until" needs a "post" or a "hunts"'),
        ([objective(never="lose", by=41)], 'it takes 41 rounds; set the map property "limit"'),
        ([SLOW, objective(goal="sink", by=4, after="Slow")], "comes after, and by is 4"),
        ([SLOW, objective(goal="survive", rounds=36, after="Slow")], "it takes 41 rounds with"),
        ([objective(goal="sink", ship="Black Gannet")], "the player's own ship, which is"),
        ([FORT, objective(goal="take", ship="Fort")], "take needs a ship, and"),
        ([HERE, objective(goal="reach", zone="Here", count=3)], "the map has 2 ships"),
    ],
)
def test_a_faulty_object_is_explained_with_its_layer_and_number(features, fault):
    drawn = [
        replace(each, origin=f'layer "Plot", object {n}')
        for n, each in enumerate([LONG_WAIT, *features])
    ]
    with pytest.raises(game.FileError) as error:
        mission(*drawn)
    found = [each for each in error.value.faults if fault in each]
    assert found and all(each.startswith('layer "Plot", object ') for each in found)


def test_an_objective_must_fit_in_the_maps_limit():
    assert mission(LONG_WAIT, limit=30)
    with pytest.raises(game.FileError, match="it takes 30 rounds, and the map's limit is 29"):
        mission(LONG_WAIT, limit=29)


def test_a_zone_must_be_within_reach_by_water():
    ships = [
        feature("ship", "a1", side="treasure", kind="treasure"),
        feature("ship", "a5", side="pirates", kind="caravel"),
    ]
    features = *ships, feature("port", "c1"), objective(goal="reach", zone="Lake")

    def begin(middle):
        rows = (".........", "....###..", middle, "....###..", ".........")
        lake = (*features, feature("zone", "f3", "Lake"))
        return api.begin("raid", Board("lake", Grid(9, 5), rows, {"mode": "raid"}, lake), {})

    assert begin("....#....")
    with pytest.raises(game.FileError, match="objective at a5: land cuts its zone off"):
        begin("....#.#..")


@pytest.mark.parametrize(
    ("properties", "fault"),
    [
        ({"option.fleets": "sea-wolves"}, "option.fleets cannot be set by a map"),
        ({"option.bountie": 1}, 'did you mean "bounty"?'),
        ({"option.points": 30}, "option.points cannot be set by a map"),
        ({"option.bounty": "lots"}, 'option.bounty is "lots", not a whole number from 0 to 5'),
        ({"option.salvage": "maybe"}, 'option.salvage is "maybe", not true or false'),
        ({"option.preset": "fun"}, "it must be one of: arcade, classic, printed"),
        ({f"option.x{n}": 1 for n in range(101)}, "a mission sets at most 100 options"),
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


def test_a_mission_cannot_be_won_unplayed_or_wait_for_lands_that_are_not_there():
    with pytest.raises(game.FileError, match="objective at a5: it is met at once"):
        mission(HERE, objective(goal="reach", zone="Here"))
    with pytest.raises(game.FileError, match="conquer needs 2, and it can count only 1 land"):
        example("landing", objective(goal="conquer", land="Farra", count=2))
    with pytest.raises(game.FileError, match="places its own ships"):
        example("plate-ship", without=["ship"])


def test_a_map_may_name_every_face_and_the_manual_lists_them():
    assert sorted(PORTRAITS) == sorted(faces.known())
    manual = (folders.DOCS / "missions.md").read_text("utf-8")
    assert [name for name in PORTRAITS if f"`{name}`" not in manual] == []


def test_a_map_may_name_every_bot_that_thinks():
    assert (base.LEVELS[1:], tuple(tempers.CAPTAINS)) == (reader.LEVELS, reader.TEMPERS)
