"""Lays out a story's words and its choices, under the picture that `StoryStage` draws."""

from typing import NamedTuple

from pygame import FRect

from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Choice
from game.client.modes.career.panels import effects
from game.client.modes.career.panels.posters import flow
from game.client.ui import palette
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BLUE, CREAM, FADED, RED, WOOD, Face
from game.core.wording import sentence
from game.rules.career.data.tables import Outcome
from game.rules.career.data.tables.quests import all_incidents
from game.rules.career.engine.transition import scene_of
from game.rules.career.model import wording
from game.rules.career.model.decisions import Happening
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State
from game.rules.career.quests import needs
from game.rules.career.turn import random_events

_LARGEST = (1100, 800)
_WORDS, _CARDS = 122, 204  # their heights


class Boxes(NamedTuple):
    picture: FRect
    words: FRect
    cards: FRect


def boxes(area: FRect) -> Boxes:
    size = (min(area.width, _LARGEST[0]), min(area.height, _LARGEST[1]))
    page = Column(FRect((0, 0), size).move_to(center=area.center))
    cards = page.take_last(_CARDS).inflate(-10, -8)
    words = page.take_last(_WORDS)
    return Boxes(page.rest, words, cards)


def build(controls: Controls, area: FRect, choices: list[Choice]) -> None:
    ui, state, (picture, words, cards) = controls.ui, controls.state, boxes(area)
    key = scene_of(state, Happening).key
    _build_title(ui, picture, key)
    if earlier := _earlier_words(state, key):
        box = FRect(0, picture.top + 56, 640, 54).move_to(centerx=picture.centerx)
        ui.card(box, "earlier", None, WOOD)
        ui.text(box.inflate(-24, -10), f"From your log: {earlier}", 17, Face.ITALIC, CREAM)
    ui.text(ui.sheet(words, (30, 16)).rest, all_incidents()[key].words, 21)
    cards = cards.inflate(min(0, 340 * len(choices) - cards.width), 0)
    for choice, box in zip(choices, split(cards, *[1] * len(choices), gap=6), strict=True):
        _build_card(controls, box, choice)


def build_outcome(ui: Layout, area: FRect, state: State, outcome: Outcome) -> None:
    """Lay out how the story's choice turned out, in the place of its words."""
    picture, words, cards = boxes(area)
    _build_title(ui, picture, scene_of(state, Happening).key)
    page = ui.sheet(words.union(cards), (70, 44))
    ui.text(page.take(120), outcome.words, 29, Face.ITALIC)
    ui.rule(page.take(12))
    ui.text(page.rest, sentence(effects.of_outcome(state, outcome)), 22, Face.BOLD, BLUE)


def _build_title(ui: Layout, picture: FRect, key: str) -> None:
    box = FRect(0, picture.top + 10, 440, 42).move_to(centerx=picture.centerx)
    ui.ribbon(box, all_incidents()[key].title, RED)


def _earlier_words(state: State, key: str) -> str:
    """Return how the part before this one ended, or "" if this story follows none."""
    for story, (choice, result) in state.told.items():
        known = story in all_incidents() and choice in all_incidents()[story].choices
        if known and (outcome := wording.outcome(story, choice, result)).then == key:
            return outcome.words
    return ""


def _build_card(controls: Controls, box: FRect, offered: Choice) -> None:
    ui, state, action = controls.ui, controls.state, offered[0]
    choice = random_events.choice_of(state, action)
    controls.build_blank_card(box, offered, choice.label)
    page = Column(box.inflate(-22, -18))
    flow(ui, page, choice.label, 20, Face.BOLD)
    odds = random_events.choice_odds(state, choice)
    if action.barred:
        flow(ui, page, action.barred, 17, Face.BOLD, RED)
    elif choice.cost or odds:
        cost, chance = split(page.take(22), 1.3, 1, gap=2)
        ui.text(cost, f"Costs {Store(choice.cost)}" * bool(choice.cost), 17, Face.BOLD, RED, LEFT)
        ui.text(chance, f"{odds.percent}% chance" if odds else "", 17, Face.BOLD, BLUE, RIGHT)
    if remembered := needs.memory(state, choice.needs):
        flow(ui, page, f'Because of "{all_incidents()[remembered].title}".', 16, Face.ITALIC, BLUE)
    won = effects.of_outcome(state, choice.won)
    if action.barred:
        flow(ui, page, sentence(won), 16, colour=FADED)
    elif choice.lost:
        flow(ui, page, f"If so: {won}.", 17, colour=palette.good_news())
        flow(ui, page, f"If not: {effects.of_outcome(state, choice.lost)}.", 17, colour=RED)
    else:
        lines = (sentence(part) for part in effects.each_of_outcome(state, choice.won))
        flow(ui, page, "\n".join(lines), 19)
