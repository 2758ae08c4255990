"""Keeps a player's wait for the bots short.

Bots play ahead of the screen, and a turn is shown as one animation: the fleet sails together, and
then its fights follow one another closely. Only a fight that gets a close-up breaks it up.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import islice
from typing import Generic

from msgspec.structs import replace

from game.client.base.clock import Script, after, together
from game.client.closeup.fight import Fight
from game.client.modes.naval.sea_view import S
from game.client.modes.naval.ship_animations import ShipAnimator
from game.client.play.scene import QueuedAnimation
from game.core.events import Event
from game.core.grid import Square
from game.rules.naval import events as ev
from game.rules.naval.sea import Sea

LEAD = 90  # actions that bots may play before the screen has shown them
GATHERING = 0.7  # the most seconds for which one ship waits for the orders of the next
CLOSE_UP_SPEED = 1.7

_SAILING_SPEED = 2  # times as fast as a player's ship
_BETWEEN_SHIPS = 0.06  # seconds, before that speed
_BETWEEN_FIGHTS, _AFTER_A_PLAYER_IS_ATTACKED = 0.18, 0.35  # seconds from one's start to the next's


def earns_close_up(fight: Fight, humans: Collection[int], bots: int) -> bool:
    """Return whether a player's piece is crippled or lost or, against a single bot, harmed."""
    victim = fight.defender
    crippled = victim.destroyed or (victim.ship and victim.loses == victim.ship.masts != 0)
    return victim.seat in humans and bool(crippled or (bots == 1 and victim.loses))


def group_length(
    queue: Sequence[QueuedAnimation],
    shown: Sea,
    stands_alone: Callable[[QueuedAnimation, Sea], bool],
) -> int | None:
    """Return how many actions to show as one, or None if more of them may yet be played."""
    for number, queued in enumerate(queue):
        if stands_alone(queued, queue[number - 1].after if number else shown):
            return max(1, number)
        if any(isinstance(event, ev.TurnEnded) for event in queued.events):
            return number + 1
    return None


def joined(first: Event, second: Event) -> Event | None:
    """Return one volley in place of two, if the same ship fired both at the same target."""
    if not (isinstance(first, ev.Fired) and isinstance(second, ev.Fired)):
        return None
    same = (first.ship, first.target) == (second.ship, second.target)
    return replace(first, shots=first.shots + second.shots) if same else None


class BotTurn(Generic[S]):
    """Sorts some of a bot's events into voyages and fights. A game with armies extends it."""

    def __init__(self, events: Sequence[Event], sea: S, humans: Collection[int]) -> None:
        self.events, self.sea, self.humans = events, sea, humans
        self.voyages, self.fights = self._sort_out()

    def actor(self, event: Event) -> Hashable:
        """Return what stands for the piece that acts in this event, or None."""
        return getattr(event, "ship", None)

    def target(self, event: Event) -> Hashable:
        """Return what stands for the piece that is attacked in this event, or None."""
        return _ship_attacked(event)

    def joined(self, first: Event, second: Event) -> Event | None:
        return joined(first, second)

    def attacks_a_player(self, event: Event) -> bool:
        ship = _ship_attacked(event)
        return ship is not None and self.sea.afloat[ship].seat in self.humans

    def squares(self, event: Event) -> list[Square]:
        """Return the squares that must be in view for the event to be seen."""
        if isinstance(event, ev.Sailed):
            return [event.origin, event.to]
        if isinstance(event, ev.ShipEvent) and (target := _ship_attacked(event)) is not None:
            return [self.sea.afloat[ship].square for ship in (event.ship, target)]
        return []

    def animate(self, animator: ShipAnimator) -> Script:
        """Make the voyages together, and then show the fights, each before the last is over."""
        scripts = (animator.animate(voyage, self.sea) for voyage in self.voyages)
        sailing = together(*(after(_BETWEEN_SHIPS * n, each) for n, each in enumerate(scripts)))
        yield from islice(sailing, 0, None, _SAILING_SPEED)
        delay, staggered = 0.0, []
        for fight in self.fights:
            staggered.append(after(delay, animator.animate(fight, self.sea)))
            on_player = self.attacks_a_player(fight[0])
            delay += _AFTER_A_PLAYER_IS_ATTACKED if on_player else _BETWEEN_FIGHTS
        yield from together(*staggered)

    def _sort_out(self) -> tuple[list[list[Event]], list[list[Event]]]:
        """Return each piece's events before any fighting, and then each attacker's fight.

        Whatever depends on a fight, such as sailing over a wreck, stays after that fight.
        """
        voyages: dict[Hashable, list[Event]] = {}
        fights: list[list[Event]] = []
        engaged: set[Hashable] = set()
        wrecks: set[Square] = set()
        last: list[Event] = []
        for event in (event for event in self.events if not isinstance(event, ev.Rolled)):
            actor, target = self.actor(event), self.target(event)
            if fights and (volley := self.joined(fights[-1][0], event)):
                fights[-1][0] = volley
                continue
            if target is not None and actor not in engaged:
                fights.append([])
            follows_a_fight = (isinstance(event, ev.Sailed) and event.to in wrecks) or (
                isinstance(event, ev.TookInTow) and event.tow in engaged
            )
            if target is not None or actor in engaged or (fights and follows_a_fight):
                last = fights[-1]
                engaged |= {actor, target} - {None}
            elif not isinstance(event, ev.Hauled):  # a tow goes with her tug
                last = voyages.setdefault(actor, [])
            last.append(event)
            if isinstance(event, ev.Sank) and event.ship in self.sea.afloat:
                wrecks.add(self.sea.afloat[event.ship].square)
        return list(voyages.values()), fights


def _ship_attacked(event: Event) -> int | None:
    """Return the ship that is fired on, rammed or boarded in this event, if one is."""
    match event:
        case ev.Fired(target=ship) | ev.Boarded(foe=ship) | ev.Tried(target=int(ship)):
            return ship
    return None
