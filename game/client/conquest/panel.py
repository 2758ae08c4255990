"""The parts of the parchment beside the chart, and the slips that lie on the chart."""

from collections.abc import Sequence

from pygame import FRect

from game.client.conquest import words
from game.client.conquest.staff import Staff
from game.client.naval import looks, tokens
from game.client.naval.words import percent
from game.client.session import Session
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.log import LogLine
from game.client.ui.style import FADED, INK, RED, Face
from game.core.wording import counted
from game.rules.conquest import endings, rounds
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Phase, State

ROW = 20
_SLIP = 340
_LETTERS = (41, 35)  # to a line of a slip at the least, plain and bold
_RECAP_LINES = 11

MEANINGS = {
    "Territories": "Territories held. Each scores a point, and every three bring 1 gold a turn.",
    "Lands": "Territories held. Keep as many as the second figure for a round, and you win.",
    "Armies": "Armies, ashore and afloat.",
    "Ships": "Ships afloat.",
    "Forts": "Forts with a gun standing.",
    "Gold": "Gold at the harbour, which is all that can be spent.",
    "All gold": "Gold in all the faction's lands. It breaks a tie.",
    "Income": "Gold that the harbour gains each turn.",
    "Cards": "Cards in hand. A set of three brings armies, and five force a trade.",
    "Would score": "What a scoring would bring, if it were now.",
    "Points": "Points scored so far. The most at the end take the crown.",
}


def headline(ui: Layout, box: FRect, state: State) -> None:
    seat, options = state.turn.seat, state.waters.options
    title = f"round {state.round}" + f" of {options.rounds}" * bool(options.scorings)
    title = {Phase.HOMES: "choose a home", Phase.MUSTER: "muster"}.get(state.phase, title)
    title = f"{NUMBERS.seats[seat]} · {title}"
    if result := endings.result(state):
        seat, title = next(iter(result.winners), seat), "The game is over"
        if len(result.winners) == 1:
            title = f"Victory for {NUMBERS.seats[seat]}"
    ui.ribbon(box, title, looks.LIVERIES[seat].colour)


def plate(
    ui: Layout, box: FRect, picture: str, title: str, note: str, tip: str, colour: str = INK
) -> None:
    ui.tip(box, tip)
    ui.card(box, title, None)
    inside = box.inflate(-16, -10).move(0, -1.5)
    image, rest = split(inside, 44, inside.width - 44, gap=4)
    ui.picture(image, picture)
    lines = Column(rest)
    ui.text(lines.take(24), title, 20, Face.BOLD, colour, LEFT, any_length=True)
    ui.text(lines.rest, note, 17, Face.ITALIC, INK, LEFT, any_length=True)


def _soldier(seat: int) -> str:
    return f"{looks.LIVERIES[seat].name}-army.png"


def treasury(ui: Layout, box: FRect, state: State, seat: int) -> None:
    harbour, fort = state.harbour(seat), f"{looks.LIVERIES[seat].name}-fort.png"
    if not state.round:
        plate(
            ui,
            box,
            _soldier(seat),
            NUMBERS.seats[seat],
            "The game has yet to begin",
            "Whose turn it is.",
        )
    elif harbour is None:
        plate(
            ui,
            box,
            "abandoned-fort.png",
            "No harbour",
            "Nothing can be bought",
            "Take a coast, and name it your harbour.",
            RED,
        )
    else:
        note = f"+{rounds.income(state, seat)} a turn, at {state.name(harbour)}"
        plate(ui, box, fort, f"{state.gold(seat)} gold", note, MEANINGS["Gold"])


def holding(ui: Layout, box: FRect, state: State, land: int) -> None:
    held, seat = state.holdings[land], state.turn.seat
    note = (
        f"{counted(held.armies, 'army')}, {state.spare(land)} free to move" if held.armies else ""
    )
    if not state.round:
        neighbours = state.waters.lands[land].borders
        note = f"Borders {counted(len(neighbours), 'territory')}" if neighbours else "An island"
    plate(
        ui,
        box,
        _soldier(seat),
        state.name(land),
        note or "Held by its fort alone",
        "Each army crosses one border a turn.",
    )


def battle(ui: Layout, box: FRect, staff: Staff) -> None:
    assert staff.battle
    state, target, odds = staff.state, staff.battle.target, staff.odds
    force = max(0, staff.force - staff.battle.keep * staff.battle.by_land)
    title = f"{percent(min(odds.wins, 0.999))} to take {state.name(target)}"
    plate(
        ui,
        box,
        _soldier(state.turn.seat),
        title,
        f"{force} against {words.defenders(state, target)}",
        "The exact chance, if you fight on to the end. Ties go to the defender.",
        RED,
    )


def emblem(ui: Layout, box: FRect, seat: int, size: int) -> None:
    ui.surface(box, tokens.shield(ui.px(size), seat, None))
    ui.tip(box, f"The shape of {NUMBERS.seats[seat]}'s armies on the chart.")


def factions(ui: Layout, page: Column, state: State, session: Session) -> None:
    crown = bool(state.waters.options.scorings)
    shares = (0.45, 2.85, 1.1, 1.15, 0.85, 1.0)
    due = [f"Next scoring: {r}" for r in state.waters.options.scorings if r >= state.round]
    heads = ("", next(iter(due), ""), "Lands", "Armies", "Gold", "Points" if crown else "Ships")
    for head, cell in zip(heads, split(page.take(ROW), *shares, gap=1), strict=True):
        ui.text(cell, head, 16, Face.ITALIC, FADED, LEFT if head in due else RIGHT)
        if head in due:
            ui.tip(cell, "Points are next scored when the round of that number ends.")
    for seat in range(state.options.players):
        mark, name, *cells = split(page.take(ROW), *shares, gap=1)
        colour = FADED if seat in state.beaten else looks.LIVERIES[seat].colour
        face = Face.BOLD if seat == state.turn.seat else Face.TEXT
        emblem(ui, mark, seat, ROW - 3)
        faction, player = NUMBERS.seats[seat], session.name(seat)
        who = "out" if seat in state.beaten else player.removesuffix(" bot")
        ui.text(name, f"{faction} · {who}", 16, face, colour, LEFT, any_length=True)
        ui.tip(name, f"{faction} is played by: {player}.")
        last = state.points[seat] if crown else len(state.fleet(seat))
        figures = (
            f"{state.territories(seat)}/{state.waters.supremacy}"
            if crown
            else state.territories(seat),
            state.armies(seat),
            state.gold(seat) * bool(state.round),
            last,
        )
        for figure, cell, head in zip(figures, cells, heads[2:], strict=True):
            ui.tip(cell, MEANINGS["Territories" if head == "Lands" and not crown else head])
            ui.text(cell, str(figure), 17, face, colour, RIGHT)
    page.take(4)


def _height(line: LogLine) -> float:
    return 20.5 * -(-len(line.words) // _LETTERS[line.grave]) + 4


def _slip(ui: Layout, within: FRect, corner: str, title: str, lines: Sequence[LogLine]) -> FRect:
    box = FRect(0, 0, _SLIP, 66 + sum(_height(line) for line in lines))
    box = box.move_to(**{corner: getattr(within, corner)})
    page = ui.sheet(box, margin=(20, 16))
    ui.text(page.take(30, gap=2), title, 20, Face.TITLE, align=LEFT, any_length=True)
    for line in lines:
        face = Face.BOLD if line.grave else Face.TEXT
        ui.text(page.take(_height(line)), line.words, 17, face, line.colour, LEFT, any_length=True)
    return box


def recap(ui: Layout, within: FRect, lines: Sequence[LogLine]) -> FRect:
    shown = [*lines] or [LogLine(None, "Nothing of note.", FADED)]
    while len(shown) > 1 and sum(_height(line) for line in shown) > _RECAP_LINES * 24.5:
        shown.pop()
    return _slip(
        ui,
        within,
        "topleft",
        "Since your last turn",
        [line._replace(words=line.words[:200]) for line in shown],
    )


def land_card(ui: Layout, within: FRect, corner: str, state: State, number: int) -> None:
    land, held, holder = state.waters.lands[number], state.holdings[number], state.holders[number]
    lines = [LogLine(None, "An outpost: no territory, and no card.", FADED)]
    if land.continent is not None:
        continent = state.waters.continents[land.continent]
        worth = f"all {len(continent.lands)} bring {counted(continent.bonus, 'army')} a turn"
        lines = [LogLine(None, f"{continent.name[:30]}: {worth}.", FADED)]
    if holder is not None:
        text = f"{NUMBERS.seats[holder]} holds it with {words.defenders(state, number)}."
        lines.append(LogLine(None, text, looks.LIVERIES[holder].colour, True))
    notes = [
        f"The home of {NUMBERS.seats[seat]}: {NUMBERS.enemy_home} points to an enemy."
        for seat, home in enumerate(state.capitals)
        if home == number
    ]
    if fort := held.fort:
        guns = (
            f"{len(fort.standing)} of {len(fort.card.guns)} standing. {words.fort_guns(fort.card)}"
        )
        plight = guns if fort.standing else "abandoned, until a docked ship mends a gun."
        notes.append(f"{fort.card.name}: {plight}")
    named = [
        card
        for site, card in state.waters.named_sites.items()
        if state.waters.land_at[site] == number
    ]
    notes += [f"The site of {card.name}, for {card.cost} gold." for card in named[:2] if not fort]
    banked = holder is None or number == state.harbour(holder)
    fetching = "" if banked else " To be spent, it must be marched or shipped to the harbour."
    facts = (
        (
            state.is_wild(number),
            f"A wild island, with {counted(state.piles[number], 'coin')} to draw.",
        ),
        (held.gold and state.round, f"{held.gold} gold lies here.{fetching}"),
        (
            held.seat is None and not state.is_wild(number),
            f"{NUMBERS.first_in} gold for the first to enter.",
        ),
        (not land.beaches, "It has no beach, so no ship can dock."),
    )
    notes += [fact for holds, fact in facts if holds]
    _slip(ui, within, corner, land.name, [*lines, *(LogLine(None, note, INK) for note in notes)])
