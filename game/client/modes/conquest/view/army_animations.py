"""Animates the events of armies and forts, beside those of the ships."""

from dataclasses import dataclass
from itertools import islice, zip_longest
from math import inf, pi, sin

import pygame
from pygame import Surface, Vector2, draw

from game.client.audio import Cue, PlaySound
from game.client.base.clock import Script, after, eased, together, wait
from game.client.board.camera import Camera, middle, nearest
from game.client.board.overlays import BAD, GOOD, Overlay
from game.client.board.particles import ParticleKind
from game.client.board.ship_sprite import ShipSprite
from game.client.modes.conquest import chronicle
from game.client.modes.conquest.view import badges, berths, icons
from game.client.modes.naval import looks
from game.client.modes.naval.dice_tray import Die, Roll
from game.client.modes.naval.ship_animations import ShipAnimator
from game.core.events import Event
from game.core.grid import Grid
from game.core.letters import shortened
from game.core.wording import counted
from game.rules.conquest import events as ev
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State
from game.rules.naval.events import Bought, Hired
from game.rules.naval.sea import Sea

_MARCH = 0.55  # seconds
_DROP, _BETWEEN_DROPS, _ENVOY = 0.2, 0.05, 0.9  # seconds
_ROWING = 0.4  # of the way from ship to muster that is by boat
# These events have a sound, but no animation of their own to time it by.
_CUES: dict[type[Event], Cue] = {
    ev.Beaten: Cue.BELL,
    ev.Blockaded: Cue.BELL,
    ev.BrokeTruce: Cue.CHARGE,
    ev.MadeTruce: Cue.BELL,
    ev.OfferedTruce: Cue.CARD,
    ev.Built: Cue.HAMMER,
    ev.EarnedCard: Cue.CARD,
    ev.Fell: Cue.CHEER,
    Bought: Cue.HAMMER,
    Hired: Cue.COINS,
    ev.Levied: Cue.MUSTER,
    ev.Mended: Cue.HAMMER,
    ev.NamedHarbour: Cue.BELL,
    ev.Recruited: Cue.MUSTER,
    ev.Settled: Cue.MUSTER,
    ev.Taxed: Cue.COINS,
    ev.Traded: Cue.CARD,
    ev.Withdrew: Cue.MARCHING,
}


@dataclass(eq=False, kw_only=True)
class Column(Overlay):
    """Draws soldiers on the move. From or to a ship, they go part of the way by boat."""

    to: Vector2
    seat: int
    armies: int
    afloat: tuple[float, float] = (0, 0)  # between these shares of the way

    def draw(self, screen: Surface, camera: Camera, font_size: int) -> None:
        size = font_size
        soldier = badges.soldier(self.seat, round(size * 1.6 + camera.scale * 0.6))
        soldier = pygame.transform.flip(soldier, self.to.x < self.place.x, False)
        for rank in range(min(3, self.armies)):
            share = eased(max(0.0, min(1.0, self.age / _MARCH * 1.2 - 0.1 * rank)))
            at = (
                camera.pixel(self.place.lerp(self.to, share))
                + Vector2(rank - 1, rank % 2) * size * 0.4
            )
            rowing = self.afloat[0] <= share < self.afloat[1]
            hop = 0 if rowing else abs(sin(share * 5 * pi + rank)) * size * 0.25
            self.blit(screen, soldier, at - (0, soldier.height * 0.3 + hop))
            if rowing:
                boat = [(-1.1, -0.4), (1.1, -0.4), (0.7, 0.2), (-0.7, 0.2)]
                points = [at + Vector2(corner) * size * 0.8 for corner in boat]
                draw.polygon(screen, "#8a5429", points)
                draw.aalines(screen, "#2a1c10", True, points)


@dataclass(eq=False, kw_only=True)
class Claim(Overlay):
    """Drops a count of armies on a land as the world is dealt out. It stays until the next sync."""

    seat: int | None
    armies: int

    def draw(self, screen: Surface, camera: Camera, font_size: int) -> None:
        height = max(0, 1 - self.age / _DROP) ** 2 * font_size * 2.5
        badge = badges.count(font_size * 0.85, self.seat, self.armies)
        self.blit(screen, badge, camera.pixel(self.place) - (0, height))


@dataclass(eq=False, kw_only=True)
class Envoy(Overlay):
    """Carries a flag of truce, whole or torn, from one home to another."""

    to: Vector2
    torn: bool

    def draw(self, screen: Surface, camera: Camera, font_size: int) -> None:
        share = eased(min(1, self.age / _ENVOY))
        flag = (icons.torn_flag if self.torn else icons.white_flag)(font_size * 2.4)
        rise = font_size * (1.5 + 3 * sin(share * pi))
        self.blit(screen, flag, camera.pixel(self.place.lerp(self.to, share)) - (0, rise))


class ArmyAnimator(ShipAnimator):
    enlargement = 1.3  # they are seen from farther off

    def __init__(self, grid: Grid, play_sound: PlaySound) -> None:
        super().__init__(grid, play_sound)
        self._sea: State | None = None
        self._sizes: dict[int, float] = {}  # by ship, where she has room
        self._arranged_for: float | None = None
        self._arranged: set[ShipSprite] = set()

    def sync(self, sea: Sea) -> None:
        assert isinstance(sea, State)
        sizes = {sprite: sprite.due_size for sprite in self.sprites}
        super().sync(sea)
        self._sizes = {ship: sprite.due_size for ship, sprite in self.afloat.items()}
        for sprite in self.sprites:
            sprite.due_size = sizes.get(sprite, sprite.due_size)
        if not (self._sea and self._sea.ships is sea.ships and self._arranged == set(self.sprites)):
            self._arranged_for = None
        self._sea = sea
        self.overlays.items = [each for each in self.overlays.items if not isinstance(each, Claim)]

    def arrange(self, magnified: float) -> None:
        """Space the ships out for a view that magnifies them so, unless that has been done."""
        if self._sea and magnified != self._arranged_for:
            berths.arrange(self._sea, self.afloat, self._sizes, magnified)
            for sprite in set(self.sprites) - self._arranged:
                sprite.size, sprite.shift = sprite.due_size, sprite.due_shift
            self._arranged_for, self._arranged = magnified, set(self.sprites)

    def animate_other(self, event: Event, sea: Sea) -> Script:
        assert isinstance(sea, State)
        cue = _CUES.get(type(event))
        if not isinstance(event, ev.LandEvent):
            if cue:
                self.sound(cue)
            if isinstance(event, ev.TruceEvent):
                yield from self._parley(event, sea)
            elif isinstance(event, ev.Garrisoned):
                for each in event.lands:
                    yield from self._claim(middle(sea.waters.lands[each].heart), None, event.armies)
            return
        land, fort, seat = sea.waters.lands[event.land], sea.holdings[event.land].fort, event.seat
        heart = middle(land.heart)
        if cue:
            self.sound(cue, heart)
        match event:
            case ev.Marched(origin=origin, armies=armies):
                yield from self._march(middle(sea.waters.lands[origin].heart), heart, seat, armies)
            case ev.Loaded(ship=ship, armies=armies):
                deck = self.afloat[ship].place
                yield from self._march(heart, deck, seat, armies, (1 - _ROWING, 2))
            case ev.Landed(ships=ships, armies=armies):
                places = (self.afloat[ship].place for ship in ships)
                yield from together(
                    *(self._march(at, heart, seat, armies, (0, _ROWING)) for at in places)
                )
            case ev.Fought():
                yield from self._battle(event, heart, sea)
            case ev.Bombarded(ship=ship, mark=mark, shots=shots):
                title, heart = f"{sea.afloat[ship].name} fires on {land.name}.", middle(mark)
                yield from self.cannonade(
                    title, self.afloat[ship], heart, shots, ParticleKind.RUBBLE
                )
                if not isinstance(event, ev.Shelled) and (killed := chronicle.hits(event)):
                    self.overlays.pop(heart, f"\N{MINUS SIGN}{counted(killed, 'army')}", BAD)
            case ev.FortFired(target=target, shots=shots) if fort:
                title = f"The fort fires at {sea.afloat[target].name}."
                yield from self.cannonade(title, middle(fort.square), self.afloat[target], shots)
            case ev.Built(square=square):
                heart = middle(square)
                self.effects.puffs(ParticleKind.DUST, heart, 4, 1.2)
            case ev.Stowed(ship=ship):
                yield from self.toss_coins(heart, self.afloat[ship], 4)
            case ev.Cached(ship=ship):
                yield from self.toss_coins(self.afloat[ship], heart, 4)
            case ev.Dealt(armies=armies) if not sea.holdings[event.land].armies:
                yield from self._claim(heart, seat, armies)
            case ev.Blockaded(ships=ships, gold=gold):
                self.overlays.pop(heart, f"Blockaded! \N{MINUS SIGN}{gold} gold", BAD)
                if event.banked:
                    yield from self.toss_coins(heart, self.afloat[ships[0]], min(gold, 6))
                    self.overlays.pop(self.afloat[ships[0]], f"+{gold} gold")
                yield from wait(0.5)
            case ev.EarnedPrizeMoney(ship=ship, target=target, gold=gold):
                tossing = self.toss_coins(self.afloat[target], self.afloat[ship], min(gold, 4))
                self.overlays.say(self.afloat[ship], f"Prize money: {gold} gold")
                yield from islice(tossing, 0, None, 2)
            case ev.Taxed(gold=gold):
                self.overlays.pop(heart, f"+{gold} gold")
            case chronicle.ContinentTaken():
                self.sound(Cue.BELL, heart)
                continent = chronicle.continent_of(sea, event.land)
                bonus = counted(continent.bonus, "army")
                self.overlays.say(heart, f"All {shortened(continent.name, 30)}: {bonus} a turn")
            case chronicle.ContinentLost():
                name = shortened(chronicle.continent_of(sea, event.land).name, 30)
                self.overlays.say(heart, f"{NUMBERS.seats[seat]} no longer holds all {name}", BAD)
            case chronicle.Cleared():
                name = shortened(land.name, 30)
                self.overlays.say(heart, f"{NUMBERS.seats[seat]} loses {name}", BAD)
        if caption := _caption(event, sea, brisk=self.brisk):
            self.overlays.say(heart, caption)

    def throw(self, roll: Roll) -> Script:
        """Throw the dice, with no verdict left standing that could be taken for theirs."""
        if self.brisk:  # the fights overlap, so a verdict could not wait for them to land
            self._losses.clear()
            self.tray.throw(roll, landed=True)
            return
        if not self.aftermath_only:
            self.overlays.captions.clear()
        yield from super().throw(roll)

    def _claim(self, heart: Vector2, seat: int | None, armies: int) -> Script:
        self.sound(Cue.TALLY, heart)
        self.overlays.items.append(Claim(heart, inf, seat=seat, armies=armies))
        yield from wait(_BETWEEN_DROPS)

    def _parley(self, event: ev.TruceEvent, state: State) -> Script:
        homes = (state.capitals[seat] for seat in (event.seat, event.other))
        start, end = (middle(state.waters.lands[home].heart) for home in homes)
        if isinstance(event, ev.OfferedTruce | ev.BrokeTruce):
            torn, to = isinstance(event, ev.BrokeTruce), nearest(self.grid, start, end)
            self.overlays.items.append(Envoy(start, _ENVOY + 0.6, to=to, torn=torn))
            yield from wait(_ENVOY)
        match event:
            case ev.MadeTruce():
                for home in (start, end):
                    self.overlays.pop(home, "A truce", GOOD)
            case ev.RefusedTruce():
                self.overlays.pop(start, "No truce", BAD)
            case ev.BrokeTruce():
                self.overlays.pop(end, "The truce is broken!", BAD)
            case ev.TruceEnded():
                self.overlays.say(start, "The truce is over")

    def _march(
        self,
        start: Vector2,
        end: Vector2,
        seat: int,
        armies: int,
        afloat: tuple[float, float] = (0, 0),
        lingers: float = 0.2,
    ) -> Script:
        if self.aftermath_only:
            return
        end = nearest(self.grid, start, end)
        self.sound(Cue.OARS if afloat[1] else Cue.MARCHING, start)
        self.overlays.items.append(
            Column(
                Vector2(start), _MARCH + lingers, to=end, seat=seat, armies=armies, afloat=afloat
            )
        )
        yield from wait(_MARCH * (0.6 if self.brisk else 1))

    def _battle(self, event: ev.Fought, heart: Vector2, state: State) -> Script:
        fort = state.holdings[event.land].fort
        target = middle(fort.square) if fort and event.at_the_fort else heart
        start = self.afloat[event.ships[0]].place if event.ships else heart
        if event.origin is not None:
            start = middle(state.waters.lands[event.origin].heart)
        line = self.line(start, target)
        front = target - (line.clamp_magnitude(2.6) if line else Vector2(2, 0))
        boats, roll = (0, 0.7 * bool(event.ships)), _battle_roll(event, state)
        march = self._march(target - line, front, event.seat, len(event.attack), boats, 1)
        yield from together(march, after(0 if self.aftermath_only else 0.15, self.throw(roll)))
        if self.aftermath_only:
            self.leave_smoke(front, target, 2)
        else:
            yield from together(
                self._volley(front, target, len(event.attack)),
                after(0.12, self._volley(target, front, len(event.defence))),
            )
        for place, about, lost in zip((front, target), (start, target), event.losses, strict=True):
            if lost:
                self.effects.puffs(ParticleKind.DUST, place, 2 * lost, 0.9)
                self.overlays.pop(about, f"\N{MINUS SIGN}{counted(lost, 'army')}", BAD)
        if event.losses[1] and not self.aftermath_only:
            self.effects.shake(0.08, line)
            self.flash_and_pause(target)
            self.slow_down()
        yield from self._pause(0.3)

    def _volley(self, place: Vector2, target: Vector2, muskets: int) -> Script:
        aim = (target - place).normalize()
        for number in range(muskets):
            self.sound(Cue.MUSKET, place)
            self.effects.muzzle(place + aim * 0.5 + (0, 0.2 + 0.2 * number), aim, 0.9)
            yield from wait(0.08)


def _battle_roll(event: ev.Fought, state: State) -> Roll:
    """Return the dice of a battle in their pairs, with the attacker's first in each."""
    sides, dice = (event.seat, event.foe), []
    colours = [icons.NEUTRAL if seat is None else looks.LIVERIES[seat].bright for seat in sides]
    for pair in zip_longest(event.attack, event.defence):
        winner = None if None in pair else int(pair[0] <= pair[1])
        for side, face in enumerate(pair):
            if face:
                verdict = "" if winner is None else "wins" if side == winner else "falls"
                dice.append(Die(colours[side], face, verdict=verdict, good=side == winner))
    attacker, defender = NUMBERS.seats[event.seat], "the garrison"
    if event.foe is not None:
        defender = NUMBERS.seats[event.foe]
    return Roll(
        f"{attacker} attacks {state.waters.lands[event.land].name}.",
        tuple(dice),
        f"{attacker} loses {event.losses[0]}, and {defender} loses {event.losses[1]}.",
    )


def _caption(event: ev.LandEvent, before: State, *, brisk: bool) -> str:
    match event:
        case ev.Took(gold=gold) if gold and event.land == before.capitals[event.seat]:
            return f"Home again, with {gold} gold to spend"
        case ev.Took(gold=gold) if gold and event.land == before.homes[event.seat]:
            return f"The harbour is won back, with {gold} gold"
        case ev.Took(gold=gold) if gold and not brisk:
            return f"{gold} gold lies here, to be taken to the harbour"
        case ev.Took(coin=coin) if coin and not brisk:
            return f"+{coin} gold"
        case ev.Built(name=name):
            return name
        case ev.Shelled(guns=None):
            return "Razed!"
        case ev.Shelled(guns=int(guns)) if chronicle.hits(event):
            return f"{counted(guns, 'gun')} left" if guns else "Silenced!"
        case ev.Withdrew():
            return "Thrown back"
        case ev.Mended():
            return "Mended"
    return ""
