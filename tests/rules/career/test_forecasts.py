"""The screen's forecasts, against the rules themselves played many times."""

import pytest

from game.core.chance import Seeded
from game.rules.career import RULES
from game.rules.career.model.events import Logged
from game.rules.career.model.ships import Officer
from game.rules.career.queries import forecasts
from tests.career_positions import Career, foe

TRIES = 600
CLOSE = 0.06  # three standard errors


def entries(events):
    return {event.entry for event in events if isinstance(event, Logged)}


@pytest.mark.parametrize(
    ("verb", "enemy"),
    [
        ("lead", foe("warship", crew=3)),
        ("fight", foe(rig="frigate")),
        ("quarter", foe(rig="frigate")),
    ],
)
def test_a_whole_boarding_is_forecast_as_it_goes(verb, enemy):
    career, chance, won, wounded = (
        Career(preset="arcade", upgraded=True, wounds=1).boards(enemy),
        Seeded(1),
        0,
        0,
    )
    for _ in range(TRIES):
        state, seen = career.state, set()
        while type(state.scene) is type(career.scene) and not state.ending:
            leading = verb == "lead" and state.captain.hurt < 3
            order = verb if leading or state is career.state else "fight"
            state, events = RULES.apply(state, career.offer(order), chance)
            seen |= entries(events)
        won, wounded = (
            won + bool({"carried", "quarter-taken"} & seen),
            wounded + bool({"wounded", "killed"} & seen),
        )
    outcome = forecasts.melee_outcome(career.state, career.offer(verb))
    assert outcome.win == pytest.approx(won / TRIES, abs=CLOSE)
    assert outcome.ruin == pytest.approx(1 - outcome.win)
    assert outcome.wounded == pytest.approx(wounded / TRIES, abs=CLOSE)


def test_each_wound_of_their_leader_raises_the_chance_to_win():
    careers = [
        Career(upgraded=True).boards(foe("warship", master=Officer(1, 4, 0, wounds)))
        for wounds in range(4)
    ]
    wins = [forecasts.melee_outcome(each.state, each.offer("fight")).win for each in careers]
    assert wins == sorted(set(wins))


@pytest.mark.parametrize("aim", ["sails", "hull", "crew"])
def test_a_broadside_is_forecast_as_it_goes(aim):
    career, chance = Career(rig="brigantine", upgraded=True, infamy=3).fights(), Seeded(1)
    action = career.offer(f"fire {aim} 6")
    seen = [entries(RULES.apply(career.state, action, chance)[1]) for _ in range(TRIES)]
    shares = [sum(entry in each for each in seen) / TRIES for entry in ("struck", "sank-her")]
    assert list(forecasts.broadside(career.state, action)) == pytest.approx(shares, abs=CLOSE)
