"""Tells how a mission ended: its stars, and in a campaign the gold and the changes to the fleet."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect

from game.campaign import Report
from game.client.app.app import App
from game.client.audio import Cue
from game.client.board import goal_marks
from game.client.campaign import parts
from game.client.campaign.celebration import Celebration
from game.client.campaign.parts import Choice
from game.client.missions import goal_bar, goals
from game.client.modes.naval import looks, ship_card
from game.client.play.game_over.seascape import ArrivingShip
from game.client.session.session import Session
from game.client.ui.build_up import add_counter
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import CREAM, FADED, GOLD, INK, RED, Face
from game.missions import mission_of
from game.missions.progress import Progress, Stage

_STAR_AT, _STAR_GAP, _GOLD_AT = 0.6, 0.45, 1.9  # seconds
_MOST_GOALS, _MOST_NEWS = 6, 5
_GOAL, _NEWS = 30, 48  # heights
_WON_WITH_HELP = "The mission is won with help, for 1 star. Win it yourself to earn the others."


class FleetNews(NamedTuple):
    picture: str
    words: str
    detail: str = ""
    bad: bool = False


def fleet_news(report: Report) -> Iterator[FleetNews]:
    spoils = report.spoils
    for ship in spoils.gained:
        yield FleetNews(looks.card_picture(0, ship.card), f"{ship.name} joins your fleet.")
    for _, before, after in spoils.named:
        words = f"Your {before.card.name.lower()} has earned a name: {after.card.name}."
        yield FleetNews(
            looks.face(after.card), words, ship_card.skills(parts.as_in_missions(after.card))
        )
    for ship in spoils.lost:
        picture = looks.card_picture(0, ship.card, len(ship.card.guns))
        yield FleetNews(picture, f"{ship.name} is lost, with all aboard.", bad=True)
    for hand in spoils.fallen:
        who = hand.card.name if hand.is_named else f"Your {hand.card.name.lower()}"
        yield FleetNews(looks.face(hand.card), f"{who} has fallen.", bad=True)
    for ship in spoils.sold:
        words = f"{ship.name} is sold, since your fleet is full."
        yield FleetNews(looks.card_picture(0, ship.card), words)


class Debriefing(Celebration):
    def __init__(
        self,
        app: App,
        session: Session,
        report: Report | None,
        choices: list[Choice],
        back: Callable[[], object],
    ) -> None:
        """`report` is that of a campaign's mission that is won, and Escape calls `back`."""
        match = session.match
        self._progress: Progress = match.view(None).mission
        self._stars = stars = report.stars if report else self._progress.stars
        super().__init__(app, choices, rockets=2 * stars)
        self._session, self._report, self._back = session, report, back
        listed = goals.goals(match.board, self._progress, False)
        known = (
            goal._replace(stage=Stage.FAILED)
            if goal.stage is Stage.OPEN and not each.never
            else goal
            for goal, each in zip(listed, mission_of(match.board).objectives, strict=True)
            if goal.star or goal.stage is not Stage.WAITING
        )
        self._goals = sorted(known, key=lambda goal: goal.star)[-_MOST_GOALS:]
        self._news = list(fleet_news(report)) if report else []
        self.cues = [(_STAR_AT + _STAR_GAP * number, Cue.BELL) for number in range(stars)]
        self.cues += [(_GOLD_AT, Cue.COINS)] if report and report.gold else []

    def cancel(self) -> None:
        self._back()

    def build_page(self, ui: Layout) -> None:
        sky, right = map(Column, split(ui.centred(1240, 690), 420, 800, gap=16))
        self.sky = ui.pixels(FRect(sky.rest.x, 0, sky.rest.width, ui.window.height))
        self._build_verdict(ui, sky)
        spoils = 44 + max(4 * _GOAL + 40, _NEWS * min(_MOST_NEWS, len(self._news)))
        height = 176 + _GOAL * len(self._goals) + (spoils if self._report else 50)
        whole = Column(right.rest.inflate(0, height + 62 - right.rest.height))
        row = whole.take_last(56, gap=6)
        if not self.time:  # somebody is still speaking
            return
        parts.build_choices(ui, row, self.choices)
        page, match = ui.sheet(whole.rest, margin=(30, 22)), self._session.match
        assert match.result
        ui.text(page.take(44), match.board.title, 30, Face.TITLE, any_length=True)
        reason = _WON_WITH_HELP if self._stars < self._progress.stars else match.result.reason
        ui.text(page.take(48), reason, 20, Face.ITALIC, any_length=True)
        ui.rule(page.take(10, gap=8))
        for goal in self._goals:
            with self.entrances.entering(ui, _STAR_AT):
                goal_bar.build_row(ui, page.take(_GOAL), goal, 20)
        page.take(8)
        ui.rule(page.take(10, gap=4))
        if self._report:
            gold, fleet = map(Column, split(page.rest, 1, 1.6, gap=34))
            self._build_gold(ui, gold, self._report)
            self._build_fleet(ui, fleet)
        else:
            ui.text(page.rest, self._advice, 19, Face.ITALIC, FADED)

    def update(self) -> None:
        if not self.time:
            self.refresh()
        super().update()

    @property
    def _advice(self) -> str:
        if self._session.voyage:
            return "A lost mission costs you nothing. Your fleet is just as it sailed."
        return "This mission was played by itself, so no voyage is changed."

    def _build_verdict(self, ui: Layout, sky: Column) -> None:
        won, voyage = self._progress.won, self._session.voyage
        sky.take(20)
        words, colour = ("Victory", GOLD) if won else ("Defeat", CREAM)
        parts.build_headline(ui, sky.take(90, gap=6), words, 76, colour)
        most = mission_of(self._session.match.board).stars
        row = sky.take(100)
        row = row.inflate(104 * most - row.width, 0)
        for number, cell in enumerate(split(row, *[1] * most, gap=4)) if won else ():
            with self.entrances.entering(ui, _STAR_AT + _STAR_GAP * number, 0.25):
                earned = number < self._stars
                ui.surface(cell, goal_marks.star(min(ui.pixels(cell).size), earned))
        ui.tip(row, f"Stars earned: {self._stars} of {most}.")
        flagship = next((ship.card for ship in voyage.progress.ships), None) if voyage else None
        berth = ui.pixels(sky.rest.inflate(-20, -150).move(0, -20))
        picture = parts.large_picture(flagship, berth.height, battered=not won)
        self.ships = [ArrivingShip(picture, berth)]

    def _build_gold(self, ui: Layout, page: Column, report: Report) -> None:
        ui.text(page.take(36), "Gold", 22, Face.TITLE, align=LEFT)
        spoils = report.spoils
        rows = (
            ("Reward", report.reward, "The mission pays this at its first win."),
            ("New stars", report.star_gold, "Each star pays the first time that it is earned."),
            ("Plunder", spoils.loot, "You keep the gold that you banked, at the first win."),
            ("Prizes sold", spoils.gold - spoils.loot, "The fleet had no room for them."),
            ("In all", report.gold, "Gold buys ships, crew and refits in port."),
        )
        for label, gold, tip in rows:
            total = label == "In all"
            if gold or total:
                row = page.take(_GOAL + 8 * total)
                words, figure = split(row, 2, 1)
                with self.entrances.entering(ui, _GOLD_AT + 0.3 * total, 0.7):
                    ui.text(words, label, 20, Face.BOLD if total else Face.TEXT, align=LEFT)
                    add_counter(ui, figure, gold, 28 if total else 20, INK)
                ui.tip(row, tip)

    def _build_fleet(self, ui: Layout, page: Column) -> None:
        ui.text(page.take(36), "Your fleet", 22, Face.TITLE, align=LEFT)
        shown = self._news if len(self._news) <= _MOST_NEWS else self._news[: _MOST_NEWS - 1]
        for number, news in enumerate(shown):
            row = page.take(_NEWS - 2, gap=2)
            picture, words = split(row, 50, row.width - 50)
            with self.entrances.entering(ui, _GOLD_AT + 0.15 * number):
                ui.picture(picture, news.picture)
                ink = RED if news.bad else INK
                ui.text(words, news.words, 19, colour=ink, align=LEFT, any_length=True)
            ui.tip(row, f"{news.words} {news.detail}".strip())
        if rest := self._news[len(shown) :]:
            row = page.take(_NEWS - 2)
            ui.text(row, f"Point here for {len(rest)} more.", 19, Face.ITALIC, FADED, LEFT)
            ui.tip(row, "\n".join(news.words for news in rest))
        elif not shown:
            ui.text(page.take(_GOAL), "It is just as it was.", 19, Face.ITALIC, FADED, LEFT)
