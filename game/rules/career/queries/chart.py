"""Say where the named ships are, and where they are going, for the chart and the bots."""

from typing import Literal, NamedTuple

from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.model import wording
from game.rules.career.model.passages import Passage
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State
from game.rules.career.sailing import hunter, passages
from game.rules.career.sailing.passages import Meeting


class Sail(NamedTuple):
    """Describes one convoy, fleet, rival or hunter as the chart shows it."""

    key: str  # a passage is waylaid by the action `waylay KEY`; a rival's is a famous captain's
    kind: Literal["convoy", "fleet", "rival", "hunter"]
    foes: tuple[Foe, ...]
    zone: str  # where it is today, or the town that it has yet to leave
    at_sea: bool
    ahead: tuple[Meeting, ...]  # each zone to come, with its first day there
    meeting: Meeting | None  # the first that the ship could make; None for the hunter

    @property
    def name(self) -> str:
        return wording.name(self.key)


def sails(state: State) -> list[Sail]:
    """Return every named ship that the captain knows of, with the hunter last."""
    found = [_passage_sail(state, passage) for passage in state.passages]
    if (pursuer := state.hunter) and pursuer.zone and pursuer.ship:
        days = (d for d in range(state.day + 1, pursuer.until) if hunter.sails_on(pursuer, d))
        ahead = tuple(map(Meeting, hunter.pursuit(state), days))  # if the ship stays where she is
        found.append(Sail(pursuer.key, "hunter", (pursuer.ship,), pursuer.zone, True, ahead, None))
    return found


def _passage_sail(state: State, passage: Passage) -> Sail:
    zone, days = passage.zone_on(state.day), range(state.day + 1, LAST_DAY + 1)
    ahead = tuple(
        Meeting(there, day)
        for day in days[: passage.last_day - state.day]
        if (there := passage.zone_on(day)) and there != passage.zone_on(day - 1)
    )
    meeting = passages.first_meeting(state, passage)
    where = zone or passage.route[0]
    return Sail(passage.key, passage.kind, passage.foes, where, bool(zone), ahead, meeting)
