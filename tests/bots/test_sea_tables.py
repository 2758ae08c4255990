from random import Random

import numpy as np
import pytest

from game.bots.naval.move import Move
from game.bots.skirmish.position import chart_of
from game.core.board import Terrain
from game.rules.naval import gunnery, routes
from game.rules.naval.cards import TABLES, Length
from tests.skirmish_positions import full, ship

ROUGH = {
    "e4": "%",
    "e5": "%",
    "f4": "%",
    "d6": "^",
    "e7": "~",
    "c5": "#",
    "f8": "%",
    "j4": "^",
    "k5": "%",
}


@pytest.mark.parametrize("ability", [None, "pilot"])
@pytest.mark.parametrize("at", ["d4", "e4", "c2", "g5", "d6", "l9"])
def test_a_move_has_the_values_that_the_rules_navigator_gives(at, ability):
    mover = ship(0, at, speed="SL", ability=ability)
    state = full(mover, ship(1, "d5"), ship(0, "i3"), terrain=ROUGH).state
    mover, tables, rng = state.ships[0], chart_of(state).tables, Random(at)
    worth = np.array([*(rng.random() for _ in tables.squares), -1])
    costs = {Terrain.REEF: 0.1, Terrain.SARGASSO: 0.2}
    entering = None if ability else sum(tables.terrain[kind] * n for kind, n in costs.items())
    navigator = routes.Navigator(state, mover, lambda to: worth[tables.index[to]], costs.get)

    move = Move(tables, state, mover, routes.dice_odds(state, mover))
    values = move.values(worth, entering)

    reached = {tables.squares[number] for number in move.reached.nonzero()[0]}
    assert reached == set(routes.prospects(state, mover))
    assert values.whole == pytest.approx(navigator.expected_value())
    assert values.hold == pytest.approx(navigator.after(1, mover.square))
    legs = navigator.passage.within(mover.square, 4)
    assert values.legs == pytest.approx({to: navigator.leg(0, mover.square, to) for to in legs})


def test_the_fire_table_gives_the_chance_of_sailing_to_a_shot():
    state = full(ship(0, "d4", speed="SS", crew="captain"), ship(1, "n10"), terrain=ROUGH).state
    shooter, chart = state.ships[0], chart_of(state)
    reach, found = TABLES.range[Length.S], set()
    number = np.array([chart.fire.shooter(tuple(routes.dice_odds(state, shooter)), reach)])
    for target in chart.tables.squares[::5]:
        lines = gunnery.sightlines(state, target, reach, shooter)
        bearing = {at for at, _ in lines if not state.hides(shooter, at)}
        exact = routes.Navigator(state, shooter, bearing.__contains__, lambda _: 0).expected_value()
        at, to = chart.tables.indexes([shooter.square]), chart.tables.indexes([target])
        chance = chart.fire.chances(number, to, *chart.fire.offsets(at, to))[0]
        assert chance == pytest.approx(exact, abs=0.003), target
        found.add(round(chance, 1))
    assert len(found) > 4
