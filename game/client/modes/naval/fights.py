"""Describes broadsides, rams and boardings for the close-up, from public events and views."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, cast

from game.client.board.liveries import livery_of
from game.client.closeup import fight
from game.client.closeup.fight import Fight, Force, Kind, Outcome, Roll
from game.client.modes.naval import looks
from game.client.modes.naval.sea_view import S
from game.core.events import Event
from game.core.wording import counted
from game.rules.naval import contact, gunnery
from game.rules.naval.cards import Flag
from game.rules.naval.events import Boarded, Fired, Mark, MastsFell, Sank, Shot, Trial, Tried
from game.rules.naval.sea import WhichMast

ENSIGNS = {
    Flag.PIRATE: "pirate", Flag.ENGLISH: "england", Flag.SPANISH: "spain", Flag.FRENCH: "france",
}  # fmt: skip
_MARKS = {
    Mark.MISS: (Outcome.MISS, "Miss"),
    Mark.TURNED: (Outcome.TURNED, "Turned"),
    Mark.HIT: (Outcome.HIT, "Hit"),
    Mark.SINKS: (Outcome.HIT, "Hit"),
}


def gun_rolls(shots: Sequence[Shot]) -> tuple[Roll, ...]:
    return tuple(
        Roll(shot.roll, _MARKS[shot.mark][0], _need(shot.beat), _MARKS[shot.mark][1])
        for shot in shots
    )


def gun_odds(shots: Sequence[Shot]) -> str:
    low, high = (gunnery.chance_to_beat(pick(shot.beat for shot in shots)) for pick in (max, min))
    if low == high:
        return f"Each gun hits {low:.0%} of the time."
    return f"The guns hit {low:.0%} to {high:.0%} of the time."


def _need(beat: int) -> str:
    return f"needs {beat + 1}" if beat < 6 else "no chance"


class FightReader(Generic[S]):
    """Reads one action's events, between the public views before and after it."""

    def __init__(
        self, events: Sequence[Event], before: S, after: S, owner: Callable[[int], str]
    ) -> None:
        self.events, self.before, self.after, self._owner = events, before, after, owner

    @classmethod
    def read(
        cls, events: Sequence[Event], before: S, after: S, owner: Callable[[int], str]
    ) -> Fight | None:
        """Return the fight among the events, or None."""
        found = next(filter(None, map(cls(events, before, after, owner).describe, events)), None)
        return found and found._replace(turn=(before.turn.seat, cast(Any, before).round))

    def describe(self, event: Event) -> Fight | None:
        ashore = {ship.id for ship in self.before.ships if ship.card.is_battery}
        match event:
            case Fired(ship, target, shots) if not {ship, target} <= ashore:
                kind = Kind.BOMBARDMENT if target in ashore else Kind.BROADSIDE
                kind = Kind.SALVO if ship in ashore else kind
                return self.cannonade(kind, self.ship(ship), target, shots)
            case Tried(trial=Trial.RAM, target=int(target)) if target not in ashore:
                return self._ram(event, target)
            case Boarded() if ashore.isdisjoint((event.ship, event.foe)):
                return self._boarding(event)
        return None

    def force(self, seat: int, name: str, flag: Flag | None = None) -> Force:
        livery = looks.LIVERIES[seat]
        return Force(
            seat,
            name,
            self._owner(seat),
            livery_of(livery.name, flag or livery.flag),
            livery.bright,
        )

    def ship(self, number: int) -> Force:
        ship = self.before.afloat[number]
        force = self.force(ship.seat, ship.name, ship.card.flag)
        if ship.card.is_battery:
            return force._replace(fort=fight.Fort(ship.masts, len(ship.card.guns)))
        seen = fight.Ship(ship.card.hull, ship.masts_lost, ENSIGNS[ship.card.flag], ship.masts)
        return force._replace(ship=seen)

    def victim(self, number: int) -> Force:
        """Return a ship with her losses, among them masts that her owner has yet to choose."""
        mine = [event for event in self.events if getattr(event, "ship", None) == number]
        fallen = sum(len(event.masts) for event in mine if isinstance(event, MastsFell))
        due = (q for q in self.after.questions if isinstance(q, WhichMast) and q.ship == number)
        return self.ship(number)._replace(
            loses=fallen + sum(question.masts for question in due),
            destroyed=any(isinstance(event, Sank) for event in mine),
        )

    def cannonade(self, kind: Kind, gunner: Force, target: int, shots: Sequence[Shot]) -> Fight:
        victim = self.victim(target)
        if any(shot.mark is Mark.TURNED for shot in shots):
            unharmed = f"{victim.name} turns the shot aside."
        else:
            unharmed = "Every shot misses." if shots[1:] else "The shot misses."
        headline, result = f"{gunner.name} fires on {victim.name}.", _harm(victim) or unharmed
        return Fight(kind, gunner, victim, gun_rolls(shots), headline, result, odds=gun_odds(shots))

    def _ram(self, event: Tried, target: int) -> Fight:
        ship, victim = self.ship(event.ship), self.victim(target)
        outcome, verdict = (Outcome.HIT, "Hit") if event.passed else (Outcome.MISS, "No harm")
        return Fight(
            Kind.RAM,
            ship,
            victim,
            attack=(Roll(event.roll, outcome, _need(event.beat), verdict),),
            headline=f"{ship.name} rams {victim.name}.",
            result=_harm(victim) or f"{victim.name} takes the blow unharmed.",
            odds=f"This ram fells a mast {gunnery.chance_to_beat(event.beat):.0%} of the time.",
        )

    def _boarding(self, event: Boarded) -> Fight:
        ship, foe = self.ship(event.ship), self.ship(event.foe)
        ours, theirs = (
            Roll(
                roll,
                Outcome.HIT if total > min(event.totals) else Outcome.MISS,
                f"adds {total - roll}",
                "Wins" if total > min(event.totals) else "Loses" if total < other else "Tie",
            )
            for roll, total, other in zip(
                event.rolls, event.totals, event.totals[::-1], strict=True
            )
        )
        result = "Neither crew gives way."
        if ours.outcome is Outcome.HIT:
            result = f"The boarders sweep the deck of {foe.name}."
        elif theirs.outcome is Outcome.HIT:
            result = f"{foe.name} drives the boarders back."
        afloat = self.before.afloat
        wins, loses = contact.boarding_odds(afloat[event.ship], afloat[event.foe])
        odds = f"The boarders win {wins:.0%} of the time, and lose {loses:.0%}."
        headline = f"{ship.name} boards {foe.name}."
        return Fight(Kind.BOARDING, ship, foe, (ours,), headline, result, (theirs,), odds)


def _harm(victim: Force) -> str:
    if victim.fort:
        if victim.destroyed or victim.loses == victim.fort.guns:
            return f"{victim.name} is {'razed' if victim.destroyed else 'silenced'}!"
        return f"{victim.name} loses {counted(victim.loses, 'gun')}." if victim.loses else ""
    assert victim.ship
    if victim.destroyed:
        return f"{victim.name} sinks!"
    if victim.loses and victim.loses == victim.ship.masts:
        return f"{victim.name} is left a derelict."
    if victim.loses > 1:
        return f"{victim.name} loses {victim.loses} masts."
    return f"{victim.name} loses a mast." if victim.loses else ""
