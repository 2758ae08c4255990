"""Works out what a won mission of Spanish Main does to the player's fleet."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.fleet import NUMBERS, Hand, KeptShip, as_fleet, with_own_name
from game.core.board import Board
from game.core.match import AnyMatch
from game.core.wording import slug
from game.missions import mission_of
from game.rules.naval.cards import Crew
from game.rules.skirmish import endings, scenario
from game.rules.skirmish.state import State


class Naming(NamedTuple):
    ship: str
    before: Hand
    after: Hand


class Spoils(NamedTuple):
    ships: tuple[KeptShip, ...] = ()  # the whole fleet afterwards
    loot: int = 0  # the gold that was banked
    lost: tuple[KeptShip, ...] = ()
    fallen: tuple[Hand, ...] = ()  # killed aboard ships that came home
    gained: tuple[KeptShip, ...] = ()
    sold: tuple[KeptShip, ...] = ()  # prizes for which the fleet had no room
    named: tuple[Naming, ...] = ()

    @property
    def gold(self) -> int:
        return self.loot + sum(ship.sale_price for ship in self.sold)


def sailing(ships: Sequence[KeptShip], board: Board) -> list[KeptShip]:
    """Return the ships that sail in that mission. Its own stock ships fill any berths left."""
    berths = len(scenario.stock_ships(board)) if board.mode == "skirmish" else 0
    return [ship for ship in ships if not ship.in_port][: min(berths, NUMBERS.most_ships)]


def of(match: AnyMatch, ships: Sequence[KeptShip], reserved: Sequence[str]) -> Spoils:
    """Return the spoils of a mission that those ships, or some of them, have won."""
    state = match.view(0)
    if not isinstance(state, State):
        return Spoils(tuple(ships))
    sailed = sailing(ships, match.board)
    ids = {sailed[n].name: id for id, n in scenario.berths(match.board, as_fleet(sailed)).items()}
    beaten = _is_beaten(state)  # which gives back any ship that the enemy had taken
    ours = {ship.id: ship for ship in state.ships if beaten or state.allied(0, ship.seat)}
    strays = _strays(state, {ids[ship.name]: ship for ship in sailed})
    taken = [*reserved, *(hand.card.name for ship in ships for hand in ship.crew)]
    kept, lost, fallen, named = list[KeptShip](), list[KeptShip](), list[Hand](), list[Naming]()
    for ship in ships:
        if (id := ids.get(ship.name)) is None:
            kept.append(ship)
            continue
        if id not in ours:
            lost.append(ship)
            continue
        crew, aboard = [], _names(ours[id].crew)
        for hand in ship.crew:
            name = slug(hand.card.name)
            found = aboard if aboard[name] else strays
            if not found[name]:
                fallen.append(hand)
                continue
            found[name] -= 1
            older = replace(hand, missions=hand.missions + 1)
            crew.append(
                older.named(taken) if older.missions >= NUMBERS.missions_for_a_name else older
            )
            if crew[-1] != older:
                taken.append(crew[-1].card.name)
                named.append(Naming(ship.name, older, crew[-1]))
        kept.append(replace(ship, crew=tuple(crew)))
    gained, sold = list[KeptShip](), list[KeptShip]()
    # The best come first, since the fleet sails from the top and the last may find no room.
    for prize in sorted(_prizes(state, ids.values()), key=lambda ship: -ship.card.cost):
        if len(kept) < NUMBERS.most_ships:
            kept.append(replace(prize, card=with_own_name(prize.card, kept)))
            gained.append(kept[-1])
        else:
            sold.append(prize)
    lists = tuple(lost), tuple(fallen), tuple(gained), tuple(sold), tuple(named)
    return Spoils(tuple(kept), state.gold(0), *lists)


def _names(crew: Iterable[Crew]) -> Counter[str]:
    return Counter(slug(person.name) for person in crew)


def _strays(state: State, own: Mapping[int, KeptShip]) -> Counter[str]:
    """Count the player's crew who are ashore, or aboard a ship that they did not set out in."""
    assert state.mission
    roles, found = mission_of(state.waters.board).ships, _names(state.ashore[0])
    for role, vessel in zip(roles, state.mission.ships, strict=True):
        if vessel.afloat and vessel.friendly and vessel.id is not None:
            listed = str(role.feature.properties.get("crew", "")).split(",")
            kept = own.get(vessel.id)
            first = _names(kept.crewed.crew) if kept else Counter(map(slug, listed))
            found += _names(state.afloat[vessel.id].crew) - first
    return found


def _is_beaten(state: State) -> bool:
    """Return whether no enemy has a ship that can sail."""
    enemies = (seat for seat in range(state.options.players) if not state.allied(0, seat))
    return not any(endings.can_sail(state, seat) for seat in enemies)


def _prizes(state: State, own: Collection[int]) -> Iterator[KeptShip]:
    """Yield the ships that were taken or that join, and the derelicts of a beaten enemy."""
    assert state.mission
    roles = mission_of(state.waters.board).ships
    beaten = _is_beaten(state)
    for role, vessel in zip(roles, state.mission.ships, strict=True):
        if vessel.afloat and vessel.id is not None and not role.ashore:
            joins = role.joins and vessel.friendly and vessel.id not in own
            if joins or (not vessel.began_friendly and (vessel.friendly or beaten)):
                yield KeptShip(state.afloat[vessel.id].card)
