"""Predicts whether an action would end the game against the player who takes it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from game.core.board import Terrain
from game.core.chance import Chance, Seeded, odds
from game.core.rules import AnyRules
from game.rules.naval import gunnery
from game.rules.naval.actions import Action, Verb
from game.rules.naval.events import Mark
from game.rules.skirmish import endings, play, views
from game.rules.skirmish.hidden_crew import UNKNOWN
from game.rules.skirmish.state import State

Faces = tuple[int, ...]

_GUESSES = 24  # at the face-down coins and crew, where they could matter
_BLACK_DICE = {Verb.RAM: 1, Verb.SCUTTLE: 1, Verb.BOARD: 2}


class _GivenDice(Seeded):
    """Shows the given faces on the first black dice, and leaves all else to its seed."""

    def __init__(self, seed: int, faces: Sequence[int]) -> None:
        super().__init__(seed)
        self._faces = list(faces)

    def die(self, faces: int = 6) -> int:
        return self._faces.pop(0) if self._faces else super().die(faces)


def losing_chance(view: State, action: play.Choice, rules: AnyRules | None = None) -> float:
    """Return the chance that a legal action ends the game with the seat to act beaten.

    It is exactly 0 if no roll does, and exactly 1 if every roll does. The dice are counted in
    full, and face-down coins and crew are sampled. A mission's goals count if `rules` is given.
    """
    if not isinstance(action, Action):
        return 0.0
    rolls = _rolls(view, action).items()
    return float(sum(share * _share_lost(view, action, faces, rules) for faces, share in rolls))


def _share_lost(view: State, action: Action, faces: Faces, rules: AnyRules | None) -> Fraction:
    apply, judge = (rules.apply, rules.result) if rules else (play.apply, endings.result)
    seat, lost = view.decider, 0
    target = view.on.get(action.target) if action.target else None
    crew_known = not target or UNKNOWN not in target.crew
    if not crew_known:  # other ships' crew have no part in the action, and are slow to guess
        ships = (
            s if s is target else replace(s, crew=tuple(p for p in s.crew if p != UNKNOWN))
            for s in view.ships
        )
        view = replace(view, ships=tuple(ships))
    for seed in range(_GUESSES):
        chance = _GivenDice(seed, faces)
        after, _ = apply(views.guess(view, chance), action, chance)
        result = judge(after)
        lost += result is not None and seat not in result.winners
        coins_moot = after.gold_in_play == view.gold_in_play and not result
        if crew_known and (not chance.rolls or coins_moot):
            return Fraction(lost, seed + 1)  # no other guess could turn out differently
    return Fraction(lost, _GUESSES)


def _rolls(view: State, action: Action) -> dict[Faces, Fraction]:
    """Return a throw of the black dice for each way that the action can go, with its chance."""
    if action.verb is Verb.FIRE:
        return _volley_rolls(view, action)
    to = action.target if action.verb is Verb.SAIL else None
    on_a_reef = to is not None and view.waters.board.terrain(to) is Terrain.REEF
    count = _BLACK_DICE.get(action.verb, int(on_a_reef))
    return dict.fromkeys(product(range(1, 7), repeat=count), Fraction(1, 6**count))


def _volley_rolls(view: State, action: Action) -> dict[Faces, Fraction]:
    assert action.ship and action.target
    ship, target = view.on[action.ship], view.on[action.target]
    guns = gunnery.volley(view, ship, target, dict(gunnery.targets(view, ship))[target])
    if action.detail:
        guns = gunnery.only(guns, int(action.detail) - 1)
    examples: dict[object, Faces] = {}

    def throw(chance: Chance) -> Faces:
        shots, felled = gunnery.resolve(guns, lambda beat: gunnery.hit_or_miss(chance, beat))
        rakes = any(shot.mark is Mark.HIT and aim.mast != ship.musket for aim, shot in shots)
        effect = felled, rakes, shots[-1][1].mark is Mark.SINKS
        return examples.setdefault(effect, tuple(shot.roll for _, shot in shots))

    return odds(throw)
