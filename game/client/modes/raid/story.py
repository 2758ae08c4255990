"""Works out the story of a finished raid from its events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Surface

from game.client.app import story as told
from game.client.app.story import BestShip, Figure, Graph, Story, TurningPoint
from game.client.modes.naval import tokens
from game.client.modes.raid import looks
from game.client.modes.raid.fights import force_of
from game.client.play.game_over.portrait import ship_portrait
from game.core.grid import Square
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.raid.events import Fired, Passed, Sailed
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.state import Ending, State

_HEADLINES = ("The Treasure Fleet wins", "The Pirates win")
_SIDE_NAMES = {Side.TREASURE: "Fleet", Side.PIRATES: "Pirates"}

Move = Sailed | Fired | Passed


@dataclass
class _Voyage:
    """Holds what one ship did. Ships have no ids, so each is followed from square to square."""

    ship: Ship
    moves: int = 0
    victims: list[Ship] = field(default_factory=list)
    lost: bool = False


def story(match: AnyMatch) -> Story:
    state: State = match.view(None)
    assert match.result
    winners = match.result.winners
    moves = [event for event in match.events(None) if isinstance(event, Move)]
    distances, losses = _distances(state, moves), [Counter[int]() for _ in Side]
    for number, move in enumerate(moves, 1):
        if isinstance(move, Fired):
            losses[move.victim.side][number] -= 1
    fleets = {
        int(side): told.running_total(len(state.fleet(side)), losses[side], len(moves))
        for side in Side
    }
    taken = [-losses[side.enemy].total() for side in Side]
    wiped_out = state.ending is Ending.PIRATES_SUNK
    by_guns = wiped_out or state.ending is Ending.TREASURE_TAKEN
    short = "How many squares the Treasure Ship still had to sail."
    voyage = Graph("Voyage", "Squares from port, by move", {Side.TREASURE: distances})
    ships = Graph("Ships", "Ships afloat, by move", fleets)
    return Story(
        _HEADLINES[winners[0]] if winners else "A stand-off",
        [
            told.Side(_SIDE_NAMES[side], looks.COLOURS[side], partial(_emblem, side))
            for side in Side
        ],
        [
            Figure("Squares from port", [distances[-1], None], short, not wiped_out),
            Figure("Ships taken", taken, "Enemy ships taken or sunk."),
            Figure(
                "Ships left", [fleets[side][-1] for side in Side], "Ships still afloat.", wiped_out
            ),
        ],
        [ships, voyage] if by_guns else [voyage, ships],
        told.top_turning_points(_turning_points(state, moves, distances)),
        _best_ship(state, moves, winners),
    )


def _emblem(side: Side, size: int) -> Surface:
    return tokens.shield(size, side, None)


def _distances(state: State, moves: Sequence[Move]) -> list[int]:
    """Return the Treasure Ship's distance from port at the start, and after each move."""
    ships = [*state.ships, *(move.victim for move in moves if isinstance(move, Fired))]
    square = next(ship.square for ship in ships if ship.kind is Kind.TREASURE)
    backwards = [square]
    for move in reversed(moves):
        if isinstance(move, Sailed) and move.ship.kind is Kind.TREASURE:
            square = move.ship.square
        backwards.append(square)
    return [state.waters.to_port[square] for square in reversed(backwards)]


def _turning_points(
    state: State, moves: Sequence[Move], distances: Sequence[int]
) -> Iterator[TurningPoint]:
    for number, move in enumerate(moves, 1):
        if isinstance(move, Fired):
            ship, victim = move.ship, move.victim
            words = f"The {ship.name} took the {victim.name} on {victim.square}."
            weight = 9 if victim.kind is Kind.TREASURE else victim.range + number / len(moves)
            yield TurningPoint(number, victim.side, f"Move {number}", words, weight)
    if (nearest := min(distances)) < distances[0]:
        number = distances.index(nearest)
        words = f"The Treasure Ship came within {counted(nearest, 'square')} of port."
        if not nearest:
            words = f"The Treasure Ship reached {state.waters.port_name}."
        yield TurningPoint(number, Side.TREASURE, f"Move {number}", words, 8 - nearest)


def _voyages(state: State, moves: Sequence[Move]) -> list[_Voyage]:
    """Follow every ship backwards from where she ended."""
    on: dict[Square, _Voyage] = {ship.square: _Voyage(ship) for ship in state.ships}
    for move in reversed(moves):
        if isinstance(move, Passed):
            continue
        to = move.to if isinstance(move, Sailed) else move.victim.square
        voyage = on[move.ship.square] = on.pop(to)
        voyage.moves += 1
        if isinstance(move, Fired):
            voyage.victims.insert(0, move.victim)
            on[to] = _Voyage(move.victim, lost=True)
    return list(on.values())


def _best_ship(state: State, moves: Sequence[Move], winners: Sequence[int]) -> BestShip:
    def worth(voyage: _Voyage) -> tuple[float, int]:
        made_port = voyage.ship.kind is Kind.TREASURE and state.ending is Ending.MADE_PORT
        prizes = sum(2.5 if each.kind is Kind.TREASURE else 1 for each in voyage.victims)
        return prizes + 2.5 * made_port, voyage.moves

    voyages = (each for each in _voyages(state, moves) if each.ship.side in winners or not winners)
    best = max(voyages, key=worth)
    ship, armed = best.ship, sum(each.kind is not Kind.TREASURE for each in best.victims)
    made_port = ship.kind is Kind.TREASURE and state.ending is Ending.MADE_PORT
    deeds = [
        words
        for holds, words in (
            (made_port, "She brought the gold home."),
            (armed < len(best.victims), "She took the Treasure Ship."),
            (armed, f"She sank {counted(armed, 'warship')}."),
            (True, f"She made {counted(best.moves, 'move')}."),
            (best.lost, "She was sunk."),
        )
        if holds
    ]
    title = "The Pirates' best ship" if ship.side is Side.PIRATES else "The Fleet's best ship"
    seen = force_of(ship, "")
    assert seen.ship
    return BestShip(title, ship.name, partial(ship_portrait, seen.ship, seen.livery), deeds)
