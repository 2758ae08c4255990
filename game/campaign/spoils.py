"""Works out what a won mission of Spanish Main does to the player's fleet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.fleet import NUMBERS, Hand, KeptShip, as_fleet, with_own_name
from game.core.board import Board
from game.core.match import AnyMatch
from game.missions import mission_of
from game.rules.naval.events import CrewDied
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
    deaths = Counter((e.ship, e.name) for e in match.events(0) if isinstance(e, CrewDied))
    taken = [*reserved, *(hand.card.name for ship in ships for hand in ship.crew)]
    kept, lost, fallen, named = list[KeptShip](), list[KeptShip](), list[Hand](), list[Naming]()
    for ship in ships:
        if (id := ids.get(ship.name)) is None:
            kept.append(ship)
            continue
        if id not in state.afloat or not state.allied(0, state.afloat[id].seat):
            lost.append(ship)
            continue
        crew = []
        for hand in ship.crew:
            if deaths[id, hand.card.name]:
                deaths[id, hand.card.name] -= 1
                fallen.append(hand)
                continue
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
    for prize in sorted(_prizes(state), key=lambda ship: -ship.card.cost):
        if len(kept) < NUMBERS.most_ships:
            kept.append(replace(prize, card=with_own_name(prize.card, kept)))
            gained.append(kept[-1])
        else:
            sold.append(prize)
    lists = tuple(lost), tuple(fallen), tuple(gained), tuple(sold), tuple(named)
    return Spoils(tuple(kept), state.gold(0), *lists)


def _prizes(state: State) -> Iterator[KeptShip]:
    """Yield the ships that were taken or that join, and the derelicts of a beaten enemy."""
    assert state.mission
    roles = mission_of(state.waters.board).ships
    enemies = (seat for seat in range(state.options.players) if not state.allied(0, seat))
    beaten = not any(endings.can_sail(state, seat) for seat in enemies)
    for role, vessel in zip(roles, state.mission.ships, strict=True):
        if vessel.afloat and vessel.id is not None and not role.ashore:
            joins = role.joins and vessel.friendly and not role.feature.properties.get("stock")
            if joins or (not vessel.began_friendly and (vessel.friendly or beaten)):
                yield KeptShip(state.afloat[vessel.id].card)
