"""Builds a fleet by drafting one at random, and keeping each redrafted part that improves it."""

from collections.abc import Collection
from functools import cache
from math import inf
from statistics import fmean

from game.bots.skirmish.weights import WEIGHTS, Style, Weights
from game.core.chance import Chance
from game.core.grid import Square
from game.rules.naval import gunnery, sailing
from game.rules.naval.cards import TABLES, Ability, Crew, Length, ShipCard
from game.rules.naval.fleets import CrewedShip, Fleet, why_not_aboard
from game.rules.naval.roster import CREW
from game.rules.naval.ships import Ship
from game.rules.skirmish import muster
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import State

_PLAIN = Style()
_SPEED = {die: fmean(faces) for die, faces in TABLES.faces.items()}
_FIGHTING = ("hits", "mobile_hits", "fast_hits", "long_hits")
_TRADING = ("room", "fast_room", "explorer_room")
_COUNTED = {
    Ability.CAPTAIN, Ability.EXPLORER, Ability.HELMSMAN, Ability.MARKSMEN, Ability.GUN_DRILL,
    Ability.CANNONEER, Ability.MUSKETEER, Ability.CHAIN_SHOT, Ability.HOMING, Ability.OUTRUNNER,
}  # fmt: skip


def best_fleet(
    state: State,
    begun: Fleet,
    drafts: int,
    chance: Chance,
    style: Style = _PLAIN,
    weights: Weights = WEIGHTS,
) -> Fleet:
    """Return the best of that many drafts that extend `begun`.

    It avoids rivals' ships, as two of a name are confusing.
    """
    options, rivals = state.waters.options, {ship.name for ship in state.ships}
    cards, crew = muster.ship_cards(options).values(), muster.crew_cards(options).values()
    roster = [card for card in cards if card.name not in rivals]
    if not any(card.cost <= options.points for card in roster):
        roster = list(cards)
    points = options.points if options.full else inf
    most_ships = state.waters.most_ships if options.full else muster.PICKED_SHIPS
    # Holds count for most in the quick start, so a fleet that will not fight is valued as there.
    worth = dict(weights.fleets[kind_of_game(options) if style.fights else "quick"])
    for names, wanted in ((_FIGHTING, style.fights), (_TRADING, style.explores)):
        worth |= {name: worth.get(name, 0) * wanted for name in names}

    @cache
    def score(ship: CrewedShip) -> float:
        return sum(worth.get(name, 0) * n for name, n in traits(ship, options).items())

    best = draft(begun, points, most_ships, chance, roster, crew)
    for _ in range(drafts - 1):
        fleet = draft(_thinned(best, begun, chance), points, most_ships, chance, roster, crew)
        best = max(best, fleet, key=lambda each: sum(map(score, each.ships)))
    return best


def kind_of_game(options: Options) -> str:
    """Return the name of the weights that value a ship under those options."""
    if not options.full:
        return "quick"
    return "free_captains" if options.free_captains else "full"


def _thinned(fleet: Fleet, begun: Fleet, chance: Chance) -> Fleet:
    """Return the fleet without up to two ships, and without the crew of one that is left."""
    kept = len(begun.ships)
    ships = list(fleet.ships[kept:])
    for _ in range(min(len(ships), chance.pick([2, 3, 2]))):
        ships.pop(chance.pick([1] * len(ships)))
    if not ships:
        return begun
    if chance.pick([1, 1]):
        ships.append(CrewedShip(ships.pop(chance.pick([1] * len(ships))).card))
    return Fleet(fleet.name, (*fleet.ships[:kept], *ships))


def draft(
    fleet: Fleet,
    points: float,
    most_ships: int,
    chance: Chance,
    roster: Collection[ShipCard],
    crew: Collection[Crew] = CREW.values(),
) -> Fleet:
    """Return `fleet` with random ships and crew added until no more fit.

    Crew join the newest ship.
    """
    while True:
        points_left, names = points - fleet.cost, {ship.card.name for ship in fleet.ships}
        cards = [card for card in roster if card.cost <= points_left and card.name not in names]
        if len(fleet.ships) >= most_ships:
            cards = []
        hires = [] if cards and chance.pick([1, 1]) else _hires(fleet, points_left, crew)
        if hires:
            fleet = fleet.with_crew(-1, (*fleet.ships[-1].crew, chance.choice(hires)))
        elif cards:
            fleet = fleet.with_ship(chance.choice(cards))
        else:
            return fleet


def _hires(fleet: Fleet, points_left: float, crew: Collection[Crew]) -> list[Crew]:
    """Return those who could join the newest ship with a new skill, and leave room for a coin."""
    if not fleet.ships:
        return []
    ship = fleet.ships[-1]
    skills = {ship.card.ability, *(skill for person in ship.crew for skill in person.abilities)}
    serving = {person.name for each in fleet.ships for person in each.crew if person.flag}
    return [
        person
        for person in crew
        if person.cost <= points_left
        and person.flag in (None, ship.card.flag)
        and person.name not in serving
        and person.abilities[0] not in skills
        and not why_not_aboard(ship.card, (*ship.crew, person), cargo=1)
    ]


def traits(crewed: CrewedShip, options: Options) -> dict[str, float]:
    """Return the numbers that a ship's worth is fitted to."""
    card = crewed.card
    ship = Ship(0, 0, card, Square(0, 0), 0, tuple(range(len(card.guns))), crewed.crew)
    dice, room = sailing.dice(ship), min(ship.room, 5)
    one_way = ship.bonus(Ability.HOMING) + ship.bonus(Ability.OUTRUNNER)
    speed = sum(_SPEED[die] + one_way / 2 for die in dice) / 5
    aim = ship.bonus(Ability.MARKSMEN) + ship.bonus(Ability.GUN_DRILL)
    chances = [(gunnery.chance_to_beat(max(1, g.rank - aim)), g.length) for g in ship.guns.values()]
    hits = sum(chance for chance, _ in chances) + 0.45 * ship.has(Ability.CANNONEER)
    hits *= 1.6 if ship.has(Ability.CHAIN_SHOT) else 1
    mobile = not options.full or options.free_captains or ship.has(Ability.CAPTAIN)
    return {
        "ship": 1,
        "masts": ship.masts,
        "speed": speed,
        "hits": hits,
        "mobile_hits": hits * mobile,
        "fast_hits": hits * mobile * speed,
        "long_hits": sum(chance for chance, length in chances if length is Length.L) * mobile,
        "room": room,
        "fast_room": room * speed,
        "explorer_room": room * ship.has(Ability.EXPLORER),
        **{str(each): 1 for each in Ability if ship.has(each) and each not in _COUNTED},
    }
