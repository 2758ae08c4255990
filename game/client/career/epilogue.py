"""How it ended, in words and a picture, and the hall of fame."""

from collections import Counter

from game.client.career import fame, looks
from game.client.career.journal import Journal
from game.client.loop import App
from game.client.replay.viewer import to_replay
from game.client.scene import Dialog
from game.client.screens.jubilee import Jubilee
from game.client.screens.routes import to_game, to_title
from game.client.session import Session
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, Face
from game.core.errors import FileError
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.career import almanac
from game.rules.career.state import Ending, State

# A heading, a picture, and the story of the end.
_FATES = {
    "refused": (
        "Hanged",
        "gallows",
        "The governor of {place} weighed the {bribe:,} gold, thanked the captain for it, and "
        "sent for the carpenter. The hanging was well attended.",
    ),
    "hanged": (
        "Hanged",
        "gallows",
        "The trial at {place} took a quarter of an hour. They hanged {name} between the tide "
        "marks, where passing crews could take the lesson.",
    ),
    "outlawed": (
        "Out of time",
        "gallows",
        "The King's offer lapsed with the year. Every port was shut and every sail a hunter, and "
        "by spring the navy had {name} in chains.",
    ),
    "killed": (
        "Killed",
        "wreck",
        "{name} died at {place} on {date}, sword in hand. The crew read what they could remember "
        "of the service, and then shared out the cabin.",
    ),
    "drowned": (
        "Drowned",
        "wreck",
        "The sea closed over {name} off {place} on {date}. Some casks came ashore the next week, "
        "and nothing else.",
    ),
}
_LIVES = {
    "hut": (
        "It took nearly everything. There was a hut, a boat and a net to mend, and a long quiet "
        "life in which nobody believed the stories."
    ),
    "tavern": (
        "What was left bought a tavern on the waterfront, where old shipmates drank on credit "
        "and called the landlord Captain."
    ),
    "house": (
        "What was left bought a tall house in town, a pew near the front, and the careful "
        "politeness of the neighbours."
    ),
    "estate": (
        "What was left bought an estate in the hills. In time there was a seat on the bench, and "
        "a name for severity towards thieves."
    ),
    "palace": (
        "What was left built a palace above the harbour. Admirals came to dine there, and did "
        "not ask where the silver was from."
    ),
}
_DEEDS = {
    "stripped": "took {}",
    "sacked": "sacked {}",
    "treasure-aboard": "dug up {}",
    "hostage-ransomed": "ransomed {}",
    "freed": "freed the prisoners of {}",
}
_NOUNS = {"sacked": "town", "treasure-aboard": "treasure", "hostage-ransomed": "hostage"}


def name_of(match: AnyMatch) -> str:
    return str(match.client.get("captain") or match.view(None).captain.name)


def _career(state: State, name: str, tally: Counter[str]) -> str:
    deeds = [
        told.format(counted(tally[deed], _NOUNS.get(deed, "ship")))
        for deed, told in _DEEDS.items()
        if tally[deed]
    ]
    done = " and ".join(filter(None, (", ".join(deeds[:-1]), *deeds[-1:]))) or "took nothing at all"
    legends = [
        ("sank-kraken", " The Kraken is not believed to have recovered."),
        ("haven-done", " A cove still bears the name."),
    ]
    rise = f", and rose to level {state.captain.level}" * (state.captain.level > 1)
    days = counted(state.day - state.options.opening + 1, "day")
    return f"In {days} under the black flag, {name} {done}{rise}." + "".join(
        words for entry, words in legends if tally[entry]
    )


def _the_end(state: State, ending: Ending, name: str) -> tuple[str, str, str]:
    if ending.fate != "pardoned":
        heading, picture, story = _FATES[ending.fate]
        facts = {
            "name": name,
            "place": ending.place,
            "bribe": ending.bribe,
            "date": almanac.written(state.day),
        }
        return heading, picture, story.format(**facts)
    story = (
        f"For {ending.bribe:,} gold the governor of {ending.place} found that the King could "
        f"forgive anything, and {ending.left:,} remained. {_LIVES[ending.life]}"
    )
    wedding = " A ring from a certain prize went on the hand of the governor's daughter."
    return "Pardoned", ending.life, story + wedding * ending.married


class Epilogue(Jubilee):
    def __init__(self, app: App, session: Session, journal: Journal) -> None:
        super().__init__(app, cheered=session.cheered)
        self.session, self.tally, self.complaint = session, journal.tally, ""
        match = session.match
        state: State = match.view(None)
        assert state.ending and match.result
        self.state, self.ending = state, state.ending
        famous, pardoned = state.options.famous, bool(match.result.winners)
        self.name = fame.Name(
            match.seed,
            name_of(match),
            state.options.length,
            famous.skulls if famous else 0,
            pardoned,
            state.ending.left if pardoned else state.wealth,
            match.result.reason,
        )
        try:
            if session.humans and not session.company.practice:
                fame.enter(self.name)
        except FileError as error:
            self.complaint = f"It could not be entered in the hall of fame. {error}"

    def arrange(self, ui: Layout) -> None:
        heading, picture, story = _the_end(self.state, self.ending, self.name.captain)
        page = ui.sheet(ui.centred(1160, 600))
        ui.heading(page, heading)
        again, hall, replay, look, leave = split(page.take_last(56, gap=6), 1.3, 1, 1, 1, 1, gap=10)
        ui.text(page.take_last(24, gap=4), self.complaint, 17, colour=RED, any_length=True)
        left, right = split(page.rest, 1.05, 1, gap=26)
        ui.picture(left, f"career/end-{picture}.jpg", decorative=True)
        lines = Column(right)
        face, name = split(lines.take(84, gap=6), 1, 5)
        ui.picture(face, looks.captain(self.state), decorative=True)
        ui.text(name, self.name.captain, 28, Face.TITLE, align=LEFT, any_length=True)
        career = _career(self.state, self.name.captain, self.tally)
        ui.text(lines.rest, f"{career}\n\n{story}", 22, align=LEFT)
        ui.button(again, "Another career", self.confirm, colour=RED, size=24)
        ui.button(hall, "Hall of fame", lambda: self.app.open(HallOfFame(self.app, self.name)))
        ui.button(replay, "Replay", lambda: to_replay(self.app, self.session))
        ui.button(look, "Look back", self.cancel)
        ui.button(leave, "Title screen", lambda: to_title(self.app))

    def confirm(self) -> None:
        to_game(self.app, self.session.rematch())


class HallOfFame(Dialog):
    def __init__(self, app: App, newest: fame.Name | None = None) -> None:
        super().__init__(app)
        self.newest, self.names, self.otherwise = (
            newest,
            [],
            "Nobody yet. Finish a career yourself, well or badly.",
        )
        try:
            self.names = fame.names()[: fame.KEPT]
        except FileError as error:
            self.otherwise = str(error)

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1100, 640))
        ui.heading(page, "Hall of Fame")
        ui.button(page.take_last(48, gap=6).inflate(-840, 0), "Close", self.cancel)
        if not self.names:
            ui.text(page.rest, self.otherwise, 22, Face.ITALIC, any_length=True)
        for place, name in enumerate(self.names, 1):
            number, captain, fate, gold = split(page.take(45), 0.35, 3.4, 5.4, 1, gap=12)
            ui.tip(number, "The pardoned come first, and then the richest.")
            ui.tip(gold, "The gold left after the bribe, or all that an unpardoned captain had.")
            ink = RED if name == self.newest else INK if name.pardoned else FADED
            about = ", ".join([name.length, *[counted(name.skulls, "skull")] * bool(name.skulls)])
            ui.text(number, str(place), 22, Face.TITLE, ink, RIGHT)
            ui.text(captain, f"{name.captain} ({about})", 22, Face.BOLD, ink, LEFT, any_length=True)
            ui.text(fate, name.fate, 19, Face.ITALIC, ink, LEFT, any_length=True)
            ui.text(gold, f"{name.gold:,}", 22, Face.BOLD, ink, RIGHT, any_length=True)

    def confirm(self) -> None:
        self.cancel()
