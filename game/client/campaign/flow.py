"""Leads from screen to screen in a voyage, and before and after any mission."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import asdict

from game import api, campaign
from game.campaign import Campaign, Stop, Voyage
from game.campaign.progress import NewerVersion
from game.client.app.app import App
from game.client.campaign.briefing import Briefing
from game.client.campaign.campaign_list import CampaignList
from game.client.campaign.chart import CampaignChart, ChartExits, title_of
from game.client.campaign.debriefing import Debriefing
from game.client.campaign.parts import Choice
from game.client.campaign.port import Port
from game.client.campaign.voyage_end import VoyageEnd
from game.client.dialogs.notice import Notice
from game.client.missions.dialogue import Dialogue
from game.client.modes.duel.starting import assisted_seats
from game.client.session.session import HUMAN, Session
from game.core.board import Board
from game.core.errors import FileError
from game.core.match import AnyMatch


@contextmanager
def _explaining(app: App, heading: str) -> Iterator[None]:
    """Stop at a file that cannot be read or written, and tell the player."""
    try:
        yield
    except FileError as error:
        app.open(Notice(app, heading, str(error)))


def _players_options(app: App, board: Board) -> dict[str, object]:
    """Return the options that come from the player's settings."""
    return {"assist": assisted_seats(app, [HUMAN])} if board.mode == "duel" else {}


def play_alone(app: App, board: Board, source: Path) -> None:
    """Play a mission by itself. Raise `FileError` if its map has faults."""
    match = api.begin(board.mode, board, _players_options(app, board), source=source)
    app.nav.play(Session.of(match, None, app.settings.names[:1]))


def choose_campaign(app: App) -> None:
    """Open the only campaign, or else the list of them."""
    paths = campaign.find()
    if len(paths) == 1:
        open_campaign(app, paths[0])
    else:
        app.open(CampaignList(app, paths, partial(open_campaign, app)))


def open_campaign(app: App, path: Path, *, resume: bool = False) -> None:
    """Show a campaign's chart. With `resume`, go on into any mission that is in progress."""
    with _explaining(app, "That campaign cannot be opened"):
        chosen = campaign.read(path)
        try:
            voyage = Voyage.open(chosen)
        except NewerVersion:
            raise
        except FileError as error:
            offer = "New voyage", partial(_begin_afresh, app, chosen)
            app.open(Notice(app, "Your voyage cannot be opened", str(error), offer))
            return
        flow = VoyageFlow(app, voyage)
        if resume and voyage.under_way:
            flow.resume()
        else:
            flow.show_chart()
        _tell_of_recovery(app, voyage)


def _tell_of_recovery(app: App, voyage: Voyage) -> None:
    if voyage.notice:
        app.open(Notice(app, "Your voyage was recovered", voyage.notice))
        voyage.notice = ""


def _begin_afresh(app: App, chosen: Campaign) -> None:
    with _explaining(app, "The voyage cannot be begun"):
        VoyageFlow(app, Voyage.open(chosen, afresh=True)).show_chart()


class VoyageFlow:
    def __init__(self, app: App, voyage: Voyage) -> None:
        self._app, self._voyage = app, voyage

    def show_chart(self) -> None:
        app, voyage = self._app, self._voyage
        exits = ChartExits(self.brief, self.resume, self.port, self.begin_again, self.show_end)
        with _explaining(app, "That campaign cannot be opened"):
            app.show_progress("Unrolling the chart", 0.5)
            app.go(CampaignChart(app, voyage, exits))

    def show_end(self) -> None:
        app = self._app
        choices = [Choice("To the chart", self.show_chart), Choice("Title screen", app.nav.title)]
        app.go(VoyageEnd(app, self._voyage, choices))

    def port(self, then: Callable[[], object] | None = None) -> None:
        self._once_in_port(lambda: self._app.open(Port(self._app, self._voyage, then)))

    def begin_again(self) -> None:
        app, words = self._app, "Your fleet, gold and stars in this campaign will be gone for good."
        offer = "Begin again", partial(_begin_afresh, app, self._voyage.campaign)
        app.open(Notice(app, "Begin a new voyage?", words, offer))

    def brief(self, stop: Stop) -> None:
        app = self._app

        def to_port() -> None:
            app.close(app.scene)
            self.port(partial(self.brief, stop))

        with _explaining(app, "That mission cannot be played"):
            match = self._voyage.new_match(stop)
            choices = [
                Choice("Set sail", partial(self._once_in_port, partial(self.sail, stop))),
                *([Choice("Port", to_port)] if match.mode == "skirmish" else []),
                Choice("Back", lambda: app.close(app.scene)),
            ]
            app.open(Briefing(app, match, choices, self._who_sails(match)))

    def _who_sails(self, match: AnyMatch) -> str:
        if ships := self._voyage.sailing(match.board):
            rest = " The rest are provided." if len(match.view(0).fleet(0)) > len(ships) else ""
            return f"From your fleet: {', '.join(ship.name for ship in ships)}.{rest}"
        return "The ships for this mission are provided. Your own fleet stays in port."

    def sail(self, stop: Stop) -> None:
        self._app.save_before_leaving()  # so that no save of an earlier try is still being written
        with _explaining(self._app, "That mission cannot be begun"):
            options = _players_options(self._app, stop.read())
            self._play(self._voyage.begin(stop, None, **options), briefed=True)

    def resume(self) -> None:
        app, stop = self._app, self._voyage.under_way
        assert stop
        try:
            match = self._voyage.resume()
        except FileError as error:
            offer = "Start again", partial(self.sail, stop)
            app.open(Notice(app, "The mission cannot be resumed", str(error), offer))
        else:
            assert match
            self._play(match, briefed=False)
            _tell_of_recovery(app, self._voyage)

    def give_up(self, then: Callable[[], object]) -> None:
        self._app.save_before_leaving()
        with _explaining(self._app, "The voyage was not saved"):
            self._voyage.give_up()
            then()

    def show_port(self) -> None:
        self.show_chart()
        self.port()

    def _once_in_port(self, then: Callable[[], object]) -> None:
        """Call `then`, but first ask to give up any mission that is in progress."""
        if stop := self._voyage.under_way:
            words = f"The fleet is at sea, in {title_of(stop)}. Giving that up costs nothing."
            offer = "Give it up", partial(self.give_up, then)
            self._app.open(Notice(self._app, "Give up the mission?", words, offer))
        else:
            then()

    def _play(self, match: AnyMatch, *, briefed: bool) -> None:
        session = Session.of(match, None, self._app.settings.names[:1])
        session.voyage, session.briefed = self._voyage, briefed
        self._app.nav.play(session)


def _try_again(app: App, session: Session) -> None:
    match = session.match
    if voyage := session.voyage:
        VoyageFlow(app, voyage).sail(voyage.campaign.stop(match.board.name))
        return
    holders = [player.holder for player in session.data.players]
    again = api.begin(
        match.mode, match.board, asdict(match.options) | _players_options(app, match.board)
    )
    fresh = Session.of(again, holders, app.settings.names[:1])
    fresh.briefed = True
    app.nav.play(fresh)


def mission_exits(app: App, session: Session) -> dict[str, Callable[[], object]]:
    """Return the ways to abandon a mission, by their labels. Each asks first."""

    def ask(label: str, then: Callable[[], object]) -> None:
        words = "All that you have done in this try will be lost, and nothing else."
        app.open(Notice(app, f"{label}?", words, (label, then)))

    exits: dict[str, Callable[[], object]] = {}
    if session.match.log:
        exits["Start again"] = partial(_try_again, app, session)
    if session.voyage:
        flow = VoyageFlow(app, session.voyage)
        exits["Give up"] = partial(flow.give_up, flow.show_chart)
    return {label: partial(ask, label, then) for label, then in exits.items()}


def brief(app: App, session: Session) -> None:
    """Open the briefing over a mission that is on screen."""

    def go_on() -> None:
        while len(app.scenes) > 1:
            app.close(app.scene)

    session.briefed = True
    choices = [Choice("Resume" if session.match.log else "Set sail", go_on)]
    choices += [Choice(label, press) for label, press in mission_exits(app, session).items()]
    app.open(Briefing(app, session.match, choices))


def debrief(app: App, session: Session) -> None:
    """Tell how a mission ended. A win is entered in its voyage now, and a loss only on leaving."""
    assert session.mission
    match, voyage, report = session.match, session.voyage, None
    won = match.view(None).mission.won
    again = Choice("Play again" if won else "Try again", partial(_try_again, app, session))
    replay = Choice("Replay", partial(app.nav.replay, session))
    board = Choice("See the board", lambda: app.close(app.scene))
    looks = [replay] if match.rules.real_time(match.options) else [replay, board]
    if not voyage:
        back = Choice("Title screen", app.nav.title)
        choices = [again, *looks, back]
    elif won:
        app.save_before_leaving()
        flow, was_finished = VoyageFlow(app, voyage), voyage.finished
        try:
            report = voyage.finish(match)
        except FileError as error:
            offer = "Try again", partial(debrief, app, session)
            app.open(Notice(app, "The victory is not yet saved", str(error), offer))
            return
        choices = [Choice("To the chart", flow.show_chart), Choice("Port", flow.show_port)]
        if voyage.finished and not was_finished:
            choices = [Choice("Sail home", flow.show_end)]
        choices, back = [*choices, again, replay], choices[0]
    else:
        flow = VoyageFlow(app, voyage)
        back = Choice("Chart", partial(flow.give_up, flow.show_chart))
        choices = [again, Choice("Port", partial(flow.give_up, flow.show_port)), back, *looks]
    escape = board if board in choices else back
    app.open(Debriefing(app, session, report, choices, escape.press))
    lines = session.mission.victory if won else session.mission.defeat
    if any(line.text for line in lines):
        app.open(Dialogue(app, lines))
