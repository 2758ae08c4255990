"""Prices outcomes, traits and perks in gold, by what they would do for this captain now."""

from collections.abc import Mapping

from game.bots.career import port, worth
from game.bots.career.weights import Weights
from game.rules.career.captain import crew, specialists
from game.rules.career.data.calendar import LAST_DAY, NAVY_RUMOURED
from game.rules.career.data.enums import MAX_RATING, Calling, Nation, Trade, Ware
from game.rules.career.data.tables import CAPTAIN, OMENS, PORT, SHORE, Outcome
from game.rules.career.data.tables.quests import PERKS, WEEK, all_stories
from game.rules.career.engine import prices
from game.rules.career.model.perks import at_work
from game.rules.career.model.state import State
from game.rules.career.quests import outcomes

_SPECIALIST_A_DAY, _NEEDED_SPECIALIST = 2, 1000
_SKILL_POINT, _TIP = 600, 300
_SEQUEL = 0.7  # the share of a sequel's worth that is counted on
_MONTH = 30
_LEARNS_AHEAD = 5  # levels, when a perk is judged by the skill that it will have

# What one point of a check is worth over 100 days, to a captain who lives by prizes.
_AT_SEA = {
    "merchant": 200, "warship": -450, "consort": -15, "treasure_ship": 10, "overawe": 45,
    "ruse": 30, "grapple": 20, "escape": -40, "shot": 25, "strike": 12, "yield": 12, "evade": 40,
    "run": 25, "boarding_blow": 80, "boarding_answer": -100, "enemy_shot": -70, "ride": 8,
    "shelter": 20, "lose_heart": -6, "find_jewels": 45, "find_item": 70, "dive": 10,
    "leader_wounded": 4, "captain_wounded": -20,
}  # fmt: skip
_IN_TOWNS = {"harbour_shot": 80, "battery_shot": -40, "land_blow": 70, "land_answer": -80}
_ON_ISLANDS = {"ambush": -15, "second_chest": 40}
_RATES = {"sales": 130, "contracts": 80}
# How often the log entry that sets off a perk is written in 100 days.
_TIMES = {
    WEEK: 14, "stripped": 16, "overawed": 6, "carried": 5, "struck": 3, "ruse-worked": 3,
    "released": 5, "sacked": 1.5, "contract-done": 4, "sank-her": 1,
}  # fmt: skip


def checks_value(state: State, weights: Weights, checks: Mapping[str, int], days: int) -> float:
    """Return the worth of these changes to checks, if they last so many days."""
    prices = _AT_SEA | (_IN_TOWNS if weights.towns else {})
    prices |= _ON_ISLANDS if weights.treasure else {}
    daily = sum(points * prices.get(check, 0) for check, points in checks.items()) / 100
    return daily * min(days, LAST_DAY - state.day) + checks.get("pardon", 0) * worth.pardon_point(
        state
    )


def perk_value(state: State, weights: Weights, key: str) -> float:
    """Return a perk's worth for the rest of the year, in the ship that the bot is working up to."""
    skill, captain, days = PERKS[key].skill, state.captain, LAST_DAY - state.day
    planned = weights.skills[: captain.level + _LEARNS_AHEAD]
    points = min(MAX_RATING, max(captain.skills[skill], planned.count(skill))) if skill else 0
    perk = at_work(key, weights.ship, points)
    rates = _RATES | {"wages": -crew.wages(state) / _MONTH}
    hundred_days = sum(percent * rates[rate] for rate, percent in perk.rates.items())
    if perk.gives and (weights.towns or perk.on != "sacked"):
        each = outcome_value(state, weights, outcomes.at_stake(state, perk.gives))
        hundred_days += _TIMES[perk.on] * each
    lasting = checks_value(state, weights, perk.checks, days) + hundred_days * days / 100
    return lasting + outcome_value(state, weights, perk.gift)


def outcome_value(state: State, weights: Weights, outcome: Outcome | None) -> float:
    if not outcome:
        return 0
    omen = OMENS.get(outcome.omen)
    return (
        _ship_value(state, outcome)
        + _captain_value(state, outcome)
        + _item_value(state, weights, outcome.item)
        + _specialist_value(state, weights, outcome.specialist)
        + (checks_value(state, weights, omen.checks, omen.days) if omen else 0)
        + (perk_value(state, weights, outcome.perk) if outcome.perk else 0)
        + _grudge_value(state, outcome.grudge)
        + _sequel_value(state, weights, outcome.then)
        + 60 * outcome.news + 40 * outcome.forgotten * sum(state.alarm.values())
        + _TIP * bool(outcome.tip) + 50 * outcome.lull * bool(state.hunter and state.hunter.zone)
        - worth.day(state) * outcome.day
        + _meeting_value(state, outcome.meet)
    )  # fmt: skip


def _ship_value(state: State, outcome: Outcome) -> float:
    ship, (torn, holed) = state.ship, state.ship.damage
    scarce = 1 if state.nassau_open else 3  # with no yard and no tavern, harm stays
    fitting = {
        ware: max(-ship.store[ware], ship.fits(ware, n)) for ware, n in outcome.wares.items()
    }
    loyalty = min(MAX_RATING - ship.loyalty, outcome.loyalty)
    mutinous = outcome.loyalty < 0 and ship.loyalty + outcome.loyalty <= 0
    sinking = outcome.hull < 0 and 2 * (ship.hull + outcome.hull) < ship.best_hull
    return (
        sum(PORT.sells.get(ware, 1) * count for ware, count in fitting.items())
        + loyalty * (crew.wages(state) + 400 - 80 * ship.loyalty) - 3000 * mutinous
        + scarce * (80 * min(torn, outcome.sails) + 150 * min(holed, outcome.hull)) - 500 * sinking
        + min(ship.free_berths, outcome.crew) * worth.unit(state) * 2
        + 6 * outcome.refit
    )  # fmt: skip


def _captain_value(state: State, outcome: Outcome) -> float:
    captain, cure = state.captain, 300 if state.nassau_open else 900
    learns = outcome.skill and captain.skills[outcome.skill] < MAX_RATING
    # Infamy cows merchants all year, but counts against the pardon at the end of it.
    renown = max(-captain.renown, outcome.renown) * (5 if state.day < NAVY_RUMOURED else -40)
    return (
        worth.experience(state, outcome.xp) + _SKILL_POINT * bool(learns) + renown
        + cure * (min(captain.wounds, outcome.heal) - outcome.wound * (1 + captain.hurt))
    )  # fmt: skip


def _grudge_value(state: State, changes: Mapping[Nation, int]) -> float:
    """Return what the changes do to the pardon, which is asked of the nation least wronged."""
    if not changes:
        return 0
    held = {it: state.wronged.get(it, 0) for it in Nation if it not in state.banned}
    after = (max(0, ships + changes.get(nation, 0)) for nation, ships in held.items())
    forgiven = min(held.values(), default=0) - min(after, default=0)
    return forgiven / CAPTAIN.ships_a_grudge * worth.pardon_point(state)


def _meeting_value(state: State, calling: Calling | None) -> float:
    if not calling:
        return 0
    return 500 if calling is Calling.TREASURE and state.ship.upgraded else -600


def _sequel_value(state: State, weights: Weights, key: str) -> float:
    """Return a share of the best choice in the story that would follow, at its base chance."""
    if not key or LAST_DAY - state.day < _MONTH:
        return 0
    worths = []
    for choice in all_stories()[key].choices.values():
        share = choice.chance / 100 or 1
        won, lost = (
            outcome_value(state, weights, it and outcomes.at_stake(state, it))
            for it in (choice.won, choice.lost)
        )
        cost = cost_value(outcomes.wares_at_stake(state, choice.cost))
        worths.append(share * won + (1 - share) * lost - cost)
    return _SEQUEL * max(worths)


def cost_value(cost: Mapping[Ware, int]) -> int:
    return sum(PORT.sells.get(ware, 1) * count for ware, count in cost.items())


def _specialist_value(state: State, weights: Weights, trade: str) -> int:
    if not trade or specialists.find(state, trade):
        return 0
    uses: dict[str, bool] = {
        Trade.FOREMAN: weights.haven and state.day < port.LAST_BUILDING,
        Trade.ASSASSIN: state.haven is not None,
        Trade.SPY: weights.towns,
        Trade.NATIVE_GUIDE: weights.treasure,
    }
    if trade in uses:
        return _NEEDED_SPECIALIST * uses[trade]
    return _SPECIALIST_A_DAY * (LAST_DAY - state.day)


def _item_value(state: State, weights: Weights, item: Ware | None) -> float:
    if item is Ware.TREASURE_MAP and weights.treasure:
        return prices.gold_ashore(state, SHORE.treasure.gold)[0]
    return PORT.sells[item] * (4 if item is Ware.SKELETON_KEY else 1.5) if item else 0
