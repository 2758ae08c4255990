"""Make copies of the toy game, each with one flaw, and name the check that must find it."""

import dataclasses
import itertools
import random

from msgspec.structs import replace

from tests.conformance import suite, toy
from tests.conformance.subjects import toy_subject


def with_events_changed(change):
    def apply(state, action, chance):
        after, events = toy.apply(state, action, chance)
        return after, [changed for event in events if (changed := change(event))]

    return apply


def with_state_changed(change):
    def apply(state, action, chance):
        after, events = toy.apply(state, action, chance)
        return change(after, action), events

    return apply


class UnrecordedChance:
    rng = random.Random(0)

    def die(self, faces=6):
        return self.rng.randint(1, faces)


def peeking_legal(state):
    ahead = state.cards[(state.turn + 1) % 3] > 4
    return [action for action in toy.legal(state) if not (ahead and action == "roll")]


def without_reveal(event):
    return None if isinstance(event, toy.Showed) else event


def made_public(event):
    return replace(event, audience=None)


def tuple_as_list(state, _action):
    return replace(state, gold=list(state.gold))


_calls = itertools.count()

FLAWS = {
    "never-ends": (
        suite.random_play_ends,
        {"apply": with_state_changed(lambda s, _: replace(s, turn=s.turn % 9))},
    ),
    "no-result": (suite.random_play_ends, {"result": lambda s: None}),
    "offers-too-much": (suite.every_legal_action_applies, {"legal": lambda s: toy.legal(s) * 2}),
    "offers-nonsense": (
        suite.every_legal_action_applies,
        {"legal": lambda s: ["challenge?", *toy.legal(s)] if s.turn == 0 else toy.legal(s)},
    ),
    "unstable-order": (
        suite.every_legal_action_applies,
        {"legal": lambda s: toy.legal(s)[:: 1 if next(_calls) % 2 else -1]},
    ),
    "does-not-store": (
        suite.a_save_plays_on_identically,
        {"apply": with_state_changed(tuple_as_list)},
    ),
    "own-dice": (
        suite.a_replay_matches,
        {"apply": lambda s, a, _: toy.apply(s, a, UnrecordedChance())},
    ),
    "misreads": (suite.a_parsed_action_is_the_legal_one, {"parse": lambda *_: "roll"}),
    "set-order": (suite.hashing_changes_nothing, {"legal": lambda s: list(set(toy.legal(s)))}),
    "wild-guess": (
        suite.a_guess_fits_its_view,
        {"guess": lambda v, _: replace(v, cards=(1, 2, 3))},
    ),
    "no-guess": (suite.a_guess_fits_its_view, {"guess": lambda view, _: view}),
    "hides-too-much": (suite.a_guess_fits_its_view, {"view": lambda s, _: toy.TOY.view(s, None)}),
    "open-hands": (suite.secrets_stay_secret, {"view": lambda s, _: s}),
    "public-draw": (suite.secrets_stay_secret, {"apply": with_events_changed(made_public)}),
    "peeking-actions": (suite.secrets_stay_secret, {"legal": peeking_legal}),
    "undoable-showdown": (
        suite.secrets_stay_secret,
        {"apply": with_events_changed(without_reveal)},
    ),
    "mints-gold": (
        suite.nothing_is_made_or_lost,
        {
            "apply": with_state_changed(
                lambda s, a: replace(s, gold=(*s.gold[:3], s.gold[3] + (a == "pay")))
            )
        },
    ),
    "another-rule": (suite.the_transcript_is_unchanged, {"setup": lambda *_: toy.State(turn=3)}),
}

BROKEN = {
    name: toy_subject(f"toy:{name}", dataclasses.replace(toy.TOY, **flaw))
    for name, (_, flaw) in FLAWS.items()
}
