"""Building a fleet: drafts some at random, and keeps the most promising."""

from collections.abc import Collection, Iterator
from statistics import fmean

from game.core.chance import Chance
from game.rules.naval import gunnery
from game.rules.naval.cards import TABLES, Ability, Length, ShipCard
from game.rules.naval.fleets import Commission, Fleet, why_not_aboard
from game.rules.naval.roster import CREW, SHIPS
from game.rules.skirmish.state import State

_SPEED = {die: fmean(faces) for die, faces in TABLES.faces.items()}


def best_fleet(state: State, begun: Fleet, drafts: int, chance: Chance) -> Fleet:
    """One that begins with `begun`. It takes no rival's ship, as two of a name are confusing."""
    options, rivals = state.waters.options, {ship.name for ship in state.ships}
    roster = [card for card in SHIPS.values() if card.name not in rivals]
    if not any(card.cost <= options.points for card in roster):
        roster = list(SHIPS.values())
    limits, captains = (options.points, state.waters.most_ships), options.free_captains
    fleets = [draft(begun, *limits, chance, roster) for _ in range(drafts)]
    return max(fleets, key=lambda fleet: sum(promise(ship, captains) for ship in fleet.ships))


def draft(
    fleet: Fleet, points: int, most_ships: int, chance: Chance, roster: Collection[ShipCard]
) -> Fleet:
    """Adds ships and crew at random, until no more can be afforded. Crew join the newest ship."""
    while True:
        purse, names = points - fleet.cost, {ship.card.name for ship in fleet.ships}
        cards = [card for card in roster if card.cost <= purse and card.name not in names]
        if len(fleet.ships) == most_ships:
            cards = []
        hires = list(_hires(fleet, purse))
        if hires and (not cards or chance.pick([1, 1])):
            fleet = chance.choice(hires)
        elif cards:
            fleet = fleet.with_ship(chance.choice(cards))
        else:
            return fleet


def _hires(fleet: Fleet, purse: int) -> Iterator[Fleet]:
    if not fleet.ships:
        return
    ship = fleet.ships[-1]
    skills = {ship.card.ability, *(skill for person in ship.crew for skill in person.abilities)}
    serving = {person.name for each in fleet.ships for person in each.crew if person.flag}
    for person in CREW.values():
        wanted = person.cost <= purse and person.name not in serving
        useful, crew = person.abilities[0] not in skills, (*ship.crew, person)
        if wanted and useful and not why_not_aboard(ship.card, crew, cargo=1):
            yield fleet.with_crew(len(fleet.ships) - 1, crew)


def promise(ship: Commission, captain: bool) -> float:
    """Gold is won by hold and speed, and kept or taken by guns."""
    card = ship.card
    skills = {skill for person in ship.crew for skill in person.abilities}
    speed = sum(_SPEED[die] for die in card.speed) + _SPEED[Length.S] * (Ability.HELMSMAN in skills)
    hits = sum(gunnery.chance_to_beat(gun.rank) for gun in card.guns)
    hits += 0.4 * len(skills & {Ability.CANNONEER, Ability.MUSKETEER, Ability.MARKSMEN})
    carrying = min(ship.room, 4) ** 0.7 * speed * (1.35 if Ability.EXPLORER in skills else 1)
    fighting = hits * speed**0.5 * (2.2 if captain or Ability.CAPTAIN in skills else 0.6)
    return float(0.5 * carrying + fighting + 0.3 * card.cost + 0.2 * len(skills))
