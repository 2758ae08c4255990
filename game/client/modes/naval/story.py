"""Works out what each ship did in a game at sea, for the story that its ending tells."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.client.app.mode_spec import BattleWeight
from game.client.app.story import BestShip, Side
from game.client.base.dice_stats import Luck, Throw
from game.client.board.liveries import livery_of
from game.client.closeup import fight
from game.client.modes.naval import looks, tokens
from game.client.modes.naval.fights import ENSIGNS
from game.client.play.game_over.portrait import ship_portrait
from game.core.events import Event
from game.core.wording import counted
from game.rules.naval import events as ev
from game.rules.naval.sea import Sea

_MOST_DEEDS = 3


class Moment(NamedTuple):
    event: Event
    round: int
    owners: dict[int, int]  # each ship's seat, just before the event


class Deed(NamedTuple):
    worth: int  # of each one, in choosing the best ship
    words: str
    noun: str = ""  # what is counted, unless the words say


LANDED = Deed(1, "She landed {} gold.")
BOUNTIES = Deed(1, "She earned {} gold in bounties.")
PRIZES = Deed(8, "She took {}.", "prize")
SINKINGS = Deed(6, "She sank {}.", "ship")
HITS = Deed(2, "She scored {} with her guns.", "hit")
BOARDINGS = Deed(2, "She won {}.", "boarding")

Record = defaultdict[tuple[int, int], Counter[Deed]]  # by a ship's seat at the time, and her id


def battle(event: Event) -> BattleWeight | None:
    match event:
        case ev.Sank() | ev.TookInTow(captured_from=int()):
            return BattleWeight.DECIDED
        case ev.Fired() | ev.Boarded() | ev.Tried(target=int()):
            return BattleWeight.FOUGHT
    return None


def moments(sea: Sea, events: Sequence[Event]) -> Iterator[Moment]:
    """Yield each event with its round and the ships' owners. `sea` is how the game ended."""
    owners, round_ = {ship.id: ship.seat for ship in (*sea.ships, *sea.wrecks)}, 1
    for event in reversed(events):
        if isinstance(event, ev.TookInTow) and event.captured_from is not None:
            owners[event.tow] = event.captured_from
    for event in events:
        if isinstance(event, ev.RoundBegan):
            round_ = event.round
        yield Moment(event, round_, owners)
        if isinstance(event, ev.TookInTow):
            owners = owners | {event.tow: owners[event.ship]}


def deeds_at_sea(history: Iterable[Moment]) -> Record:
    record: Record = defaultdict(Counter)
    for event, _, owners in history:
        match event:
            case ev.Salvaged():
                pass  # the ship that it came from did nothing to earn it
            case ev.EarnedBounty():
                record[event.seat, event.ship][BOUNTIES] += event.gold
            case ev.Unloaded():
                record[event.seat, event.ship][LANDED] += sum(event.coins)
            case ev.TookInTow() if event.captured_from is not None:
                record[owners[event.ship], event.ship][PRIZES] += 1
            case ev.Fired():
                marks = Counter(shot.mark for shot in event.shots)
                deeds = {
                    HITS: marks[ev.Mark.HIT] + marks[ev.Mark.SINKS],
                    SINKINGS: min(1, marks[ev.Mark.SINKS]),
                }
                record[owners[event.ship], event.ship].update(deeds)
            case ev.Boarded() if event.totals[0] != event.totals[1]:
                winner = event.ship if event.totals[0] > event.totals[1] else event.foe
                record[owners[winner], winner][BOARDINGS] += 1
    return record


def total(record: Record, seat: int, deed: Deed) -> int:
    return sum(deeds[deed] for (owner, _), deeds in record.items() if owner == seat)


def best_ship(
    sea: Sea, record: Record, winners: Sequence[int], names: Sequence[str]
) -> BestShip | None:
    """Return the ship that did most for a winner, or for anybody if nobody won."""
    ships = {ship.id: ship for ship in (*sea.ships, *sea.wrecks)}
    served = dict.fromkeys([*((ship.seat, ship.id) for ship in ships.values()), *record])
    worth = {
        key: sum(deed.worth * times for deed, times in record[key].items())
        for key in served
        if key[0] in winners or not winners
    }
    if not worth:
        return None
    seat, number = max(worth, key=worth.__getitem__)
    ship, deeds = ships[number], +record[seat, number]
    told = [
        deed.words.format(counted(deeds[deed], deed.noun) if deed.noun else deeds[deed])
        for deed in sorted(deeds, key=lambda deed: -deed.worth * deeds[deed])
    ] or ["She saw no action."]
    if number not in sea.afloat or ship.seat != seat:
        fate = "She was sunk." if ship.seat == seat else "She was captured."
        told = [*told[: _MOST_DEEDS - 1], fate]
    seen = fight.Ship(ship.card.hull, nation=ENSIGNS[ship.card.flag])
    picture = partial(ship_portrait, seen, livery_of(looks.LIVERIES[seat].name, ship.card.flag))
    return BestShip(f"{names[seat]}'s best ship", ship.name, picture, told[:_MOST_DEEDS])


def sides(names: Sequence[str], players: int) -> list[Side]:
    return [
        Side(names[seat], looks.LIVERIES[seat].colour, partial(_emblem, seat))
        for seat in range(players)
    ]


def headline(winners: Sequence[int], names: Sequence[str]) -> str:
    if not winners:
        return "Nobody wins"
    return "A shared victory" if winners[1:] else f"{names[winners[0]]} wins"


def luck(throws: Iterable[Throw], players: int) -> list[Luck]:
    listed = list(throws)
    return [Luck.of(listed, seat) for seat in range(players)]


def _emblem(seat: int, size: int) -> Surface:
    return tokens.shield(size, seat, None)
