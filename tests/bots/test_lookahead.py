from types import SimpleNamespace

from game.bots.search.budget import Budget
from game.bots.search.lookahead import Lookahead

# A state is the actions so far. Seat 0 acts, seat 1 replies, and then the game is over.
RULES = SimpleNamespace(
    guess=lambda view, chance: view,
    to_act=lambda state: len(state) if len(state) < 2 else None,
    apply=lambda state, action, chance: ((*state, action), []),
)
RATED = {"greedy": 0.6, "safe": 0.5}


class TrapGuide:
    """Thinks well of `greedy` until it sees the reply."""

    def rate(self, state):
        return {"pass": self.value(state)} | ({"punish": 0.9} if state == ("greedy",) else {})

    def value(self, state):
        return 1 - RATED[state[0]]

    def stage(self, state):
        return len(state)

    def is_rival(self, state, seat):
        return len(state) != seat

    def is_horizon(self, start, state):
        return False


def best(nodes):
    return Lookahead(RULES, TrapGuide()).best((), RATED, Budget(nodes), seed=1)


def test_it_avoids_an_action_that_the_reply_punishes():
    assert best(100) == "safe"


def test_with_too_few_nodes_to_try_every_action_it_trusts_the_ratings():
    assert best(3) == "greedy"
