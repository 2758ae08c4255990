"""Lays out the parts of the side panel, and the notes that lie on the chart."""

from pygame import FRect

from game.client.modes.conquest.input.army_controller import ArmyInputController
from game.client.modes.conquest.panels import words
from game.client.modes.naval import looks, tokens
from game.client.modes.naval.words import percent
from game.client.session.session import Session
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.log import LogLine
from game.client.ui.style import FADED, INK, RED, Face
from game.core.letters import shortened
from game.core.wording import counted
from game.rules.conquest import blockades, endings, rounds
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Phase, State

_ROW_HEIGHT = 20

MEANINGS = {
    "Territories": "Territories held. Each scores a point, and every three bring 1 gold a turn.",
    "Lands": "Territories held. Outposts do not count.",
    "Armies": "Armies, ashore and afloat.",
    "Ships": "Ships afloat.",
    "Forts": "Forts with a gun standing.",
    "Gold": "Gold at the harbour, which is all that can be spent.",
    "All gold": "Gold in all the faction's lands. It breaks a tie.",
    "Income": "Gold that the harbour gains each turn.",
    "Cards": "Cards in hand. A set of three brings armies, and five force a trade.",
    "Would score": "What a scoring would bring, if it were now.",
    "Points": "Points scored so far, and any head start for playing early. The most wins.",
}


def build_headline(ui: Layout, box: FRect, state: State) -> None:
    seat, options = state.turn.seat, state.waters.options
    title = f"round {state.round}" + f" of {options.rounds}" * bool(options.scorings)
    if due := [each for each in options.scorings if each >= state.round]:
        ui.tip(box, f"Points are next scored when round {due[0]} ends.")
    title += ", scoring" * (state.round in options.scorings)
    title = {Phase.HOMES: "choose a home", Phase.MUSTER: "muster"}.get(state.phase, title)
    title = f"{NUMBERS.seats[seat]} · {title}"
    if result := endings.result(state):
        seat, title = next(iter(result.winners), seat), "The game is over"
        if len(result.winners) == 1:
            title = f"Victory for {NUMBERS.seats[seat]}"
    ui.ribbon(box, title, looks.LIVERIES[seat].colour)


def _build_status(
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


def _soldier_picture(seat: int) -> str:
    return f"{looks.LIVERIES[seat].name}-army"


def build_treasury(ui: Layout, box: FRect, state: State, seat: int) -> None:
    harbour, fort = state.harbour(seat), f"{looks.LIVERIES[seat].name}-fort"
    if not state.round:
        _build_status(
            ui,
            box,
            _soldier_picture(seat),
            NUMBERS.seats[seat],
            "The game has yet to begin",
            "Whose turn it is.",
        )
    elif harbour is None:
        _build_status(
            ui,
            box,
            "abandoned-fort",
            "No harbour",
            "Nothing can be bought",
            "Take a coast, and name it your harbour.",
            RED,
        )
    else:
        title, note = f"{state.gold(seat)} gold", f"At {state.name(harbour)}"
        if state.waters.options.tax:
            note = f"+{rounds.income(state, seat)} a turn, at {state.name(harbour)}"
        if prize := state.waters.options.prize_money:
            tax = f"+{rounds.income(state, seat)} a turn, " * state.waters.options.tax
            title, note = f"{title} at {state.name(harbour)}", f"{tax}+{prize} for a hit at sea"
        if blockade := blockades.of(state, seat):
            title = f"{state.gold(seat)} gold, under blockade"
            masts = counted(blockade.masts, "mast")
            note = f"{NUMBERS.seats[blockade.by]} has {masts} there, to your {blockade.guard}"
        _build_status(ui, box, fort, title, note, _about_gold(state), RED if blockade else INK)


def _about_gold(state: State) -> str:
    options, lines = state.waters.options, [MEANINGS["Gold"]]
    if options.prize_money:
        lines.append(f"Prize money: each hit by your ships on a ship earns {options.prize_money}.")
    if options.blockade and options.tax:
        lines.append(
            f"Blockade: an enemy with more masts than you within {NUMBERS.blockade_range} squares "
            "of your harbour takes your tax as your turn begins."
        )
    return "\n".join(lines)


def build_holding(ui: Layout, box: FRect, army_input: ArmyInputController, land: int) -> None:
    state, title = army_input.state, army_input.state.name(land)
    if state.round:
        title, note = f"{title}: {words.defenders(state, land)}", _why_that_many(army_input, land)
    else:
        neighbours = state.waters.lands[land].borders
        note = f"Borders {counted(len(neighbours), 'territory')}" if neighbours else "An island"
    picture, colour = _soldier_picture(state.turn.seat), INK
    if state.round and state.spare(land) and (foe := army_input.threat_to_harbour) is not None:
        note, colour = f"At risk from {state.holdings[foe].armies} in {state.name(foe)}.", RED
    _build_status(ui, box, picture, title, note, "Each army crosses one border a turn.", colour)


def _why_that_many(army_input: ArmyInputController, land: int) -> str:
    """Return why a march begins with the number of armies that it does."""
    state, held = army_input.state, army_input.state.holdings[land]
    free, unassigned = army_input.free(land), army_input.unassigned(land)
    home = land == state.capitals[state.turn.seat]
    reasons = (
        (not held.armies, "Held by its fort alone."),
        (held.spent == held.armies, "None can move again this turn."),
        (free > unassigned > 0, f"Leaving out {free - unassigned} with orders."),
        (free > unassigned, "A new order ends the one they have."),
        (held.spent, f"{held.spent} cannot move again this turn."),
        (home, "One must stay at home."),
        (held.walls, "All can go, as the fort holds it."),
        (not free, "If it goes, the land is lost."),
    )
    return next((why for holds, why in reasons if holds), "One stays, to hold the land.")


def build_battle(ui: Layout, box: FRect, army_input: ArmyInputController) -> None:
    assert army_input.battle
    state, target, odds = army_input.state, army_input.battle.target, army_input.odds
    force = max(0, army_input.force - army_input.battle.keep * army_input.battle.by_land)
    title = f"{percent(min(odds.wins, 0.999))} to take {state.name(target)}"
    _build_status(
        ui,
        box,
        _soldier_picture(state.turn.seat),
        title,
        f"{force} against {words.defenders(state, target)}",
        "The exact chance, if you fight on to the end. Ties go to the defender.",
        RED,
    )


def build_emblem(ui: Layout, box: FRect, seat: int, size: int) -> None:
    ui.surface(box, tokens.shield(ui.px(size), seat, None))
    ui.tip(box, f"The shape of {NUMBERS.seats[seat]}'s armies on the chart.")


def build_factions(ui: Layout, page: Column, state: State, session: Session, viewer: int) -> None:
    crown = bool(state.waters.options.scorings)
    shares = (0.45, 2.95, 1.0, 1.15, 0.85, 1.0)
    heads = ("Lands", "Armies", "Gold", "Points" if crown else "Ships")
    mark, name, *cells = split(page.take(_ROW_HEIGHT), *shares, gap=1)
    if crown:
        needed = state.waters.supremacy
        ui.text(mark.union(name), f"{needed} lands win", 16, Face.ITALIC, FADED, LEFT)
        ui.tip(mark.union(name), f"Hold {needed} territories for a round, and you win.")
    for head, cell in zip(heads, cells, strict=True):
        ui.text(cell, head, 16, Face.ITALIC, FADED, RIGHT)
    for seat in range(state.options.players):
        mark, name, *cells = split(page.take(_ROW_HEIGHT), *shares, gap=1)
        colour = FADED if seat in state.beaten else looks.LIVERIES[seat].colour
        face = Face.BOLD if seat == state.turn.seat else Face.TEXT
        build_emblem(ui, mark, seat, _ROW_HEIGHT - 3)
        faction, player = NUMBERS.seats[seat], session.name(seat)
        who = "out" if seat in state.beaten else player.removesuffix(" bot")
        if truce := state.truce(viewer, seat):
            who = f"truce to R{truce.last_round}"
        ui.first_that_fits(name, seat_wordings(faction, who), 16, face, colour)
        peace = f" Your truce lasts until round {truce.last_round} ends." if truce else ""
        ui.tip(name, f"{faction} is played by: {player}.{peace}")
        last = state.points[seat] if crown else len(state.fleet(seat))
        figures = (
            state.territories(seat),
            state.armies(seat),
            state.gold(seat) * bool(state.round),
            last,
        )
        for figure, cell, head in zip(figures, cells, heads, strict=True):
            ui.tip(cell, MEANINGS[head])
            ui.text(cell, str(figure), 17, face, colour, RIGHT)
    page.take(4)


def seat_wordings(faction: str, who: str) -> list[str]:
    """Return ever shorter ways to say who plays a faction. Its emblem stands beside them."""
    return [f"{faction} · {who}", who, f"{faction} · {who.rpartition(' ')[2]}"]


def _about_island(state: State, land: int) -> str:
    if state.phase is Phase.HOMES:
        return f"A wild island. It begins with {NUMBERS.pile} coins, unless it is chosen as a home."
    if not state.piles[land]:
        return "A wild island. It has no coins now, and gains one each round."
    return f"A wild island, with {counted(state.piles[land], 'coin')} to draw."


def land_card(state: State, number: int) -> tuple[str, list[LogLine]]:
    """Return a land's name and the lines of its card, of which the first two are the chief."""
    land, held, holder = state.waters.lands[number], state.holdings[number], state.holders[number]
    lines = [LogLine(None, "An outpost: no territory, and no card.", FADED)]
    if land.continent is not None:
        continent = state.waters.continents[land.continent]
        worth = f"all {len(continent.lands)} bring {counted(continent.bonus, 'army')} a turn"
        lines = [LogLine(None, f"{shortened(continent.name, 30)}: {worth}.", FADED)]
    if holder is not None:
        text = f"{NUMBERS.seats[holder]} holds it with {words.defenders(state, number)}."
        lines.append(LogLine(None, text, looks.LIVERIES[holder].colour, True))
    elif held.neutral:
        garrison = f"A neutral garrison of {held.armies} holds it."
        lines.append(LogLine(None, garrison, INK, True))
    else:
        lines.append(LogLine(None, "Nobody holds it.", FADED, True))
    notes = [
        f"The home of {NUMBERS.seats[seat]}: {NUMBERS.enemy_home} points to an enemy."
        for seat, home in enumerate(state.capitals)
        if home == number
    ]
    for blockade in blockades.in_force(state):
        if blockade.land == number:
            masts = f"{counted(blockade.masts, 'mast')} to {blockade.guard}"
            notes.append(f"{NUMBERS.seats[blockade.by]} blockades it with {masts}.")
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
    banked = holder is None or number in (state.harbour(holder), state.capitals[holder])
    fetching = "" if banked else " To be spent, it must be marched or shipped to the harbour."
    facts = (
        (state.is_wild(number), _about_island(state, number)),
        (held.gold and state.round, f"{held.gold} gold lies here.{fetching}"),
        (
            held.seat is None and not state.is_wild(number),
            f"{NUMBERS.first_in} gold for the first to enter.",
        ),
        (not land.beaches, "It has no beach, so no ship can dock."),
    )
    notes += [fact for holds, fact in facts if holds]
    return land.name, [*lines, *(LogLine(None, note, INK) for note in notes)]
