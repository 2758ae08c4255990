"""Random events, and the omens that some leave behind."""

from collections.abc import Iterator

from game.rules.career import checks, company, dice, lookout, news, spoils
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.almanac import LAST_DAY
from game.rules.career.dice import Odds
from game.rules.career.scenes import Happening
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import HAPPENINGS, OMENS, Check, Choice, Incident, Outcome
from game.rules.career.terms import SEVERE, Hour, Trade, Ware, Weather

_MOST_OMENS = 3


def draw(scribe: Scribe) -> None:
    """None comes in a storm, in an empty cove, to a castaway, or on the first or last day."""
    state = scribe.state
    place = "nassau" if state.in_nassau else "haven" if state.at_haven else "sea"
    if place == "sea" and (state.in_cove or state.weather is Weather.BAD):
        return
    if state.adrift_until is not None or state.day in (state.options.opening, LAST_DAY):
        return
    if scribe.passes(checks.odds(state, "happening", in_port=state.docked)):
        fitting = {
            key: each.share
            for key, each in HAPPENINGS.items()
            if each.at == place and each.level <= state.captain.level
        }
        scribe.amend(scene=Happening(dice.look_up(scribe.chance, fitting)))


def incident(state: State) -> Incident:
    return HAPPENINGS[scene_of(state, Happening).key]


def chance_of(state: State, choice: Choice) -> Odds | None:
    if not choice.chance:
        return None
    check = Check(choice.chance, "It goes well", reasons=choice.helps)
    return checks.weigh(state, "choice", check, False, {})


def _offers(state: State) -> Iterator[Action]:
    for key, choice in incident(state).choices.items():
        cost = Store(choice.cost).without([Ware.GOLD])
        short = any(state.ship.store[ware] < count for ware, count in cost.wares.items())
        enrolled = company.specialist(state, choice.won.specialist)
        wasted = choice.cost and choice.won.specialist and len(state.specialists) == len(Trade)
        no_room = any(state.ship.room_for(ware) == 0 for ware in choice.won.wares)
        barred = unless(
            (short, f"It takes {cost}."),
            (choice.cost and no_room, "She has no room for it."),
            (enrolled, "You have one already."),
            (wasted, "You have a man of every trade."),
        )
        gold = choice.cost.get(Ware.GOLD, 0)
        yield Action("choose", key, gold=gold, days=choice.won.day, barred=barred)


def _choose(scribe: Scribe, action: Action) -> None:
    choice = incident(scribe.state).choices[action.what]
    scribe.stow({ware: -count for ware, count in choice.cost.items() if ware is not Ware.GOLD})
    chance = chance_of(scribe.state, choice)
    outcome = choice.lost if chance and not scribe.passes(chance) else choice.won
    assert outcome
    scribe.amend(scene=None)
    scribe.log("happened", words=outcome.words)
    _befall(scribe, outcome)


def _befall(scribe: Scribe, outcome: Outcome) -> None:
    state, ship = scribe.state, scribe.state.ship
    scribe.stow(outcome.wares)
    scribe.amend_ship(
        crew=min(ship.berths, ship.crew + outcome.crew),
        sails=max(0, ship.sails + outcome.sails),
        hull=max(1, ship.hull + outcome.hull),
    )
    scribe.sway(outcome.loyalty)
    scribe.spread_name(outcome.renown)
    scribe.award(outcome.xp)
    if (wound := min(outcome.wound, SEVERE - state.captain.hurt)) > 0:
        company.wound_captain(scribe, wound)
    if outcome.item:
        scribe.gain(spoils.rarity(scribe, outcome.item))
    if outcome.specialist:
        company.enrol(scribe, None if outcome.specialist == "any" else Trade(outcome.specialist))
    if outcome.news:
        news.hear(scribe)
    if outcome.omen:  # a fourth drives out the one that is nearest its end
        others = sorted((until, key) for key, until in state.omens.items() if key != outcome.omen)
        kept = {key: until for until, key in others[1 - _MOST_OMENS :]}
        scribe.amend(omens=kept | {outcome.omen: state.day + OMENS[outcome.omen].days})
    if outcome.day:
        scribe.amend(hour=Hour.LOOKOUT)
    if outcome.sails or outcome.hull or outcome.wound:
        scribe.amend(course=None)
    if outcome.meet:
        lookout.meet(scribe, outcome.meet)


DESK = Desk(_offers, {"choose": _choose})
