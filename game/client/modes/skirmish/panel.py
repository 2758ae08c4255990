"""Builds the parts of the panel beside the board."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.client.modes.naval import looks, words
from game.client.session.session import Session
from game.client.ui.layout import Layout, split
from game.client.ui.log import LogLine
from game.client.ui.style import FADED, INK, WOOD
from game.core.events import Event
from game.core.grid import Square
from game.core.wording import counted
from game.rules.naval import events as ev
from game.rules.naval.events import Bought, RoundBegan
from game.rules.skirmish import endings, play
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State

_WARN_FROM = 5  # rounds before an idle game is ended


def headline(ui: Layout, box: FRect, state: State, *, asking: bool) -> None:
    """Build the ribbon. `asking` is false while a question is being answered for the player."""
    asking &= bool(state.questions)
    seat = play.to_act(state) if asking or state.mustering else state.turn.seat
    result = endings.result(state)
    if result:
        names = " and ".join(NUMBERS.seats[winner] for winner in result.winners[:2])
        title = f"Victory for {names}" if len(result.winners) < 3 else "A shared victory"
        ui.ribbon(box, title, looks.LIVERIES[result.winners[0]].colour)
        return
    assert seat is not None
    doing = "to muster" if state.mustering else "to choose" if asking else "to sail"
    left = state.idle_limit - state.idle_rounds
    when = f"ends in {left}" if left <= _WARN_FROM else f"round {state.round}"
    title = f"{NUMBERS.seats[seat]} {doing}" + ("" if state.mustering else f" · {when}")
    ui.ribbon(box, title, looks.LIVERIES[seat].colour)


def scores(
    ui: Layout,
    box: FRect,
    session: Session,
    state: State,
    listed: int,
    show: Callable[[int], object],
) -> None:
    """Build a button with each player's gold at home, which also lists that player's fleet."""
    seats = range(state.options.players)
    for seat, cell in zip(seats, split(box, *[1] * len(seats), gap=3), strict=True):
        name = session.name(seat)
        name = name.removesuffix(" bot") if len(seats) > 3 else name
        out = state.round and endings.is_out(state, seat)
        colour = WOOD if out else looks.LIVERIES[seat].colour
        tab = ui.button(
            cell, f"{state.gold(seat)} gold", partial(show, seat), name, colour, 19, any_length=True
        )
        whose = f"{NUMBERS.seats[seat]} ({session.name(seat)})"
        landed = sum(state.banked[seat])
        gold = f"Gold that {whose} has landed."
        if state.waters.options.bounty:
            earned = state.gold(seat) - landed
            gold = f"{whose} has landed {landed} gold, and earned {earned} in bounties."
        ui.tip(cell, f"{gold} Click to see that fleet.")
        tab.chosen = seat == listed


def island_card(state: State, square: Square | None) -> tuple[str, list[LogLine]] | None:
    """Return the name of the island at a square and the lines of its card, if there is one."""
    number = state.waters.island_near.get(square) if square else None
    if number is None:
        return None
    if number in state.homes:
        seat = state.homes.index(number)
        landed = sum(state.banked[seat])
        gold = f"{landed} gold is landed here."
        if earned := state.gold(seat) - landed:
            gold = f"{landed} gold is landed here, and {earned} won in bounties."
        lines = [f"The home of {NUMBERS.seats[seat]}.", gold]
        note = "Only this fleet can dock here, and a ship that docks lands her coins."
    else:
        lines = ["A wild island.", f"It has {counted(state.piles[number], 'coin')} to draw."]
        note = "A ship docks on a square inside the buoys."
    name = state.waters.islands[number].name or "An island"
    return name, [LogLine(None, words, INK) for words in (*lines, note)]


def log(state: State, events: Sequence[Event]) -> list[LogLine]:
    ships = {ship.id: ship for ship in (*state.ships, *state.wrecks)}
    # Going back from now finds who owned a prize before she was taken.
    owners = {number: ship.seat for number, ship in ships.items()}
    namesakes = words.namesakes(state)
    lines: list[LogLine] = []
    later: Event | None = None
    for event in reversed(events):
        if isinstance(event, ev.Rolled | ev.Hauled):
            continue
        if isinstance(event, ev.TookInTow) and event.captured_from is not None:
            owners[event.tow] = event.captured_from
        same_ship = isinstance(later, type(event)) and getattr(later, "ship", None) == getattr(
            event, "ship", -1
        )
        if same_ship and isinstance(event, ev.MastsFell) and isinstance(later, ev.MastsFell):
            event = replace(later, masts=event.masts + later.masts)  # chosen one at a time
            lines.pop()
        if isinstance(event, RoundBegan):
            lines.append(LogLine(None, f"Round {event.round}", FADED, True))
        elif isinstance(event, ev.Diced):
            doing = "sails" if event.island is None else "draws"
            text = f"{NUMBERS.seats[event.seat]} rolls highest, and {doing} first"
            lines.append(_line(text, event.seat))
        elif isinstance(event, Bought):
            text = f"{NUMBERS.seats[event.seat]} musters {ships[event.ship].name}"
            lines.append(_line(text, event.seat))
        elif isinstance(event, ev.ShipEvent):
            if turned := words.stout_oak_line(event, later):
                lines.append(LogLine(None, turned, FADED))
            entry = words.entry(event, ships)
            if entry and not (same_ship and isinstance(event, ev.Sailed)):
                (text, grave), name, seat = entry, ships[event.ship].name, owners[event.ship]
                seat = event.seat if isinstance(event, ev.Salvaged) else seat
                if name in namesakes:
                    text = words.with_owner(text, event, name, NUMBERS.seats[seat])
                lines.append(_line(text, seat, grave))
        later = event
    if state.round and RoundBegan(1) not in events:  # it began as it was set up
        rolled = "" if state.waters.board.all("ship") else "rolls highest, and "
        text = f"{NUMBERS.seats[state.first]} {rolled}sails first"
        lines += [LogLine(None, "Round 1", FADED, True), _line(text, state.first)]
    return lines[::-1]


def _line(text: str, seat: int, grave: bool = False) -> LogLine:
    return LogLine(None, text, looks.LIVERIES[seat].colour, grave, any_length=True)
