"""Words why a required objective failed."""

from collections.abc import Sequence

from game.missions.mission import Kind, Mission, Objective
from game.missions.progress import Progress, Stage, Status, Vessel

_NAMED = 3  # ships; any more are counted
# These are indexed by whether it was the player's side that did what was forbidden.
_FORBIDDEN = {
    Kind.REACH: ("the enemy got through", "one of your ships sailed into forbidden waters"),
    Kind.HOLD: ("the enemy held the place for too long", "you held the place for too long"),
    Kind.CONQUER: ("the enemy took land that you had to keep", "you took forbidden land"),
    Kind.GOLD: ("the enemy has reached {count} gold", "you have reached {count} gold"),
    Kind.SURVIVE: ("time has run out", "time has run out"),
}


def cause(mission: Mission, progress: Progress) -> str:
    """Return the end of a sentence that begins "The mission is lost: "."""
    pairs = zip(mission.objectives, progress.tallies, strict=False)
    failed = [(each, tally) for each, tally in pairs if tally.stage is Stage.FAILED]
    required = [(each, tally) for each, tally in failed if not each.star]
    if not required:
        return "the game ended before every goal was met"
    objective, tally = min(required, key=lambda pair: not pair[1].since)  # one that had opened
    condition = objective.condition
    if not objective.never and objective.by is not None and progress.round > objective.by:
        return "a goal was not met in time"
    if not tally.since:
        return "a goal waited for something that can no longer happen"
    if objective.never and condition.kind in _FORBIDDEN:
        return _FORBIDDEN[condition.kind][condition.friendly].format(count=condition.count)
    side = condition.friendly == condition.counts_own
    fleet = (n for n, ship in enumerate(progress.ships) if ship.began_friendly == side)
    about = [n for n in condition.ships or fleet if n not in tally.reached]
    fates = [
        (_name(mission, number), fate)
        for number in about
        if (fate := _fate(objective, progress.ships[number], mission.ships[number].ashore))
    ]
    return _listed(fates) if fates else "too few ships are left to meet a goal"


def _name(mission: Mission, number: int) -> str:
    """Return the map's name for a ship, unless one of a campaign's fleet may have her berth."""
    feature = mission.ships[number].feature
    return "" if "stock" in feature.properties else feature.name


def _fate(objective: Objective, ship: Vessel, ashore: bool) -> str:
    """Return what befell the ship, if it counts against the objective."""
    kind = objective.condition.kind
    if ship.status is Status.SUNK:
        return "destroyed" if ashore else "sunk"
    if ship.taken and (objective.never or ship.began_friendly):
        return "taken"
    if kind is Kind.DEFEAT and ship.status is Status.CRIPPLED:
        return "put out of the fight"
    return "damaged" if kind is Kind.DAMAGE and ship.status >= Status.DAMAGED else ""


def _listed(fates: Sequence[tuple[str, str]]) -> str:
    names = [name for name, _ in fates]
    what = " or ".join(dict.fromkeys(fate for _, fate in fates))
    if len(names) == 1:
        return f"{names[0] or 'a ship'} was {what}"
    if len(names) > _NAMED or not all(names) or len(set(names)) < len(names):
        return f"{len(names)} ships were {what}"
    return f"{', '.join(names[:-1])} and {names[-1]} were {what}"
