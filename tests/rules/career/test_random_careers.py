"""Play careers at random from rich positions, and check what must always hold."""

from random import Random

import pytest

from game.core.chance import Seeded
from game.rules.career import RULES
from game.rules.career.data.enums import ITEMS, Notable, Skill, Trade, Ware
from game.rules.career.data.tables import CAPTAIN
from game.rules.career.model.decisions import Jail
from game.rules.career.model.events import Logged, Reckoned
from game.rules.career.model.state import Hostage
from game.rules.career.queries import outlook, perils
from game.rules.career.turn import play
from tests.career_positions import LANE, TOWN, Career, haven, man, opening, prize, stash

RIGS = ["sloop", "schooner", "brigantine", "frigate", "man-of-war"]
RASH = ("surrender", "hang", "strike", "abandon", "let-go", "withdraw", "leave")
STEPS = 220


class OnlyD10s(Seeded):
    """Fails the test if the rules roll anything but a ten-sided die."""

    def pick(self, weights):
        assert tuple(weights) == (1,) * 10, "the game has no die but the d10"
        return super().pick(weights)


def rich_position(rng):
    pick, caribbean = rng.choice, opening().caribbean
    home, hoard = rng.sample(
        [cove for cove in caribbean.coves if caribbean.zones[cove].kind == "deep"], 2
    )
    career = Career(
        captain=pick(["plain", *CAPTAIN.famous]),
        date=pick([(2, 25), (6, 28), (8, 28), (10, 20), (12, 10), (12, 27)]),
        at=pick(["nassau", home, home, hoard, pick(caribbean.towns), pick(caribbean.towns), LANE]),
        rig=pick(RIGS), upgraded=pick([False, True]), gold=pick([0, 900, 40_000]),
        loyalty=pick([0, 1, 3, 5]), infamy=pick([0, 4, 5]), wounds=pick([0, 0, 2, 3]),
        scars=pick([0, 1]), xp=9000, points=2, maps=[home, hoard], lumber=16, prisoners=2,
        stash=pick([None, stash(hoard, gold=5000, ring=1)]),
        prizes=[prize(pick([*RIGS, "fluyt"]), prisoners=2) for _ in range(pick(range(4)))],
        **{skill.value: pick(range(1, 6)) for skill in Skill},
        **{item.replace("-", "_"): pick([0, 1, 2]) for item in ITEMS[:-1]},
    )  # fmt: skip
    if settled := rng.random() < 0.8:
        site = haven(
            home, pick([0, 2, 12, 32]), loyalty=pick([0, 3]), discovered=pick([False, True]),
            farm=pick([False, True]), cannon=pick([0, 3, 8]), powder=pick([0, 20]), lumber=60,
            sailcloth=40, gold=300,
        )  # fmt: skip
        career.set(
            haven=site, hostages=[Hostage(who, TOWN, pick([False, True])) for who in Notable]
        )
    trades = rng.sample(list(Trade), pick([0, 5, 10]))
    men = [man(trade, pick([0, 0, 3]), settled and pick([False, True])) for trade in trades]
    return career.set(specialists=men).state


def all_gold(state):
    return sum(part.store[Ware.GOLD] for part in (state.ship, state.stash, state.haven) if part)


@pytest.mark.rule("GA-03")
@pytest.mark.parametrize("seed", range(60))
def test_a_random_career_holds_together(seed):
    """Play one career.

    Odd seeds avoid the rash verbs, so that they last long enough to see more.
    """
    rng, chance = Random(seed), OnlyD10s(seed)
    career, warned, peril = Career(), False, None
    state = rich_position(rng)
    for _ in range(STEPS):
        offers = list(play.offers(state))
        legal = [action for action in offers if not action.barred]
        assert legal
        assert len(set(map(str, offers))) == len(offers)
        if (barred := [action for action in offers if action.barred]) and rng.random() < 0.1:
            career.state, refused = state, rng.choice(barred)
            assert career.refusal(str(refused)) == refused.barred
        if seed % 2:
            verbs = list(dict.fromkeys(action.verb for action in legal))
            verb = rng.choices(verbs, [1 if verb in RASH else 30 for verb in verbs])[0]
            legal = [action for action in legal if action.verb == verb]
        action = rng.choice(legal)
        # An order that stands carries its warning through whatever interrupts it.
        peril = perils.peril(state, action) or (state.course and peril)
        shown = outlook.odds_of(state, action)
        assert not shown or 0 <= shown.percent <= 100
        assert outlook.deadlines(state)

        before, (state, events) = state, RULES.apply(state, action, chance)
        assert not RULES.faults(state), action
        assert state.day >= before.day
        assert all_gold(state) - all_gold(before) == sum(
            it.gold for it in events if isinstance(it, Reckoned)
        )
        warned |= any(isinstance(it, Logged) and it.entry == "year-ending" for it in events)
        if state.ending and state.ending.fate == "outlawed":
            assert peril or warned or not state.open_towns
        elif state.ending or (isinstance(state.scene, Jail) and not isinstance(before.scene, Jail)):
            assert peril, action
        if state.ending:
            assert RULES.result(state).reason
            break


@pytest.mark.parametrize("seed", range(12))
def test_a_captain_who_only_drifts_comes_to_an_end(seed):
    rng, chance = Random(seed), Seeded(seed)
    state = rich_position(rng)
    for _ in range(2000):
        if state.ending:
            break
        legal = RULES.legal(state)
        waits = [action for action in legal if action.verb == "wait"]
        state, _ = RULES.apply(state, waits[-1] if waits else rng.choice(legal), chance)
    assert state.ending
