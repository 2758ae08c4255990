"""The sea in plain words: the log, captions, and what an action would do."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from game.core.events import Event
from game.core.wording import counted, slug
from game.rules.naval import choices, contact, gunnery, sailing
from game.rules.naval import events as told
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.events import Mark, Trial
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship, Shore

_TRIALS = {  # failed, and passed
    Trial.REEF: ("strikes the reef", "clears the reef"),
    Trial.SARGASSO: ("is tangled in weed", "slips through the weed"),
    Trial.UNTANGLE: ("is still tangled", "works free of the weed"),
    Trial.SCUTTLE: ("fails to scuttle", "is scuttled"),
}


def percent(share: float) -> str:
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def entry(event: told.ShipEvent, name: Callable[[int], str]) -> tuple[str, bool] | None:
    """Its line in the log, and whether that is grave."""
    she = name(event.ship)
    match event:
        case told.Sailed(to=to):
            return f"{she} sails to {to}", False
        case told.Fired(_, target, shots):
            hits = sum(shot.mark is not Mark.MISS for shot in shots)
            return f"{she} fires at {name(target)}: {hits} of {len(shots)} hit", False
        case told.MastsFell(_, masts, left):
            loss = f"loses {counted(len(masts), 'mast')}" if left else "is dismasted"
            return f"{she} {loss}", not left
        case told.Sank(_, lost):
            return f"{she} sinks{f' with {sum(lost)} gold' if lost else ''}", True
        case told.Tried(target=int(target)):
            return f"{she} rams {name(target)}", False
        case told.Tried(_, trial):
            return f"{she} {_TRIALS[trial][event.passed]}", False
        case told.Boarded(_, _, _, (ours, theirs)):
            outcome = "ties" if ours == theirs else "wins" if ours > theirs else "loses"
            return f"{she} boards and {outcome}, {ours} to {theirs}", False
        case told.CrewDied(_, person):
            return f"{person} is killed", True
        case told.CrewMoved(_, person, aboard):
            return f"{person} {'comes aboard' if aboard else 'goes ashore'}", False
        case told.Drew(_, _, coins):
            return f"{she} draws {counted(coins, 'coin') if coins else 'no coins'}", False
        case told.Looted(_, _, coins):
            return f"{she} seizes {counted(coins, 'coin')}", True
        case told.Found(_, treasure):
            return f"{she} finds {treasure.name}", False
        case told.Spent(_, treasure):
            return f"{treasure.name} is spent", False
        case told.Unloaded(_, _, worth):
            return f"{she} lands {sum(worth)} gold", True
        case told.TookInTow(_, tow, owner):
            captured = owner is not None
            return f"{she} {'takes' if captured else 'tows'} {name(tow)}", captured
    deeds = {
        told.Explored: "sends boats ashore",
        told.Repaired: "is repaired",
        told.BrokeFree: "breaks free",
        told.DroppedTow: "drops her tow",
    }
    return (f"{she} {deeds[type(event)]}", False) if type(event) in deeds else None


def namesakes(sea: Sea) -> set[str]:
    """The names that several ships have borne. Only within one fleet must they differ."""
    borne = Counter(ship.name for ship in (*sea.ships, *sea.wrecks))
    return {name for name, ships in borne.items() if ships > 1}


def with_owner(line: str, event: told.ShipEvent, name: str, owner: str) -> str:
    """A shot's line has no room for it, and keeps to its colour."""
    fits = line.startswith(name) and not isinstance(event, told.Fired)
    return f"{owner}'s {line}" if fits else line


def caption(event: Event) -> str:
    """What is written over the ship as it happens."""
    match event:
        case told.Found(_, treasure):
            return f"Found: {treasure.name}"
        case told.CrewDied(_, person):
            return f"{person} is killed"
        case told.TookInTow(captured_from=int()):
            return "A prize!"
        case told.Fired(shots=shots) if any(shot.mark is Mark.TURNED for shot in shots):
            return "A hit is turned aside"
        case told.Tried(trial=Trial.SARGASSO) if not event.passed:
            return "Tangled!"
        case told.Repaired():
            return "Repaired"
        case told.Explored():
            return "Coins come at the round's end"
    return ""


def plight(sea: Sea, ship: Ship) -> str:
    """What most needs saying about her, in a word or two."""
    states = (
        (sea.tug_of(ship), "in tow"),
        (ship.derelict, "derelict"),
        (ship.tangled, "tangled"),
        (ship.pinned is not None, "pinned"),
        (ship.id in sea.drawing, "drawing coins"),
        (sea.must_leave(ship), "must leave"),
        (ship.tow is not None, "towing"),
        (sea.in_fog(ship), "hidden in fog"),
    )
    return next((words for holds, words in states if holds), "")


def volley_of(sea: Sea, action: Action) -> tuple[gunnery.Volley, list[Ability]]:
    """The guns that a legal shot would fire, and what changes their rolls."""
    ship, target = _ships(sea, action)
    far = dict(gunnery.targets(sea, ship))[target]
    guns = gunnery.volley(sea, ship, target, far)
    if action.detail:
        guns = gunnery.only(guns, int(action.detail) - 1)
    return guns, gunnery.modifiers(sea, ship, target, far)


def shot_odds(guns: gunnery.Volley, modifiers: list[Ability]) -> str:
    outcomes = gunnery.outcomes(guns)
    parts = [f"{percent(1 - outcomes[0])} to {'hit' if guns.masts else 'sink her'}"]
    if guns.masts and (crippled := sum(outcomes[-2:])):
        parts.append(f"{percent(crippled)} to dismast")
    if guns.masts and outcomes[-1]:
        parts.append(f"{percent(outcomes[-1])} to sink")
    named = ", ".join(f"{ability.label.lower()} {ability.bonus:+}" for ability in modifiers)
    return ", ".join(parts) + (f" ({named})." if named else ".")


def label(sea: Sea, action: Action) -> str:
    """For its button."""
    ship, other = _ships(sea, action)
    match action.verb:
        case Verb.MOVE:
            return "Steer" if sea.options.steady_wind else "Roll"
        case Verb.FIRE if action.detail:
            mast = int(action.detail) - 1
            return f"Fire {'musket' if mast == ship.musket else ship.guns[mast]} at {other.name}"
        case Verb.FIRE:
            return f"Fire at {other.name}"
        case Verb.TOW:
            return f"Tow {other.name}"
        case Verb.LOSE:
            return f"Lose {ship.guns[int(action.detail) - 1]}"
        case Verb.USE | Verb.LAND | Verb.EMBARK | Verb.KILL:
            crew = (*ship.crew, *other.crew, *sea.ashore[ship.seat])
            names = [*(each.name for each in ship.treasures), *(each.name for each in crew)]
            name = next(name for name in names if slug(name) == action.detail)
            return f"{action.verb.capitalize()} {name}"
    short = {Verb.HOLD: "Skip die", Verb.FREE: "Get free", Verb.DROP: "Drop tow"}
    return (short | {Verb.LOOT: "Take coin"}).get(action.verb, action.verb.capitalize())


def short_label(sea: Sea, action: Action) -> str:
    """For a button on the panel."""
    return {Verb.TOW: "Tow", Verb.USE: "Treasure"}.get(action.verb) or label(sea, action)


def meaning(sea: Sea, action: Action) -> str:
    """What it would do, with the odds."""
    ship, other = _ships(sea, action)
    match action.verb:
        case Verb.FIRE:
            guns, modifiers = volley_of(sea, action)
            return f"{counted(len(guns.aims), 'gun')}: {shot_odds(guns, modifiers)}"
        case Verb.RAM:
            fells = percent(gunnery.chance_to_beat(contact.ram_beat(ship, other)))
            pinned = (
                ""
                if ship.has(Ability.NIMBLE) or other.derelict
                else " Your ship is then stuck to her."
            )
            return f"Ram {other.name}: {fells} to fell a mast.{pinned} Either may board."
        case Verb.BOARD:
            wins, losses = map(percent, contact.boarding_odds(ship, other))
            return f"Board {other.name}: {wins} to win a coin or kill a crew, {losses} to lose."
        case Verb.TOW:
            prize = "She and her coins become yours. " if other.seat != ship.seat else ""
            return f"{prize}Tow her home{'' if ship.has(Ability.TUG) else ', at speed S'}."
        case Verb.EXPLORE:
            leaving = " She must leave next turn." * sea.must_leave(replace(ship, shore=Shore.DUE))
            when = "when this round ends" if sea.options.fair_shares else "now"
            return f"Draw up to {counted(ship.room, 'coin')} {when}.{leaving}"
        case Verb.FREE if ship.tangled:
            odds = percent(gunnery.chance_to_beat(sailing.untangle_beat(ship)))
            return f"{odds} to work out of the weed. It takes her action."
        case Verb.SCUTTLE:
            return f"{percent(gunnery.chance_to_beat(TABLES.scuttle))} to sink her, coins and all."
        case Verb.USE:
            treasure = next(each for each in ship.treasures if slug(each.name) == action.detail)
            return f"{treasure.name}: {treasure.text}"
        case Verb.KILL:
            person = next(each for each in other.crew if slug(each.name) == action.detail)
            skills = ", ".join(ability.label.lower() for ability in person.abilities)
            return f"{other.name} loses: {skills or f'one {person.name.lower()}'}."
        case Verb.MOVE if choices.bound_to_leave(sea, ship):
            return "Begin her move. She must leave the island."
    return {
        Verb.MOVE: "Begin her move, and then choose where each die takes her.",
        Verb.SAIL: f"Sail to {action.target}.",
        Verb.HOLD: "Stay here for this die, and go on to the next.",
        Verb.REPAIR: "Restore one mast. It takes her action.",
        Verb.FREE: "Back off from the ship she rammed. It takes her action.",
        Verb.DROP: "Cast off her tow, and sail at her own speed.",
        Verb.LAND: "Put ashore to wait at home, which frees a space in her hold.",
        Verb.EMBARK: "Taken aboard from home.",
        Verb.DONE: f"{ship.name} does no more this turn.",
        Verb.LOSE: "That mast falls, and its gun with it.",
        Verb.DECLINE: "Leave the other ship alone.",
        Verb.LOOT: "Draw from her hold, without looking.",
    }[action.verb]


def _ships(sea: Sea, action: Action) -> tuple[Ship, Ship]:
    """The ship that acts, and the one acted on. That is herself, if there is no other."""
    assert action.ship
    ship = sea.on[action.ship]
    return ship, sea.on.get(action.target or action.ship, ship)
