"""Reads the lessons from lessons.toml."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from game import api
from game.api import folders
from game.core.match import AnyMatch


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    show: tuple[str, ...] = ()
    until: str = ""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    mode: str
    title: str
    about: str
    map: str
    steps: tuple[Step, ...]
    players: int | None = None  # if not the fewest that the game allows
    seat: int = 0
    seed: int = 1
    options: dict[str, object] = {}
    replies: tuple[str, ...] = ()
    taken_up_at: str = ""

    @property
    def key(self) -> str:
        """Return the name under which the logbook records this lesson as done."""
        return f"{self.mode}/lessons/{self.map}" + f"#{self.taken_up_at}" * bool(self.taken_up_at)

    def begin(self) -> AnyMatch:
        """Return a new match at the lesson's starting position."""
        path = folders.MAPS / self.mode / "lessons" / f"{self.map}.tmx"
        options = {"preset": "arcade", **self.options}
        match = api.new(self.mode, path, self.players, self.seed, **options)
        bot = api.bot(self.mode, "hard", self.seed)
        while self.taken_up_at and (seat := match.to_act) is not None:
            action = bot.choose(match.view(seat), match.legal())
            if str(action).startswith(self.taken_up_at):
                break
            match.play(action)
        return match


@cache
def lessons(mode: str) -> list[Lesson]:
    text = Path(__file__).with_name("lessons.toml").read_bytes()
    every = msgspec.toml.decode(text, type=dict[str, list[Lesson]])["lesson"]
    return [lesson for lesson in every if lesson.mode == mode]
