"""Words the log, the captions, and what an action would do."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Event
from game.core.wording import counted, slug
from game.rules.naval import choices, contact, gunnery, sailing, stacking
from game.rules.naval import events as ev
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.events import Mark, Trial
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship, Shore

_TRIALS = {  # failed, and passed
    Trial.REEF: ("{ship} strikes the reef", "{ship} clears the reef"),
    Trial.SARGASSO: ("{ship} is tangled in weed", "{ship} slips through the weed"),
    Trial.UNTANGLE: ("{ship} is still tangled", "{ship} works free of the weed"),
    Trial.SCUTTLE: ("{ship} fails to scuttle", "{ship} is scuttled"),
}


class DamageWords(NamedTuple):
    """Holds the lines that say what hits do, to a ship or to a battery."""

    part: str  # the noun that is counted
    is_crippled: str
    is_destroyed: str
    crippled_caption: str
    destroyed_caption: str
    odds_to_finish: str
    odds_to_cripple: str
    odds_to_destroy: str
    ram_may_harm: str
    ram_cannot_harm: str


_OF_A_SHIP = DamageWords(
    part="mast",
    is_crippled="{ship} is dismasted",
    is_destroyed="{ship} sinks",
    crippled_caption="Dismasted!",
    destroyed_caption="Sunk!",
    odds_to_finish="{chance} to sink her",
    odds_to_cripple="{chance} to dismast",
    odds_to_destroy="{chance} to sink",
    ram_may_harm="{chance} to fell a mast.",
    ram_cannot_harm="The ram can fell no mast.",
)
_OF_A_BATTERY = DamageWords(
    part="gun",
    is_crippled="{ship} is silenced",
    is_destroyed="{ship} is razed",
    crippled_caption="Silenced!",
    destroyed_caption="Razed!",
    odds_to_finish="{chance} to raze it",
    odds_to_cripple="{chance} to silence",
    odds_to_destroy="{chance} to raze",
    ram_may_harm="{chance} to knock out a gun.",
    ram_cannot_harm="The ram can knock out no gun.",
)


def damage_words(ship: Ship | None) -> DamageWords:
    return _OF_A_BATTERY if ship and ship.card.is_battery else _OF_A_SHIP


def percent(share: float) -> str:
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def entry(event: ev.ShipEvent, ships: Mapping[int, Ship]) -> tuple[str, bool] | None:
    """Return an event's line in the log and whether it is grave, or None if it has none."""
    subject, harm = ships[event.ship].name, damage_words(ships[event.ship])
    match event:
        case ev.Sailed(to=to):
            return f"{subject} sails to {to}", False
        case ev.Fired(_, target, shots):
            hits = sum(shot.mark in (Mark.HIT, Mark.SINKS) for shot in shots)
            return f"{subject} fires at {ships[target].name}: {hits} of {len(shots)} hit", False
        case ev.MastsFell(_, masts, left) if left:
            return f"{subject} loses {counted(len(masts), harm.part)}", False
        case ev.MastsFell():
            return harm.is_crippled.format(ship=subject), True
        case ev.Sank(_, lost) if lost:
            return f"{subject} sinks with {sum(lost)} gold", True
        case ev.Sank():
            return harm.is_destroyed.format(ship=subject), True
        case ev.Tried(target=int(target)):
            return f"{subject} rams {ships[target].name}", False
        case ev.Tried(_, trial):
            return _TRIALS[trial][event.passed].format(ship=subject), False
        case ev.Boarded(_, _, _, (ours, theirs)) if ours > theirs:
            return f"{subject} boards and wins, {ours} to {theirs}", False
        case ev.Boarded(_, _, _, (ours, theirs)) if ours < theirs:
            return f"{subject} boards and loses, {ours} to {theirs}", False
        case ev.Boarded(_, _, _, (ours, theirs)):
            return f"{subject} boards and ties, {ours} to {theirs}", False
        case ev.CrewDied(_, person):
            return f"{person} is killed aboard {subject}", True
        case ev.CrewMoved(_, person, aboard):
            return f"{person} comes aboard" if aboard else f"{person} goes ashore", False
        case ev.Drew(_, _, 0):
            return f"{subject} draws no coins", False
        case ev.Drew(_, _, coins):
            return f"{subject} draws {counted(coins, 'coin')}", False
        case ev.Looted(_, _, coins):
            return f"{subject} seizes {counted(coins, 'coin')}", True
        case ev.Found(_, treasure):
            return f"{subject} finds {treasure.name}", False
        case ev.Spent(_, treasure) if treasure.ability is Ability.CHARM:
            return f"{treasure.name} turns a hit aside", False
        case ev.Spent(_, treasure):
            return f"{treasure.name} is spent", False
        case ev.Salvaged(_, _, worth):
            return f"{sum(worth)} gold is salvaged from {subject}", True
        case ev.EarnedBounty(_, _, prize, gold):
            return f"{ships[prize].name} brings a bounty of {gold} gold", True
        case ev.TurnedUp(_, person):
            return f"{subject} has {person} aboard", False
        case ev.Unloaded(_, _, worth):
            return f"{subject} lands {sum(worth)} gold", True
        case ev.TookInTow(_, tow, None):
            return f"{subject} tows {ships[tow].name}", False
        case ev.TookInTow(_, tow):
            return f"{subject} takes {ships[tow].name}", True
    lines = {
        ev.Explored: f"{subject} sends boats ashore",
        ev.Repaired: f"{subject} is repaired",
        ev.BrokeFree: f"{subject} breaks free",
        ev.DroppedTow: f"{subject} drops her tow",
    }
    return (lines[type(event)], False) if type(event) in lines else None


def stout_oak_line(event: Event | None, following: Event | None) -> str:
    """Return the log's line about a hit that stout oak turned aside, if the event had one."""
    shots = event.shots if isinstance(event, ev.Fired) else ()
    charm = isinstance(following, ev.Spent) and following.treasure.ability is Ability.CHARM
    turned = sum(shot.mark is Mark.TURNED for shot in shots)
    return "Stout oak turns a hit aside" if turned > charm else ""


def doing(sea: Sea, event: Event | None) -> str:
    """Return what a ship is doing while an action that begins with this event is shown."""
    if not (isinstance(event, ev.ShipEvent) and event.ship in sea.afloat):
        return ""
    name = sea.afloat[event.ship].name
    match event:
        case ev.Rolled() | ev.Sailed():
            return f"{name} is under way."
        case ev.Fired():
            return f"{name} opens fire."
        case ev.Tried(trial=Trial.RAM):
            return f"{name} rams."
        case ev.Boarded():
            return f"{name} sends her boarders across."
    return ""


def namesakes(sea: Sea) -> set[str]:
    """Return the names that several ships have had. They need differ only within a fleet."""
    borne = Counter(ship.name for ship in (*sea.ships, *sea.wrecks))
    return {name for name, ships in borne.items() if ships > 1}


def with_owner(line: str, event: ev.ShipEvent, name: str, owner: str) -> str:
    """Put the owner before the ship's name, except in a shot's line, which has no room."""
    fits = line.startswith(name) and not isinstance(event, ev.Fired)
    return f"{owner}'s {line}" if fits else line


def caption(event: Event) -> str:
    """Return the words that appear beside the ship as an event happens, if any."""
    match event:
        case ev.Found(_, treasure):
            return f"Found: {treasure.name}"
        case ev.CrewDied(_, person):
            return f"{person} is killed"
        case ev.EarnedBounty():
            return "A bounty!"
        case ev.Salvaged():
            return "Salvaged"
        case ev.TurnedUp(_, person):
            return f"{person} is aboard!"
        case ev.TookInTow(captured_from=int()):
            return "A prize!"
        case ev.Tried(trial=Trial.SARGASSO) if not event.passed:
            return "Tangled!"
        case ev.Repaired():
            return "Repaired"
        case ev.Explored():
            return "Coins come at the round's end"
    return ""


def plight(sea: Sea, ship: Ship) -> str:
    """Return the most pressing thing about a ship's state, in a word or two."""
    states = (
        (sea.tug_of(ship), "in tow"),
        (ship.derelict, "silenced" if ship.card.is_battery else "derelict"),
        (ship.tangled, "tangled"),
        (ship.pinned is not None, "pinned"),
        (ship.id in sea.drawing, "drawing coins"),
        (sea.must_leave(ship), "must leave"),
        (ship.tow is not None, "towing"),
        (sea.in_fog(ship), "hidden in fog"),
    )
    return next((words for holds, words in states if holds), "")


def volley_of(sea: Sea, action: Action) -> tuple[gunnery.Volley, list[Ability]]:
    """Return the guns that a legal shot would fire, and the abilities that change their rolls."""
    ship, target = _ships(sea, action)
    far = dict(gunnery.targets(sea, ship))[target]
    guns = gunnery.volley(sea, ship, target, far)
    if action.detail:
        guns = gunnery.only(guns, int(action.detail) - 1)
    return guns, gunnery.modifiers(sea, ship, target, far)


def shot_odds(guns: gunnery.Volley, modifiers: list[Ability], target: Ship | None = None) -> str:
    outcomes, harm = gunnery.outcomes(guns), damage_words(target)
    first = "{chance} to hit" if guns.masts else harm.odds_to_finish
    parts = [first.format(chance=percent(1 - outcomes[0]))]
    if guns.masts and (crippled := sum(outcomes[-2:])):
        parts.append(harm.odds_to_cripple.format(chance=percent(crippled)))
    if guns.masts and outcomes[-1]:
        parts.append(harm.odds_to_destroy.format(chance=percent(outcomes[-1])))
    causes = [f"{ability.label.lower()} {ability.bonus:+}" for ability in modifiers]
    named = ", ".join([*causes, *["her first hit is turned aside"] * bool(guns.shields)])
    return ", ".join(parts) + (f" ({named})." if named else ".")


def ram_odds(ship: Ship, foe: Ship) -> str:
    """Return the chance that a ram fells a mast, and whether it pins the rammer."""
    chance = gunnery.chance_to_beat(contact.ram_beat(ship, foe))
    harm = damage_words(foe)
    fells = harm.ram_may_harm.format(chance=percent(chance)) if chance else harm.ram_cannot_harm
    free = ship.has(Ability.NIMBLE) or foe.derelict
    return f"{fells} You are not pinned." if free else f"{fells} You are then pinned to her."


def boarding_odds(ship: Ship, foe: Ship) -> str:
    """Return the chances of a boarding, with only the spoils that each side could take."""
    wins, losses = map(percent, contact.boarding_odds(ship, foe))
    coins = contact.coins_won(ship, foe)
    gains = {
        (True, True): f"{wins} to take {counted(coins, 'coin')} or kill a crew",
        (True, False): f"{wins} to take {counted(coins, 'coin')}",
        (False, True): f"{wins} to kill a crew",
        (False, False): f"{wins} to win nothing",
    }[bool(coins), bool(foe.crew)]
    risk = f"{losses} to lose" if contact.has_spoils(foe, ship) else "and nothing to lose"
    return f"{gains}, {risk}."


def distinct_name(sea: Sea, ship: Ship) -> str:
    """Return the ship's name, with her square if another fleet has a ship of that name."""
    twins = sum(other.name == ship.name for other in sea.ships) > 1
    return f"{ship.name} ({ship.square})" if twins else ship.name


def face_down_abilities(ship: Ship) -> set[Ability]:
    """Return the abilities that the ship has only from crew who are face down."""
    shown = replace(ship, crew=tuple(person for person in ship.crew if not person.face_down))
    return {each for each in ship.abilities - shown.abilities if each}


def face_down_place(sea: Sea, action: Action) -> int | None:
    """Return the place among the ship's crew, from 1, of a face-down person whom it would land."""
    crew = _ships(sea, action)[0].crew if action.verb is Verb.LAND else ()
    places = (n for n, p in enumerate(crew, 1) if p.face_down and slug(p.name) == action.detail)
    return next(places, None)


def label(sea: Sea, action: Action, *, secret: bool = False) -> str:
    """Return the label of an action's button. With `secret`, it names no face-down crew."""
    ship, other = _ships(sea, action)
    target = distinct_name(sea, other)
    match action.verb:
        case Verb.MOVE:
            return "Steer" if sea.options.steady_wind else "Roll"
        case Verb.FIRE if action.detail:
            mast = int(action.detail) - 1
            hidden = secret and Ability.MUSKETEER in face_down_abilities(ship)
            gun = "musket" if mast == ship.musket and not hidden else ship.guns[mast]
            return f"Fire {gun} at {target}"
        case Verb.FIRE:
            return f"Fire at {target}"
        case Verb.TOW:
            return f"Tow {target}"
        case Verb.LOSE:
            return f"Lose {ship.guns[int(action.detail) - 1]}"
        case Verb.LAND if secret and (place := face_down_place(sea, action)):
            return f"Land face-down crew {place}"
        case Verb.USE | Verb.LAND | Verb.EMBARK | Verb.KILL:
            crew = (*ship.crew, *other.crew, *sea.ashore[ship.seat])
            names = [*(each.name for each in ship.treasures), *(each.name for each in crew)]
            name = next(name for name in names if slug(name) == action.detail)
            return f"{action.verb.capitalize()} {name}"
    short = {Verb.HOLD: "Skip die", Verb.FREE: "Get free", Verb.DROP: "Drop tow"}
    return (short | {Verb.LOOT: "Take coin"}).get(action.verb, action.verb.capitalize())


def short_label(sea: Sea, action: Action) -> str:
    """Return a label that is short enough for a button on the panel."""
    short = {Verb.TOW: "Tow", Verb.USE: "Treasure", Verb.FIRE: "Fire"}
    return short.get(action.verb) or label(sea, action)


def meaning(sea: Sea, action: Action, *, secret: bool = False) -> str:
    """Describe what an action would do, with its odds. `secret` omits face-down abilities."""
    ship, other = _ships(sea, action)
    match action.verb:
        case Verb.FIRE:
            guns, modifiers = volley_of(sea, action)
            if secret:
                modifiers = [each for each in modifiers if each not in face_down_abilities(ship)]
            odds = shot_odds(guns, modifiers, other)
            return f"{counted(len(guns.aims), 'gun')} at {other.name}: {odds}"
        case Verb.RAM:
            answer = " She may board you." * contact.has_spoils(other, ship)
            return f"Ram {other.name}: {ram_odds(ship, other)}{answer}"
        case Verb.BOARD:
            return f"Board {other.name}: {boarding_odds(ship, other)}"
        case Verb.TOW:
            prize = "She and her coins become yours. " if other.seat != ship.seat else ""
            tow = "Tow her home." if ship.has(Ability.TUG) else "Tow her home, at speed S."
            return prize + tow
        case Verb.EXPLORE:
            leaving = " She must leave next turn." * sea.must_leave(replace(ship, shore=Shore.DUE))
            coins = counted(ship.room, "coin")
            if sea.options.fair_shares:
                return f"Draw up to {coins} when this round ends.{leaving}"
            return f"Draw up to {coins} now.{leaving}"
        case Verb.FREE if ship.tangled:
            odds = percent(gunnery.chance_to_beat(sailing.untangle_beat(ship)))
            return f"{odds} to work out of the weed. It takes her action."
        case Verb.LOSE if ship.card.is_battery:
            return "That gun is silenced."
        case Verb.SCUTTLE:
            return f"{percent(gunnery.chance_to_beat(TABLES.scuttle))} to sink her, coins and all."
        case Verb.USE:
            treasure = next(each for each in ship.treasures if slug(each.name) == action.detail)
            return f"{treasure.name}: {treasure.text}"
        case Verb.KILL:
            person = next(each for each in other.crew if slug(each.name) == action.detail)
            lost = stacking.lost_with(other, person, free_captains=sea.options.free_captains)
            if not (lost or person.passenger):
                return f"{other.name} loses no ability that she needs {person.name} for."
            skills = ", ".join(ability.label.lower() for ability in lost)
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
        Verb.DONE: f"Press Done when {ship.name} is to do no more this turn.",
        Verb.LOSE: "That mast falls, and its gun with it. Her movement mast always falls last.",
        Verb.DECLINE: "Leave the other ship alone.",
        Verb.LOOT: "Draw from her hold, without looking.",
    }[action.verb]


def _ships(sea: Sea, action: Action) -> tuple[Ship, Ship]:
    """Return the ship that acts and her target, which is the same ship if there is none."""
    assert action.ship
    ship = sea.on[action.ship]
    return ship, sea.on.get(action.target or action.ship, ship)
