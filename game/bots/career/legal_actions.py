"""Indexes the legal actions by verb, so that the bot can look them up."""

from collections.abc import Iterator, Sequence

from game.rules.career.engine.actions import Action

Choices = Iterator[Action | None]  # best first, with None for each choice that is not legal


class LegalActions:
    def __init__(self, legal: Sequence[Action]) -> None:
        self.legal = legal
        self._by_verb: dict[str, list[Action]] = {}
        for action in legal:
            self._by_verb.setdefault(action.verb, []).append(action)

    def all(self, verb: str, what: str | None = None) -> list[Action]:
        return [each for each in self._by_verb.get(verb, []) if what in (None, each.what)]

    def find(
        self, verb: str, what: str | None = None, *, most: float = 10**9, spend: float = 10**9
    ) -> Action | None:
        """Return the largest matching action within `most` and `spend`, or None."""
        within = (a for a in self.all(verb, what) if (a.count or 0) <= most and a.gold <= spend)
        return max(within, key=lambda action: action.count or 0, default=None)

    def first(self, *verbs: str) -> Action:
        """Return an action of the first of those verbs that is legal, or else any legal action."""
        return next(filter(None, map(self.find, verbs)), self.legal[0])
