"""Keeps and words next turn's danger to a ship, so that moving the pointer stays cheap."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.client.modes.naval import words
from game.client.modes.naval.ramming import longest_move
from game.core.grid import Square
from game.rules.naval import danger, gunnery, harbour
from game.rules.naval.danger import Threat
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

LEGEND = "Red triangles show where she could hit next turn."

_NAMED = 2  # enemies, in the words under the board
_LEAST = 0.03  # a smaller chance is not marked on the board


class Threats:
    """Answers for one position, and works each answer out once."""

    def __init__(self, sea: Sea) -> None:
        self._sea = sea
        self._at: dict[tuple[int, Square], list[Threat]] = {}
        self._from: dict[tuple[int, int], list[tuple[Square, float]]] = {}

    def at(self, ship: Ship, square: Square) -> list[Threat]:
        """Return the enemies that could hit the ship there, the likeliest first."""
        if (ship.id, square) not in self._at:
            sea = self._sea
            near = (s for s in sea.ships if s.seat == ship.seat or self._reaches(s, square))
            nearby = replace(sea, ships=tuple(near))
            self._at[ship.id, square] = danger.threats_at(nearby, ship, square)
        return self._at[ship.id, square]

    def posed_by(self, enemy: Ship, ship: Ship) -> list[tuple[Square, float]]:
        """Return each square on which that enemy could hit the ship, with the chance."""
        if (key := (enemy.id, ship.id)) not in self._from:
            found = danger.danger_from(self._sea, enemy, ship).items()
            self._from[key] = [(square, chance) for square, chance in found if chance >= _LEAST]
        return self._from[key]

    def _reaches(self, ship: Ship, square: Square) -> bool:
        reach = longest_move(self._sea, ship) + gunnery.longest_range(harbour.jury_rigged(ship))
        return self._sea.waters.board.grid.gap(ship.square, square) <= reach


def describe(ship: Ship, square: Square, threats: Sequence[Threat]) -> str:
    """Return a line about the whole danger on a square, and one for each of the worst enemies."""
    if not threats:
        return f"No enemy's guns can reach {square} next turn."
    chance = words.percent(danger.chance_of_a_hit([*threats]))
    lines = [f"Next turn on {square}: {chance} that {ship.name} is hit."]
    return "\n".join([*lines, *(f"{t.enemy.name}: {_odds(ship, t)}" for t in threats[:_NAMED])])


def describe_enemy(ship: Ship, enemy: Ship, threats: Sequence[Threat]) -> str:
    """Return what one enemy could do to the ship where she lies now."""
    for threat in threats:
        if threat.enemy.id == enemy.id:
            return f"Against {ship.name} next turn: {_odds(ship, threat)}"
    return f"{enemy.name} cannot hit {ship.name} on {ship.square} next turn."


def _odds(ship: Ship, threat: Threat) -> str:
    hits, dismasts, sinks = map(words.percent, threat[1:])
    harm = words.damage_words(ship)
    cripple = harm.odds_to_cripple.format(chance=dismasts)
    destroy = harm.odds_to_destroy.format(chance=sinks)
    if threat.sinks == threat.hits:
        return f"{destroy}."
    if threat.sinks:
        return f"{hits} to hit, {destroy}."
    return f"{hits} to hit, {cripple}." if threat.dismasts else f"{hits} to hit."
