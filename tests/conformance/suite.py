"""Check what every game must do. Each check takes a `Subject` and a scratch folder."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from random import Random

import msgspec

from game.core import codec, saves
from game.core.chance import Seeded
from game.core.errors import IllegalAction, ReplayError
from game.core.history import checkpoint_gap
from game.core.match import Match

MAX_ACTIONS = 2000
ROOT = Path(__file__).parents[2]
TRANSCRIPTS = Path(__file__).parent / "transcripts"


@dataclass(frozen=True)
class Subject:
    """Describes one game and rule set to run the checks on."""

    name: str
    set_up: Callable  # () -> the rules, a board and options; it is slow, so it waits until needed
    bot: Callable  # from a seed
    conserved: Callable  # (state, events) -> what must never change
    known: Callable | None = None  # (state, seat) -> all that seat may know; None with no secrets
    length: int = 1  # a long game is played that many times less often, and sampled as thinly
    guide: Callable | None = None  # (match, rng) -> an action, if random play would see too little
    endless: bool = False  # only conquest ends it, so random play need only keep going
    open_rolls: tuple = ()  # events that show a die which leaves no mark on the state
    sealed: bool = False  # seats act together, so an action is a secret until all are in

    @cached_property
    def _parts(self):
        return self.set_up()

    @property
    def rules(self):
        return self._parts[0]

    def begin(self, seed):
        return Match.begin(*self._parts, seed)

    def seeds(self, games):
        return range(-(-games // self.length))

    @property
    def viewers(self):
        return [*range(self._parts[2].players), None]


@cache
def guide_script(_name, seed):
    """Return a guide's generator and its choices so far. It is slow, so the checks share them."""
    return Random(seed), []


def walk(subject, seed):
    """Play at random, yielding the match and its state before each action and at the end."""
    match = subject.begin(seed)
    longest = MAX_ACTIONS // 4 if subject.endless and subject.guide else MAX_ACTIONS
    rng, script = guide_script(subject.name, seed) if subject.guide else (Random(seed), None)
    while True:
        yield match, match._state
        if match.to_act is None or len(match.log) >= longest:
            return
        assert match.legal(), "the seat to act has no action"
        if subject.guide and len(script) == len(match.log):
            script.append(subject.guide(match, rng))
        match.play(script[len(match.log)] if subject.guide else rng.choice(match.legal()))


def samples(subject, every=7, games=3):
    every *= subject.length
    for seed in subject.seeds(games):
        yield from (pair for pair in walk(subject, seed) if len(pair[0].log) % every == seed)


def played_out(subject, seed):
    *_, (match, _) = walk(subject, seed)
    return match


def transcript(subject, notations=None):
    match = subject.begin(1)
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
        if subject.endless and len(match.log) == MAX_ACTIONS:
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
        except ReplayError as error:
            raise AssertionError(str(error)) from None


def a_loaded_game_seeks_from_its_checkpoints(subject, folder):
    """Check each seek's state, and that no seek falls back on replaying the whole log."""
    steps = list(walk(subject, 0))
    match, applied = steps[-1][0], []
    match.save(folder / "save.json")

    def apply(*arguments):
        applied.append(arguments)
        return subject.rules.apply(*arguments)

    rules = replace(subject.rules, apply=apply)
    loaded = Match(*saves.read(folder / "save.json", {rules.name: rules}))
    for count in range(0, len(steps), len(steps) // 5 + 1):
        applied.clear()
        assert loaded.after(count)._state == steps[count][1]
        assert len(applied) <= 2 * checkpoint_gap(count, rules.real_time(match.options))


def a_parsed_action_is_the_legal_one(subject, _folder):
    for match, state in samples(subject):
        for action in match.legal():
            assert subject.rules.parse(state, str(action)) in (None, action)


def hashing_changes_nothing(subject, _folder):
    command = [sys.executable, "-m", "tests.conformance", subject.name]
    # This process has a hash seed of its own. Only in a short game might two orders agree by luck.
    games = {transcript(subject)}
    for seed in "1" if subject.guide else "12":
        environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONUTF8": "1"}
        games.add(subprocess.check_output(command, env=environment, cwd=ROOT, encoding="utf-8"))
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
    """Compare twins, which are states that differ only in what a seat may not know."""
    rules, compared = subject.rules, 0
    if not subject.known:
        for match, state in samples(subject):
            assert all(match.view(seat) == state for seat in subject.viewers)
            assert all(event.audience is None for entry in match.log for event in entry.events)
        return
    for seed in subject.seeds(6):
        for seat in subject.viewers:
            twins = _sealed_twins if subject.sealed else _twins
            for match, state, twin, events in twins(subject, seed, seat):
                compared += 1
                assert rules.view(twin, seat) == match.view(seat), "a view gives a secret away"
                ours, theirs = (
                    [e for e in emitted if e.known_to(seat)]
                    for emitted in (match.log[-1].events, events)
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


class DivergingChance(Seeded):
    """Gives the game's own picks at first, and then those of another seed."""

    def __init__(self, seed, position, shared_picks):
        super().__init__(seed, position)
        self.shared_picks = shared_picks

    def pick(self, weights):
        if len(self.rolls) == self.shared_picks:
            self.seed = -self.seed - 1
        return super().pick(weights)


def _sealed_twins(subject, seed, seat):
    """Yield twins in which the last action, which has not yet taken effect, was another."""
    last = None
    for match, state in walk(subject, seed):
        if last and len(match.log) % subject.length == 0:
            played = match.log[-1].notation
            other = next(a for a in subject.rules.legal(last) if str(a) != played)
            twin, events = subject.rules.apply(last, other, Seeded(seed))
            if twin != state and subject.known(twin, seat) == subject.known(state, seat):
                yield match, state, twin, events
        last = state


def _twins(subject, seed, seat):
    rules, last, twin, position = subject.rules, None, None, 0
    for match, state in walk(subject, seed):
        if match.log:
            entry = match.log[-1]
            # A twin begins with other rolls, and from then on has the same ones.
            source = twin or last
            chance = (
                Seeded(seed, position)
                if twin
                else DivergingChance(seed, position, len(entry.rolls) // 2)
            )
            action = next((a for a in rules.legal(source) if str(a) == entry.notation), None)
            twin, events = rules.apply(source, action, chance) if action else (None, ())
            ours, theirs = (
                [e for e in emitted if isinstance(e, subject.open_rolls)]
                for emitted in (entry.events, events)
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
    """Play its actions again, which tests the rules and not the bots that chose them.

    After a deliberate change, rewrite it with the output of `python -m tests.conformance NAME`.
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
    a_loaded_game_seeks_from_its_checkpoints,
    a_parsed_action_is_the_legal_one,
    hashing_changes_nothing,
    a_guess_fits_its_view,
    secrets_stay_secret,
    undo_takes_back_all_but_chance_and_secrets,
    nothing_is_made_or_lost,
    the_transcript_is_unchanged,
]
