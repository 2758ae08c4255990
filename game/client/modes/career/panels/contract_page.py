"""Lays out the page of contracts, and the card on the panel that always gives the next goal."""

from functools import partial

from pygame import FRect

from game.client.modes.career.input.controls import Controls, button_id
from game.client.modes.career.input.menu import CONTRACT_PAGE, Offers
from game.client.modes.career.panels import contract_text, posters, tips
from game.client.modes.career.view import looks, sets
from game.client.ui.layout import LEFT, Column, split
from game.client.ui.style import BLUE, CREAM, FADED, GOLD, RED, Face
from game.rules.career.data.tables.quests import CONTRACTS, PEOPLE
from game.rules.career.model.ledger import Contract
from game.rules.career.model.state import State
from game.rules.career.quests import contracts, drafting

GOAL_HEIGHT = 56
_SOON = 4  # days
_BESIDE_A_FACE = 32  # letters; a longer goal needs the whole card


def build_goal(controls: Controls, box: FRect) -> None:
    """Lay out the panel's card, which opens the page."""
    ui, state, held = controls.ui, controls.state, controls.state.ledger.held
    picture, urgent = looks.icon("scroll"), bool(state.ledger.offers)
    if held:
        picture, urgent = PEOPLE[held.patron].face, contracts.days_allowed(state, held) < _SOON
        goal = contract_text.goal(state, held, next_only=True)
        under = contract_text.progress(state, held)
    elif state.ledger.offers:
        best = max(offer.pay for offer in state.ledger.offers)
        goal, under = "Choose a contract", f"Patrons offer up to {best:,} gold"
    else:
        goal, under = "No contract is on offer", _why_none(state)
    press = partial(controls.open_page, CONTRACT_PAGE)
    ui.card(box, "Contracts", press, RED if urgent else BLUE, id=button_id(CONTRACT_PAGE))
    text = box.inflate(-18, -12).move(0, -1)
    if len(goal) <= _BESIDE_A_FACE:
        face, text = split(text, 42, text.width - 42, gap=4)
        ui.picture(face, picture, decorative=True)
    lines = Column(text)
    ui.text(lines.take(23), goal, 18, Face.BOLD, CREAM, LEFT, any_length=True)
    ui.text(lines.rest, under, 16, colour=GOLD, align=LEFT, any_length=True)
    controls.explain(
        box, tips.titled(goal, *(contract_text.terms(state, held) if held else [under]))
    )


def _why_none(state: State) -> str:
    if "renounce" in state.done_today or state.adrift_until is not None:
        return "Others will come when you sail on."
    return "Seek your pardon by 31 December."


def build(controls: Controls, sheet: Column, offers: Offers) -> None:
    ui, state, ledger = controls.ui, offers.state, offers.state.ledger
    ui.text(sheet.take(42), "Your contract" if ledger.held else "Contracts", 32, Face.TITLE)
    bonus = CONTRACTS.streak_percent * min(CONTRACTS.longest_streak, ledger.streak)
    run = f"Each one kept in a row adds {CONTRACTS.streak_percent}% to the next; you have {bonus}%."
    about = "It is paid wherever you are." if ledger.held else "Sign one. They change on Sunday."
    ui.text(sheet.take(26, gap=4), f"{about} {run}", 18, Face.ITALIC)
    if held := ledger.held:
        _build_held(controls, sheet.rest.inflate(-330, 0), offers, held)
    elif not ledger.offers:
        ui.text(sheet.rest, _why_none(state), 22, Face.ITALIC, FADED)
    for contract, box in zip(ledger.offers, split(sheet.rest, 1, 1, 1, gap=6), strict=False):
        foot, signing = _build_poster(controls, box, contract), offers.of("sign", what=contract.key)
        if signing and not signing[0][0].barred:
            controls.build_button(foot, signing[0], f"Sign: pays {contract.pay:,}", "", 20)
        else:
            why = signing[0][0].barred if signing else "Finish what is in hand first."
            ui.text(foot, f"Pays {contract.pay:,}. {why}", 17, Face.BOLD, RED)


def _build_held(controls: Controls, box: FRect, offers: Offers, held: Contract) -> None:
    state = offers.state
    foot, stops = _build_poster(controls, box, held), drafting.route(state, held.places)
    onward, give_up = split(foot, 2, 1)
    for choice in offers.of("sail", what=stops[0]) if stops else ():
        controls.build_button(onward, choice, f"Sail to {state.caribbean.name(stops[0])}", "")
    for choice in offers.of("waylay", what=held.name_id):
        controls.build_button(onward, choice, "Sail to waylay it", "")
    for choice in offers.of("renounce"):
        controls.build_button(give_up, choice, "Give it up", "")


def _build_poster(controls: Controls, box: FRect, contract: Contract) -> FRect:
    """Lay out a contract's card, and return the box that is left for its buttons."""
    ui, state, kind, patron = controls.ui, controls.state, contract.kind, PEOPLE[contract.patron]
    ui.card(box, "contract", None)
    page = posters.build_head(
        ui,
        box,
        (sets.OF_GOALS[kind.goal], patron.face),
        kind.title,
        patron.name,
        210 if contract.due else 118,
    )
    foot = page.take_last(44, gap=2)
    ui.text(
        page.take(48 if contract.due else 80),
        f'"{kind.patrons[contract.patron].words}"',
        17,
        Face.ITALIC,
    )
    ui.rule(page.take(8, gap=2))
    posters.flow(ui, page, f"{contract_text.goal(state, contract)}.", 18, Face.BOLD, BLUE)
    if contract.due:
        posters.flow(ui, page, contract_text.progress(state, contract), 18, Face.BOLD)
    posters.flow(
        ui, page, " ".join(contract_text.terms(state, contract)), 18 if contract.due else 17
    )
    return foot
