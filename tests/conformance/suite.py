"""What every game must do. Each check takes a `Subject` and a scratch folder."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from game.core import codec, saves
from game.core.board import Board
from game.core.chance import Seeded
from game.core.errors import IllegalAction
from game.core.match import Match
from game.core.record import Mismatch
from game.core.rules import Options, Rules

LONGEST = 2000
ROOT = Path(__file__).parents[2]
TRANSCRIPTS = Path(__file__).parent / "transcripts"


@dataclass(frozen=True)
class Subject:
    name: str
    rules: Rules
    board: Board
    options: Options
    bot: Callable  # from a seed
    conserved: Callable  # (state, events) -> what must never change
    known: Callable | None = None  # (state, seat) -> all that seat may know; None with no secrets
    length: int = 1  # a long game is played that many times less often, and sampled as thinly
    guide: Callable | None = None  # (match, dice) -> an action, if random play would see too little
    endless: bool = False  # only conquest ends it, so random play need only keep going
    open_rolls: tuple = ()  # events that show a die which leaves no mark on the state

    def seeds(self, games):
        return range(-(-games // self.length))

    @property
    def viewers(self):
        return [*range(self.options.players), None]


@cache
def guided(_name, seed):
    """A guide's dice and its choices so far. It is slow, so every check follows the same ones."""
    return Random(seed), []


def walk(subject, seed):
    """Random play: the match and its whole state, before each action and at the end."""
    match = Match.begin(subject.rules, subject.board, subject.options, seed)
    longest = LONGEST // 4 if subject.endless and subject.guide else LONGEST
    dice, script = guided(subject.name, seed) if subject.guide else (Random(seed), None)
    while True:
        yield match, match._state
        if match.to_act is None or len(match.log) >= longest:
            return
        assert match.legal(), "the seat to act has no action"
        if subject.guide and len(script) == len(match.log):
            script.append(subject.guide(match, dice))
        match.play(script[len(match.log)] if subject.guide else dice.choice(match.legal()))


def samples(subject, every=7, games=3):
    every *= subject.length
    for seed in subject.seeds(games):
        yield from (pair for pair in walk(subject, seed) if len(pair[0].log) % every == seed)


def played_out(subject, seed):
    *_, (match, _) = walk(subject, seed)
    return match


def transcript(subject, notations=None):
    match = Match.begin(subject.rules, subject.board, subject.options, 1)
    for notation in notations or ():
        assert notation in map(str, match.legal())
        match.play(notation)
    if notations is None:
        match = played_out(subject, 1)
    lines = [
        f"{e.seat} {e.notation} {list(e.rolls)} {msgspec.json.encode(e.events).decode()}"
        for e in match.log
    ]
    return "\n".join([*lines, repr(match.result), ""])


def random_play_ends(subject, _folder):
    for seed in subject.seeds(8) if subject.endless else range(8):
        for match, _ in walk(replace(subject, guide=None), seed):
            assert (match.to_act is None) == (match.result is not None) == (not match.legal())
            assert match.to_act in subject.viewers
        if subject.endless and len(match.log) == LONGEST:
            continue
        assert match.result, "the game did not end"
        assert set(match.result.winners) <= set(range(match.players))
        assert len(match.result.scores) == match.players and match.result.reason


def every_legal_action_applies(subject, _folder):
    rules = subject.rules
    for match, state in samples(subject, every=3):
        before, notations = codec.encode(state), [str(action) for action in match.legal()]
        assert len(set(notations)) == len(notations), "two actions are written alike"
        assert [str(action) for action in rules.legal(state)] == notations, "the order changed"
        for action in match.legal():
            try:
                rules.apply(state, action, Seeded(0))
            except Exception as error:
                raise AssertionError(f"{action} is legal but does not apply") from error
        with suppress(IllegalAction):
            match.play("no such action")
            raise AssertionError("an illegal action was played")
        assert codec.encode(state) == before, "a state was changed in place"


def a_save_plays_on_identically(subject, folder):
    rules = subject.rules
    for match, state in samples(subject, every=23):
        match.save(folder / "save.json")
        loaded = Match(*saves.read(folder / "save.json", {rules.name: rules}))
        for seat in subject.viewers:
            assert loaded.view(seat) == match.view(seat)
            assert loaded.events(seat) == match.events(seat)
        chance = Seeded(match.seed, match._chance_position)
        for action in iter(lambda loaded=loaded: next(iter(loaded.legal()), None), None):
            state, events = rules.apply(state, action, chance)
            loaded.play(str(action))
            assert (loaded._state, loaded.log[-1].events) == (state, tuple(events))
            if len(loaded.log) >= len(match.log) + 12:
                break


def a_replay_matches(subject, _folder):
    for seed in subject.seeds(3):
        try:
            played_out(subject, seed).verify()
        except Mismatch as error:
            raise AssertionError(str(error)) from None


def hashing_changes_nothing(subject, _folder):
    command = [sys.executable, "-m", "tests.conformance", subject.name]
    # This process has a hash seed of its own. Only in a short game might two orders agree by luck.
    games = {transcript(subject)}
    for seed in "1" if subject.guide else "12":
        setting = os.environ | {"PYTHONHASHSEED": seed, "PYTHONUTF8": "1"}
        games.add(subprocess.check_output(command, env=setting, cwd=ROOT, encoding="utf-8"))
    assert len(games) == 1, "the game depends on the order of a set"


def a_guess_fits_its_view(subject, _folder):
    rules, varied = subject.rules, False
    for match, state in samples(subject):
        assert not rules.faults(state)
        for seat in subject.viewers:
            guessed, other = (
                rules.guess(match.view(seat), Seeded(n + len(match.log))) for n in (0, 1)
            )
            varied |= guessed != other
            assert rules.view(guessed, seat) == match.view(seat)
            assert rules.to_act(guessed) == match.to_act
            if seat == match.to_act:
                assert list(rules.legal(guessed)) == match.legal()
            if subject.known:
                assert subject.known(guessed, seat) == subject.known(state, seat), (
                    "a view hides too much"
                )
    assert varied == bool(subject.known), "secrets are not drawn afresh"


def secrets_stay_secret(subject, _folder):
    """Follows twins: states that differ only in what a seat may not know."""
    rules, compared = subject.rules, 0
    if not subject.known:
        for match, state in samples(subject):
            assert all(match.view(seat) == state for seat in subject.viewers)
            assert all(event.audience is None for entry in match.log for event in entry.events)
        return
    for seed in subject.seeds(6):
        for seat in subject.viewers:
            for match, state, twin, events in _twins(subject, seed, seat):
                compared += 1
                assert rules.view(twin, seat) == match.view(seat), "a view gives a secret away"
                ours, theirs = (
                    [e for e in told if e.known_to(seat)] for told in (match.log[-1].events, events)
                )
                assert ours == theirs, "an event gives a secret away"
                if seat is not None and seat == match.to_act:
                    assert rules.legal(twin) == rules.legal(state), "the actions give a secret away"
                    choices = [
                        subject.bot(1).choose(rules.view(s, seat), rules.legal(s))
                        for s in (state, twin)
                    ]
                    assert choices[0] == choices[1], "a bot knows a secret"
    assert compared, "no secret ever came up"


class Parting(Seeded):
    """The game's own luck for some picks, and then other luck."""

    def __init__(self, seed, position, alike):
        super().__init__(seed, position)
        self.alike = alike

    def pick(self, weights):
        if len(self.rolls) == self.alike:
            self.seed = -self.seed - 1
        return super().pick(weights)


def _twins(subject, seed, seat):
    rules, last, twin, position = subject.rules, None, None, 0
    for match, state in walk(subject, seed):
        if match.log:
            entry = match.log[-1]
            # A twin is born of other luck, and from then on has the same.
            source = twin or last
            luck = (
                Seeded(seed, position) if twin else Parting(seed, position, len(entry.rolls) // 2)
            )
            action = next((a for a in rules.legal(source) if str(a) == entry.notation), None)
            twin, events = rules.apply(source, action, luck) if action else (None, ())
            ours, theirs = (
                [e for e in told if isinstance(e, subject.open_rolls)]
                for told in (entry.events, events)
            )
            shown = any(e.reveals and e.known_to(seat) for e in entry.events)
            if twin in (None, state) or shown or (source is last and ours != theirs):
                twin = None
            elif subject.known(twin, seat) != subject.known(state, seat):
                assert entry.final or entry.seat != seat, "a secret was seen, yet undo is allowed"
                twin = None
            else:
                yield match, state, twin, events
        last, position = state, match._chance_position


def undo_takes_back_all_but_chance_and_secrets(subject, _folder):
    last = None
    for match, state in walk(subject, 0):
        if match.log:
            entry = match.log[-1]
            allowed = not entry.rolls and not any(event.reveals for event in entry.events)
            assert match.undo() == allowed
            if allowed:
                assert match._state == last
                match.play(entry.notation)
            assert match._state == state
        last = state


def nothing_is_made_or_lost(subject, _folder):
    for seed in subject.seeds(4):
        totals = {
            subject.conserved(state, [event for entry in match.log for event in entry.events])
            for match, state in walk(subject, seed)
        }
        assert len(totals) == 1, f"the total changed: {totals}"


def the_transcript_is_unchanged(subject, _folder):
    """Its actions are played again, so it holds the rules and not the bots that chose them.

    After a deliberate change: python -m tests.conformance NAME > its transcript.
    """
    golden = (TRANSCRIPTS / f"{subject.name.partition(':')[0]}.txt").read_text(encoding="utf-8")
    now = transcript(subject, re.findall(r"^\d+ (.*?) \[", golden, re.MULTILINE))
    for line, recorded in zip(now.splitlines(), golden.splitlines(), strict=True):
        assert line == recorded


CHECKS = [
    random_play_ends,
    every_legal_action_applies,
    a_save_plays_on_identically,
    a_replay_matches,
    hashing_changes_nothing,
    a_guess_fits_its_view,
    secrets_stay_secret,
    undo_takes_back_all_but_chance_and_secrets,
    nothing_is_made_or_lost,
    the_transcript_is_unchanged,
]
