"""Keeps a sprite for each ship of the naval rules, and animates each event at sea."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from math import pi, tau

from pygame import Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import STEP, Script, after, over, together, wait
from game.client.board.animator import Animator, Target
from game.client.board.camera import middle, nearest
from game.client.board.overlays import BAD, GOOD
from game.client.board.particles import ParticleKind
from game.client.board.ship_sprite import ShipSprite, bearing
from game.client.modes.naval import boarders, looks, rolls, words
from game.client.modes.naval.dice_tray import TUMBLE, DiceTray, Roll
from game.client.ui.style import CREAM
from game.core.events import Event
from game.core.grid import Grid
from game.core.wording import counted
from game.rules.naval import events as ev
from game.rules.naval.events import Mark, Shot, Trial
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_SIZE, _LESS_A_MAST = 2.15, 0.075  # squares: these boards have many, so ships overflow theirs
_ALONGSIDE = 0.82  # of her size, so that she does not hide her neighbour
_PACE = 0.055  # seconds a square
_BRISK_PAUSE, _BRISK_COINS = 0.15, 6  # of the usual pause, and times as fast
_IN_FOG = 0.55  # her opacity

# These events have a sound, but no animation of their own to time it by.
_CUES: dict[type[Event], Cue] = {
    ev.BrokeFree: Cue.SAIL,
    ev.CrewDied: Cue.THUD,
    ev.CrewMoved: Cue.OARS,
    ev.DroppedTow: Cue.SPOUT,
    ev.Explored: Cue.OARS,
    ev.Found: Cue.BELL,
    ev.Repaired: Cue.HAMMER,
    ev.Saw: Cue.CARD,
    ev.Spent: Cue.CARD,
    ev.TookInTow: Cue.OARS,
}


class ShipAnimator(Animator):
    enlargement = 1.0

    def __init__(self, grid: Grid, play_sound: PlaySound) -> None:
        super().__init__(grid, play_sound)
        self.afloat: dict[int, ShipSprite] = {}
        self.tray = DiceTray()
        self._losses: Counter[int] = Counter()  # masts since the last roll, which may fall singly
        self.aftermath_only = False  # of the action that is being animated
        self.attacker: int | None = None  # the last ship to begin a fight, since the last `sync`
        self.brisk = False  # nothing waits for dice or for words to be read

    @property
    def sprites(self) -> Iterable[ShipSprite]:
        return self.afloat.values()

    def sync(self, sea: Sea) -> None:
        """Make the sprites agree with the sea. Those on the right squares keep their headings."""
        before, self.afloat, self.attacker = self.afloat, {}, None
        for ship in sea.ships:
            size = (_SIZE - _LESS_A_MAST * len(ship.card.guns)) * self.enlargement
            if any(square in sea.on for square in self.grid.neighbours(ship.square)):
                size *= _ALONGSIDE
            sprite = before.get(ship.id)
            if not (sprite and sprite.at_rest_on(middle(ship.square))):
                sprite = ShipSprite("", middle(ship.square), _heading(ship), size)
            sprite.due_size = size
            sprite.sheet = looks.sheet(ship.seat, ship.card)
            sprite.fort = looks.fort(ship) if ship.card.is_battery else ""
            sprite.masts_lost = ship.masts_lost
            sprite.fires = 0 if sea.at_home(ship) else ship.masts_lost
            sprite.opacity = _IN_FOG if sea.in_fog(ship) else 1
            self.afloat[ship.id] = sprite

    def step(self) -> None:
        super().step()
        self.tray.age += STEP

    def animate(self, events: Sequence[Event], sea: Sea, *, aftermath_only: bool = False) -> Script:
        """Animate one action's events, starting from `sea`."""
        self.aftermath_only = aftermath_only
        for event, following in zip(events, [*events[1:], None], strict=False):
            if isinstance(event, ev.Sailed):
                hauled = [self._sail(following)] if isinstance(following, ev.Hauled) else []
                self.sound(Cue.SAIL, self.afloat[event.ship])
                yield from together(self._sail(event), *hauled)
            elif isinstance(event, ev.Diced):
                yield from self.throw(rolls.dice_off(event))
                yield from self._pause(0.5)
            elif isinstance(event, ev.ShipEvent) and event.ship in self.afloat:
                yield from self._animate_ship(event, self.afloat[event.ship], sea)
            else:
                yield from self.animate_other(event, sea)

    def toss_coins(self, start: Target, end: Target, coins: int) -> Script:
        tossing = super().toss_coins(start, end, coins)
        # In a hurry the coins leave almost at once, and nothing waits for them to land.
        yield from islice(tossing, 0, None, _BRISK_COINS) if self.brisk else tossing

    def flash_and_pause(self, target: Target) -> None:
        super().flash_and_pause(target)
        if self.brisk:  # a pause for every hit would hold up all the other ships
            self._period = self._left = 1

    def _pause(self, seconds: float) -> Script:
        """Wait for something to be read, or for much less while a bot's turn is hurried along."""
        yield from wait(seconds * (_BRISK_PAUSE if self.brisk else 1))

    def animate_other(self, event: Event, sea: Sea) -> Script:
        """Animate an event that is not the sea's. A game with such events overrides this."""
        yield from ()

    def throw(self, roll: Roll) -> Script:
        """Throw dice in the tray, or lay them there at once if the fight has been seen."""
        self._losses.clear()
        self.tray.throw(roll, landed=self.aftermath_only)
        if not self.aftermath_only:
            self.sound(Cue.DICE)
            yield from self._pause(TUMBLE + 0.06)

    def cannonade(
        self,
        title: str,
        gunner: Target,
        target: Target,
        shots: Sequence[Shot],
        debris: ParticleKind = ParticleKind.SPLINTER,
    ) -> Script:
        """Throw the dice for some guns, and fire them."""
        hits, throwing = (
            [s.mark is not Mark.MISS for s in shots],
            self.throw(rolls.shots(title, shots)),
        )
        if self.aftermath_only:
            yield from throwing
            self.leave_smoke(gunner, target, len(shots))
        elif isinstance(gunner, ShipSprite):
            course = gunner.heading
            turning = together(gunner.turn_abeam(self.line(gunner, target)), throwing)
            firing = self.broadside(gunner, target, hits, debris)
            yield from together(turning, firing) if self.brisk else chain(turning, firing)
            yield from gunner.turn(
                course, 0 if self.brisk else 0.2
            )  # her bow shows how she may ram
        else:
            yield from throwing
            yield from self.broadside(gunner, target, hits, debris)
        if not any(hits):
            self.overlays.say(target, "Missed", CREAM)
        elif any(shot.mark is Mark.TURNED for shot in shots):
            self.overlays.say(target, "A hit is turned aside", CREAM)

    def _animate_ship(self, event: ev.ShipEvent, sprite: ShipSprite, sea: Sea) -> Script:
        ship = sea.afloat[event.ship]
        if isinstance(event, ev.Fired | ev.Boarded):
            self.attacker = event.ship
        if cue := _CUES.get(type(event)):
            self.sound(cue, sprite)
        match event:
            case ev.Rolled() if not sea.options.steady_wind:
                yield from self.throw(rolls.sailing(sea, event))
            case ev.Hauled():
                yield from self._sail(event)
            case ev.Fired(_, target, shots):
                title = f"{ship.name} fires at {sea.afloat[target].name}."
                yield from self.cannonade(title, sprite, self.afloat[target], shots)
            case ev.Tried(trial=Trial.RAM, target=int(target)):
                yield from self._ram(sprite, self.afloat[target], rolls.trial(sea, event), event)
            case ev.Tried():
                yield from self._trial(sprite, rolls.trial(sea, event), event)
            case ev.Boarded():
                yield from self._board(event, sea)
            case ev.MastsFell(_, masts, left):
                self._losses[ship.id] += len(masts)
                self.slow_down()
                harm = words.damage_words(ship)
                loss = (
                    f"\N{MINUS SIGN}{counted(self._losses[ship.id], harm.part)}"
                    if left
                    else harm.crippled_caption
                )
                self.overlays.pop(sprite, loss, BAD)
                yield from self.topple(sprite, len(masts))
                yield from self._pause(0.3 if self.aftermath_only else 0.5)
            case ev.Sank():
                self.overlays.pop(sprite, words.damage_words(ship).destroyed_caption, BAD)
                yield from self.sink(sprite, quickly=self.aftermath_only or self.brisk)
            case ev.Drew(_, island, coins):
                yield from self._load(middle(sea.waters.islands[island].square), sprite, coins)
            case ev.Looted(_, foe, coins):
                yield from self._load(self.afloat[foe], sprite, coins)
            case ev.Unloaded(_, seat, worth):
                home = middle(sea.waters.islands[sea.homes[seat]].square)
                yield from self.toss_coins(sprite, home, len(worth))
                self.overlays.pop(sprite, f"+{sum(worth)} gold")
                self.sound(Cue.BELL, home)
            case ev.EarnedBounty(_, _, prize, gold):
                yield from self.toss_coins(self.afloat.get(prize, sprite), sprite, min(gold, 4))
                self.overlays.pop(sprite, f"+{gold} gold")
                self.sound(Cue.BELL, sprite)
            case ev.Repaired(_, masts):
                sprite.masts_lost = len(ship.card.guns) - masts
        if caption := words.caption(event):
            self.overlays.say(sprite, caption)
            yield from self._pause(1.4 if isinstance(event, ev.Found) else 0.25)

    def _sail(self, event: ev.Sailed | ev.Hauled) -> Script:
        sprite = self.afloat[event.ship]
        yield from sprite.sail(
            nearest(self.grid, sprite.place, middle(event.to)), self.effects, _PACE
        )

    def _load(self, source: Target, sprite: ShipSprite, coins: int) -> Script:
        yield from self.toss_coins(source, sprite, coins)
        if coins:
            self.overlays.pop(sprite, f"+{counted(coins, 'coin')}")

    def _trial(self, sprite: ShipSprite, roll: Roll, event: ev.Tried) -> Script:
        yield from self.throw(roll)
        if event.trial is Trial.REEF and not event.passed:
            self.sound(Cue.TIMBER, sprite)
            self.effects.burst(ParticleKind.SPLINTER, sprite.on_deck(1), 12, 0.17)
            self.effects.spout(sprite.on_deck(1))
            self.effects.shake(0.1)
            self.flash_and_pause(sprite)
            yield from sprite.reel(sprite.on_deck(-1) - sprite.on_deck(0))
        yield from self._pause(0.25)

    def _ram(self, ship: ShipSprite, foe: ShipSprite, roll: Roll, event: ev.Tried) -> Script:
        """Back her off while the die rolls, and drive her bow into the other's side."""
        berth, line = Vector2(ship.place), self.line(ship, foe)
        way = line.normalize()
        if self.aftermath_only:
            yield from self.throw(roll)
        else:
            yield from together(
                ship.turn(bearing(line)), ship.glide(berth - way * 1.1, TUMBLE), self.throw(roll)
            )
            self.sound(Cue.SAIL, ship)
            contact = berth + line - way * 0.45 * ship.size
            start = Vector2(ship.place)
            for progress in over(0.24):
                ship.place = start.lerp(contact, progress**2)
                self.effects.wake(ship.waterline, way)
                yield
            self._collide(ship, foe, hard=event.passed)
            shove = way * (2 if event.passed else 1)
            yield from together(foe.reel(shove, 0.55), after(0.15, ship.glide(berth, 0.4)))
        self.effects.wreckage(ship.waterline + line / 2, 2)
        if not event.passed:
            self.overlays.say(foe, "The ram glances off", CREAM)

    def _collide(self, ship: ShipSprite, foe: ShipSprite, *, hard: bool) -> None:
        bow, way = ship.on_deck(1), self.line(ship, foe)
        self.sound(Cue.RAM, bow)
        self.effects.burst(ParticleKind.SPLINTER, bow, 22 if hard else 8, 0.24, way)
        for side in (-1, 1):
            self.effects.spout(bow + way.normalize().rotate(90) * 0.3 * side, behind=side > 0)
        self.effects.ripple(bow, 2.2)
        self.effects.shake(0.16 if hard else 0.08, way)
        self.flash_and_pause(foe)
        if hard:
            self.slow_down()

    def _board(self, event: ev.Boarded, sea: Sea) -> Script:
        ships, (ours, theirs) = (self.afloat[event.ship], self.afloat[event.foe]), event.totals
        winner, roll = None if ours == theirs else int(theirs > ours), rolls.boarding(sea, event)
        if self.aftermath_only:
            yield from self.throw(roll)
        else:
            first, second = (looks.LIVERIES[sea.afloat[n].seat] for n in (event.ship, event.foe))
            self.overlays.items.append(
                boarders.Boarding(
                    ships[1].place, boarders.OVER,
                    ships=ships, colours=(first.bright, second.bright), winner=winner,
                )
            )  # fmt: skip
            self.tray.throw(Roll(roll.title, ()))
            self.sound(Cue.GRAPNEL, ships[0])
            yield from wait(boarders.ACROSS)
            self.sound(Cue.STEEL, ships[1])
            clashing = self._clash(ships[1], boarders.DECIDED - boarders.ACROSS)
            yield from together(after(0.15, self.throw(roll)), clashing)
        if winner is None:
            self.overlays.say(ships[1], "Neither crew gives way", CREAM)
        else:
            self.sound(Cue.CHEER, ships[winner])
            self.overlays.say(ships[winner], ("Takes the deck!", "Beats them off!")[winner], GOOD)
        yield from self._pause(0.2 if self.aftermath_only else 0.55)

    def _clash(self, ship: ShipSprite, seconds: float) -> Script:
        for along in (-0.3, 0.3, 0):
            self.effects.burst(ParticleKind.SPARK, ship.on_deck(along) + Vector2(0, 0.35), 4, 0.05)
            yield from wait(seconds / 3)


def _heading(ship: Ship) -> float:
    """Return her heading as the sprites count it, and never quite end-on."""
    return tau / 4 - ship.heading * tau / 8 + pi / 8 * (ship.heading % 4 == 0)
