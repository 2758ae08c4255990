"""Draw the day's story or random event, and handle the choice that is made in it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career.captain import specialists
from game.rules.career.data import dice
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Trade, Ware, Weather
from game.rules.career.data.tables import CHOICE_CHECK, HAPPENINGS, Choice
from game.rules.career.data.tables.quests import all_incidents, all_sequels, all_stories
from game.rules.career.engine import checks
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Happening
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State
from game.rules.career.quests import needs, outcomes

_HAVE_ONE = "You have one already."


def roll_event(tx: CareerTransition) -> None:
    """Roll for today's story or random event.

    None comes in a storm, in an empty cove, to a castaway, or on the first or last day.
    """
    state = tx.state
    place = "nassau" if state.in_nassau else "haven" if state.at_haven else "sea"
    if place == "sea" and (state.in_cove or state.weather is Weather.BAD):
        return
    if state.adrift_until is not None or state.day in (state.options.opening, LAST_DAY):
        return
    if state.options.stories:
        _roll_story(tx, place)
    elif tx.passes(checks.odds(state, "happening", in_port=state.docked)):
        fitting = {
            key: each.share
            for key, each in HAPPENINGS.items()
            if each.at == place and each.level <= state.captain.level
        }
        tx.update(scene=Happening(dice.roll_on_table(tx.chance, fitting)))


def _roll_story(tx: CareerTransition, place: str) -> None:
    """Roll for a story, which grows likelier each day. A sequel that is due comes first."""
    state = tx.state
    due = [key for key, day in state.sequels.items() if day <= state.day]
    due = [key for key in due if all_stories()[key].at in (place, "anywhere")]
    quiet = state.day - (state.options.opening if state.last_story is None else state.last_story)
    if not tx.passes(checks.odds(state, "story", quiet_days=quiet, a_sequel_is_due=bool(due))):
        return
    fresh = (key for key in all_stories() if key not in all_sequels())
    keys = [key for key in due if can_come(state, key, place)][:1]
    if keys := keys or [key for key in fresh if can_come(state, key, place)]:
        # Two dice have too few faces to draw fairly among so many.
        key = keys[tx.chance.pick([all_stories()[key].share for key in keys])]
        sequels = {other: day for other, day in state.sequels.items() if other != key}
        tx.update(scene=Happening(key), sequels=sequels, last_story=state.day)


def can_come(state: State, key: str, place: str) -> bool:
    """Return whether the story is new, fits the place and the captain, and offers a choice."""
    story = all_stories()[key]
    if key in state.told or story.at not in (place, "anywhere"):
        return False
    if needs.why_unmet(state, story.needs):
        return False
    return sum(not it.barred and it.gold <= state.gold for it in _actions(state, key)) > 1


def choice_of(state: State, action: Action) -> Choice:
    """Return the choice that the action makes in the scene, with its gold as it stands."""
    return _choice(state, scene_of(state, Happening).key, action.what)


def _choice(state: State, key: str, name: str) -> Choice:
    choice = all_incidents()[key].choices[name]
    if key not in all_stories():
        return choice
    return replace(
        choice,
        cost=outcomes.wares_at_stake(state, choice.cost),
        won=outcomes.at_stake(state, choice.won),
        lost=choice.lost and outcomes.at_stake(state, choice.lost),
    )


def choice_odds(state: State, choice: Choice) -> Odds | None:
    """Return the odds of a choice, or None if it needs no roll."""
    if not choice.chance:
        return None
    check = replace(CHOICE_CHECK, base=choice.chance, reasons=choice.helps)
    return checks.odds_for_check(state, "choice", check, False, {})


def _actions(state: State, key: str) -> Iterator[Action]:
    for name, choice in all_incidents()[key].choices.items():
        if choice.needs.after and not needs.memory(state, choice.needs):
            continue
        gold = choice.cost.get(Ware.GOLD, 0)
        gold = outcomes.stakes(state, gold) if key in all_stories() else gold
        barred = needs.why_unmet(state, choice.needs) or _why_barred(state, choice)
        if key in all_stories() and _is_hired_in_vain(state, choice):
            barred = barred or _HAVE_ONE
        yield Action("choose", name, gold=gold, days=choice.won.day, barred=barred)


def _is_hired_in_vain(state: State, choice: Choice) -> bool:
    """Return whether it brings a specialist whom he has, and neither men nor a sequel."""
    won = choice.won
    return bool(specialists.find(state, won.specialist)) and not (won.crew or won.then)


def _why_barred(state: State, choice: Choice) -> str:
    if not choice.cost:
        return ""
    cost = Store(choice.cost).without([Ware.GOLD])
    short = any(state.ship.store[ware] < count for ware, count in cost.wares.items())
    enrolled = specialists.find(state, choice.won.specialist)
    wasted = choice.won.specialist and len(state.specialists) == len(Trade)
    no_room = any(state.ship.room_for(ware) == 0 for ware in choice.won.wares)
    return first_reason(
        (short, f"It takes {cost}."),
        (no_room, "She has no room for it."),
        (enrolled, _HAVE_ONE),
        (wasted, "You have a man of every trade."),
    )


def _offers(state: State) -> Iterator[Action]:
    return _actions(state, scene_of(state, Happening).key)


def _choose(tx: CareerTransition, action: Action) -> None:
    key, choice = scene_of(tx.state, Happening).key, choice_of(tx.state, action)
    tx.stow({ware: -count for ware, count in choice.cost.items() if ware is not Ware.GOLD})
    check = choice_odds(tx.state, choice)
    outcome = choice.lost if check and not tx.passes(check) else choice.won
    assert outcome
    result = "won" if outcome is choice.won else "lost"
    tx.update(scene=None)
    if key in all_stories():
        tx.update(told=tx.state.told | {key: (action.what, result)})
    tx.log("happened", words=(key, action.what, result))
    outcomes.apply(tx, outcome)


ACTIONS = ActionGroup(_offers, {"choose": _choose})
