"""Chooses which fights get a close-up and at what speed, so that a busy turn stays brisk."""

from collections.abc import Collection, Hashable

from game.client.closeup.fight import Fight, Kind
from game.client.session.settings import CloseUps

FIGHTS_A_TURN = 3  # after these, only a sinking or a razing is shown
_LATER_SPEED = 1.35
_SPEED_UP, _TOP_SPEED = 0.4, 4.0  # for each further roll of one battle


class CloseUpPolicy:
    def __init__(self) -> None:
        self._turn: Hashable = None
        self._shown = 0  # in that turn
        self._series: Hashable = None
        self._rolls = 0  # of that series

    def speed(self, fight: Fight, setting: CloseUps, humans: Collection[int]) -> float | None:
        """Count the fight, and return the speed to show it at, or None to leave it to the board."""
        if fight.turn != self._turn:
            self._turn, self._shown, self._series = fight.turn, 0, None
        continues = fight.series is not None and fight.series == self._series
        if setting == "never":
            return None
        if continues:
            self._rolls += 1
            speed = min(_TOP_SPEED, 1 + _SPEED_UP * self._rolls)
            return min(speed, _LATER_SPEED) if fight.decisive else speed
        if setting == "important" and not self._matters(fight, humans):
            return None
        self._series, self._rolls = fight.series, 0
        self._shown += 1
        return _LATER_SPEED if self._shown > 1 and not fight.ends_game else 1

    def _matters(self, fight: Fight, humans: Collection[int]) -> bool:
        if not fight.attack:  # nobody resisted
            return fight.attacker.seat in humans and not self._shown
        watched = not humans or fight.attacker.seat in humans or fight.defender.seat in humans
        wrecks = fight.defender.destroyed and fight.kind not in (Kind.ASSAULT, Kind.LANDING)
        if fight.ends_game or (watched and wrecks):
            return True
        return (watched or wrecks) and self._shown < FIGHTS_A_TURN
