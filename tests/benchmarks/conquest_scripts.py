"""Holds the handicapped players of Empires of Sail, which show whether ships and guns matter."""

from game.bots.conquest import ConquestBot
from game.bots.conquest.weights import LEVEL_WEIGHTS


class Handicapped:
    """Plays as a level does, with some actions struck out and with weights that suit that."""

    def __init__(self, level, seed, barred, **weights):
        self._bot = ConquestBot(level, seed, LEVEL_WEIGHTS[level]._replace(**weights))
        self._barred = barred

    def choose(self, view, legal, stop=None):
        barred = self._barred(view)
        return self._bot.choose(view, [a for a in legal if a.verb not in barred] or legal, stop)


def landlubber(seed):
    """Return `hard`, but it never moves a ship, and spends all that it may on armies and forts."""

    def barred(view):
        return {"move", "hire", "load", *(["buy"] if view.round else [])}

    return Handicapped("hard", seed, barred, fleet=0, overseas=1e-9, first_armies=1, lift=0)


def pacifist(seed):
    """Return `normal`, but its ships never fire or ram, and so carry gold and armies instead."""
    barred = {"fire", "bombard", "shell", "ram"}
    return Handicapped("normal", seed, lambda _: barred, chase=0, bombard=0, gunboats=-0.3, guns=0)


def shore_gunner(seed):
    """Return `normal`, but its ships fire only on the shore."""
    return Handicapped("normal", seed, lambda _: {"fire", "ram"}, chase=0)


SCRIPTS = {"landlubber": landlubber, "pacifist": pacifist, "shore-gunner": shore_gunner}
