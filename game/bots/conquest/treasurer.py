"""Spending: ships and their crews, armies ashore and aboard, and forts."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import ceil

from game.bots.conquest.appraisal import FAR, Appraisal
from game.bots.conquest.voyages import Voyages
from game.core.chance import Seeded
from game.rules.conquest import battles, market, transport
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Phase, aboard, fort_units
from game.rules.naval import gunnery
from game.rules.naval.cards import TABLES, Ability, Length, ShipCard
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.roster import CREW, SHIPS

_HANDS = ("captain", "helmsman", "explorer")
_PASSAGE = 11  # squares, one way
_PAYBACK = 7  # rounds that a new ship needs to earn her price
_NEST_EGG = 18  # the most gold that it keeps for want of a ship to fill
_NAMESAKE = 0.7  # it shuns a rival's ship, as two of a name are confusing
_LIFT = 0.15  # how much room for armies counts in a ship, when they stand idle
_SHADES = (1,) * 16
_CHEAP_SHIP = 6


@cache
def outfit(card: ShipCard) -> tuple[tuple[str, ...], float, float]:
    """The crew that suit her, and what she is then good for a point: carrying, and fighting."""

    def rated(crew: tuple[str, ...]) -> tuple[tuple[str, ...], float, float]:
        speed = sum(TABLES.steady[die] for die in card.speed)
        speed += TABLES.steady[Length.S] * ("helmsman" in crew) + (card.ability is Ability.SWIFT)
        turns = 2 * (_PASSAGE / speed + 0.4) + ("explorer" not in crew)
        room, cost = card.hold - len(crew), card.cost + sum(CREW[name].cost for name in crew)
        hits = sum(gunnery.chance_to_beat(gun.rank) for gun in card.guns)
        carrying = (min(room, 4) + min(room, card.cost // ARMY.cost) / 2) / turns
        return crew, carrying / (cost + 3), hits * speed**0.5 * ("captain" in crew) / cost / 4

    crews = (crew for size in range(len(_HANDS) + 1) for crew in combinations(_HANDS, size))
    fitting = (c for c in crews if not why_not_aboard(card, [CREW[name] for name in c], 2))
    return max(
        map(rated, fitting), key=lambda found: found[1] + 0.3 * found[2] * (len(card.guns) > 2)
    )


def purchase(of: Appraisal, offers: Sequence[Decree], whim: Seeded) -> Decree | None:
    state, harbour = of.state, of.state.harbour(of.seat)
    if harbour is None:
        return None
    ashore = Decree(Deed.RECRUIT) if Decree(Deed.RECRUIT) in offers else None
    if hire := _crew(of, offers):
        return hire
    if state.phase is Phase.BUYING:
        if not _stranded(of) and (fort := _fort(of, offers)):
            return fort
        if ashore and state.holdings[harbour].armies < of.garrison(harbour):
            return ashore
    if _wants_ship(of):
        ship = _ship(of, offers, whim)
        if ship or (state.round and _on_foot(of, harbour) < of.doctrine.thrift):
            return ship  # or it saves up for her
    if of.rounds_left < 1 and state.phase is Phase.BUYING:
        return ashore
    # Gold that is kept can go aboard as armies with no delay. An army ashore has to be loaded.
    rich = state.gold(of.seat) > _NEST_EGG and of.backlog < 1
    useful = not (of.is_idle(harbour) or of.waiting(harbour)) or rich or not state.round
    return _marine(of, offers, harbour) or (ashore if useful else None)


def _crew(of: Appraisal, offers: Sequence[Decree]) -> Decree | None:
    for number in of.state.campaign.launched:
        ship = of.state.afloat[number]
        for name in outfit(ship.card)[0]:
            hire = Decree(Deed.HIRE, square=ship.square, detail=name)
            if not ship.has(Ability(name)) and hire in offers:
                return hire
    return None


def _wants_ship(of: Appraisal) -> bool:
    state, doctrine = of.state, of.doctrine
    ships = sum(not ship.derelict for ship in of.fleet)
    if state.phase is Phase.MUSTER:
        return bool(market.owed_to_ships(state)) or _budget(of) > 0
    wanted = min(doctrine.fleet, 2 + state.round / doctrine.fleet_pace)
    return _stranded(of) or (of.rounds_left >= _PAYBACK and ships + 1 <= wanted)


def _stranded(of: Appraisal) -> bool:
    """Whether it has more idle armies than ships to carry them."""
    ships = sum(not ship.derelict for ship in of.fleet)
    return of.idle_armies > 3 + ships and of.rounds_left > 3 and ships < 3 * of.doctrine.fleet


def _budget(of: Appraisal) -> float:
    """For ships and their crews."""
    state = of.state
    kept = state.waters.options.points * (1 - of.doctrine.first_ships / 20) * (not state.round)
    return state.gold(of.seat) - kept


def _on_foot(of: Appraisal, harbour: int) -> float:
    """What one more army there would be worth."""
    waiting = max(0, of.state.holdings[harbour].armies - of.garrison(harbour))
    return of.pull[harbour] / (1 + 0.3 * waiting)


def _ship(of: Appraisal, offers: Sequence[Decree], whim: Seeded) -> Decree | None:
    """Some are chosen for her guns. It waits rather than take a much poorer one."""
    state, gold = of.state, _budget(of)
    owned = {ship.name for ship in of.fleet}
    rivals = {ship.name for ship in state.ships}
    lift = _LIFT * _stranded(of) * (1 + of.backlog)
    share, ships = of.doctrine.gunboats, len(of.fleet)
    fighting = 1.0 if int(share * (ships + 1)) > int(share * ships) else 0.1
    merits = {}
    for name, card in SHIPS.items():
        crew, carrying, guns = outfit(card)
        if card.name not in owned:
            waver = 1 + of.doctrine.whim * whim.pick(_SHADES) / len(_SHADES)
            waver *= _NAMESAKE if card.name in rivals else 1
            cost = card.cost + sum(CREW[hand].cost for hand in crew)
            troops = min(card.hold - len(crew), card.cost // ARMY.cost) ** 1.5
            merits[name] = (carrying + fighting * guns + lift * troops / cost) * waver, cost
    affordable = [o for o in offers if o.verb is Deed.BUY and merits[o.detail][1] <= gold]
    if state.phase is Phase.MUSTER and (owed := market.owed_to_ships(state)):
        # One that leaves a little still owing would force a second, at the price of two armies.
        def fits(name: str) -> bool:
            short = owed - SHIPS[name].cost
            return short <= 0 or gold - merits[name][1] >= max(short, _CHEAP_SHIP)

        buys = [offer for offer in offers if offer.verb is Deed.BUY]
        cheapest = sorted(buys, key=lambda offer: SHIPS[offer.detail].cost)[:1]
        affordable = [offer for offer in affordable if fits(offer.detail)] or cheapest
    best = max(affordable, key=lambda offer: merits[offer.detail], default=None)
    good = best and merits[best.detail][0] > 0.85 * max(merits.values())[0]
    return best if good or state.phase is Phase.MUSTER else None


def _marine(of: Appraisal, offers: Sequence[Decree], harbour: int) -> Decree | None:
    """An army goes aboard if it would do more overseas than on foot, and gold is still fetched."""
    best, choice = _on_foot(of, harbour) / of.doctrine.wanderlust, None
    for offer in offers:
        if offer.verb is Deed.RECRUIT and offer.square:
            ship = of.state.on[offer.square]
            most = aboard(ship) + transport.room_for_armies(ship)
            if ship.masts and (
                aboard(ship) or of.state.gold(of.seat) >= 2 * ARMY.cost or of.state.round < 8
            ):
                voyages = Voyages(of, ship)
                last = not any(s.masts and not aboard(s) for s in of.fleet if s.id != ship.id)
                forgone = voyages.takings() * (last and not aboard(ship))
                worth = (voyages.prospect(most) - forgone) / most * (1 + 0.5 * aboard(ship))
                if worth > best:
                    best, choice = worth, offer
    return choice


def _fort(of: Appraisal, offers: Sequence[Decree]) -> Decree | None:
    """Where it would most cut the chance of a loss, or its guns have ships to fire on."""
    state, best, choice = of.state, 0.0, None
    for offer in offers:
        if offer.verb is Deed.BUILD and offer.square:
            land, card = offer.land.number, market.fort_card(offer)
            armies, threat = state.holdings[land].armies, ceil(of.threat[land])
            risks = [
                battles.odds(threat, armies, walls).wins
                for walls in (0, fort_units(len(card.guns)))
            ]
            near = sum(of.miles(land).get(ship.square, FAR) < 5 for ship in of.enemies)
            worth = (risks[0] - risks[1]) * of.worth[land] * 0.7 + min(near, 2) * len(card.guns) / 4
            if (gain := worth * of.doctrine.masonry - card.cost) > best:
                best, choice = gain, offer
    return choice
