"""Copies of the toy, each with one flaw, and the check that must find it."""

import dataclasses
import itertools
import random

from msgspec.structs import replace

from tests.conformance import suite, toy
from tests.conformance.subjects import CUTPURSE


def retold(change):
    def apply(state, action, chance):
        after, events = toy.apply(state, action, chance)
        return after, [told for event in events if (told := change(event))]

    return apply


def then(change):
    def apply(state, action, chance):
        after, events = toy.apply(state, action, chance)
        return change(after, action), events

    return apply


class OwnDice:
    dice = random.Random(0)

    def die(self, faces=6):
        return self.dice.randint(1, faces)


def peeking_legal(state):
    ahead = state.cards[(state.turn + 1) % 3] > 4
    return [action for action in toy.legal(state) if not (ahead and action == "roll")]


def unflagged(event):
    return None if isinstance(event, toy.Showed) else event


def loud(event):
    return replace(event, audience=None)


def tuple_as_list(state, _action):
    return replace(state, gold=list(state.gold))


_visits = itertools.count()

FLAWS = {
    "never-ends": (
        suite.random_play_ends,
        {"apply": then(lambda s, _: replace(s, turn=s.turn % 9))},
    ),
    "no-result": (suite.random_play_ends, {"result": lambda s: None}),
    "offers-too-much": (suite.every_legal_action_applies, {"legal": lambda s: toy.legal(s) * 2}),
    "offers-nonsense": (
        suite.every_legal_action_applies,
        {"legal": lambda s: ["challenge?", *toy.legal(s)] if s.turn == 0 else toy.legal(s)},
    ),
    "restless-order": (
        suite.every_legal_action_applies,
        {"legal": lambda s: toy.legal(s)[:: 1 if next(_visits) % 2 else -1]},
    ),
    "does-not-store": (suite.a_save_plays_on_identically, {"apply": then(tuple_as_list)}),
    "own-dice": (suite.a_replay_matches, {"apply": lambda s, a, _: toy.apply(s, a, OwnDice())}),
    "set-order": (suite.hashing_changes_nothing, {"legal": lambda s: list(set(toy.legal(s)))}),
    "wild-guess": (
        suite.a_guess_fits_its_view,
        {"guess": lambda v, _: replace(v, cards=(1, 2, 3))},
    ),
    "no-guess": (suite.a_guess_fits_its_view, {"guess": lambda view, _: view}),
    "blindfold": (suite.a_guess_fits_its_view, {"view": lambda s, _: toy.TOY.view(s, None)}),
    "open-hands": (suite.secrets_stay_secret, {"view": lambda s, _: s}),
    "loud-draw": (suite.secrets_stay_secret, {"apply": retold(loud)}),
    "peeking-actions": (suite.secrets_stay_secret, {"legal": peeking_legal}),
    "undoable-showdown": (suite.secrets_stay_secret, {"apply": retold(unflagged)}),
    "mints-gold": (
        suite.nothing_is_made_or_lost,
        {"apply": then(lambda s, a: replace(s, gold=(*s.gold[:3], s.gold[3] + (a == "pay"))))},
    ),
    "another-rule": (suite.the_transcript_is_unchanged, {"setup": lambda *_: toy.State(turn=3)}),
}

BROKEN = {
    name: dataclasses.replace(
        CUTPURSE, name=f"toy:{name}", rules=dataclasses.replace(toy.TOY, **flaw)
    )
    for name, (_, flaw) in FLAWS.items()
}
