"""The show that armies and forts put on, beside that of the ships."""

from dataclasses import dataclass
from math import pi, sin

import pygame
from pygame import Surface, Vector2, draw

from game.client.chart.camera import Camera, middle, nearest
from game.client.clock import Script, eased, together, wait
from game.client.conquest.world_view import figure
from game.client.effects import Stuff
from game.client.naval import looks
from game.client.naval.flourishes import Die, Flourish
from game.client.naval.squadrons import Squadrons
from game.client.sound import Cue
from game.client.ui.style import GOLD
from game.client.vessel import Vessel
from game.core.events import Event
from game.core.wording import counted
from game.rules.conquest import events as told
from game.rules.conquest.state import State
from game.rules.conquest.world import Continent
from game.rules.naval.sea import Sea

_MARCH = 0.55  # seconds
_ROWING = 0.4  # of the way from ship to muster that is by boat
_LOSS = "#ff9d8a"


@dataclass(kw_only=True)
class Column(Flourish):
    """Soldiers on the move. From or to a ship, they go part of the way by boat."""

    to: Vector2
    seat: int
    armies: int
    afloat: tuple[float, float] = (0, 0)  # between these shares of the way

    def draw(self, screen: Surface, camera: Camera, size: int) -> None:
        soldier = figure(self.seat, size * 1.6 + camera.scale * 0.6)
        soldier = pygame.transform.flip(soldier, self.to.x < self.place.x, False)
        for rank in range(min(3, self.armies)):
            share = eased(max(0.0, min(1.0, self.age / _MARCH * 1.2 - 0.1 * rank)))
            at = (
                camera.pixel(self.place.lerp(self.to, share))
                + Vector2(rank - 1, rank % 2) * size * 0.4
            )
            rowing = self.afloat[0] <= share < self.afloat[1]
            hop = 0 if rowing else abs(sin(share * 5 * pi + rank)) * size * 0.25
            self.show(screen, camera, soldier, at - (0, soldier.height * 0.3 + hop))
            if rowing:
                boat = [(-1.1, -0.4), (1.1, -0.4), (0.7, 0.2), (-0.7, 0.2)]
                points = [at + Vector2(corner) * size * 0.8 for corner in boat]
                draw.polygon(screen, "#8a5429", points)
                draw.aalines(screen, "#2a1c10", True, points)


class Pageant(Squadrons):
    enlargement = 1.3  # they are seen from farther off

    def _show_more(self, event: Event, sea: Sea) -> Script:
        assert isinstance(sea, State)
        if not isinstance(event, told.LandEvent):
            return
        heart, seat = middle(sea.waters.lands[event.land].heart), event.seat
        match event:
            case told.Marched(origin=origin, armies=armies):
                yield from self._march(middle(sea.waters.lands[origin].heart), heart, seat, armies)
            case told.Loaded(ship=ship, armies=armies):
                yield from self._march(
                    heart, self.afloat[ship].place, seat, armies, (1 - _ROWING, 2)
                )
            case told.Landed(ships=ships, armies=armies):
                self._sound(Cue.SAIL)
                places = (self.afloat[ship].place for ship in ships)
                yield from together(
                    *(self._march(at, heart, seat, armies, (0, _ROWING)) for at in places)
                )
            case told.Fought():
                yield from self._battle(event, heart, sea)
            case told.Bombarded(ship=ship, mark=mark, shots=shots):
                yield from self._broadside(self.afloat[ship], Vessel("", middle(mark), 0), shots)
            case told.FortFired(target=target, shots=shots) if fort := sea.holdings[
                event.land
            ].fort:
                yield from self._broadside(
                    Vessel("", middle(fort.square), 0), self.afloat[target], shots
                )
            case told.Built(square=square):
                self._sound(Cue.TIMBER)
                self.effects.burst(Stuff.SPLINTER, middle(square), 14, 0.14)
                heart = middle(square)
            case told.Stowed(ship=ship):
                yield from self._coins(heart, self.afloat[ship].place, 4)
            case told.Cached(ship=ship):
                yield from self._coins(self.afloat[ship].place, heart, 4)
            case told.Fell():
                self._sound(Cue.BELL)
            case told.Took() if continent := _completed(sea, event):
                self._sound(Cue.BELL)
                bonus = counted(continent.bonus, "army")
                self.flourishes.say(heart, f"All {continent.name[:30]}: {bonus} a turn", GOLD)
        if caption := _caption(event):
            self.flourishes.say(heart - Vector2(0, 1.6), caption, GOLD)

    def _march(
        self,
        start: Vector2,
        end: Vector2,
        seat: int,
        armies: int,
        afloat: tuple[float, float] = (0, 0),
        lingers: float = 0.2,
    ) -> Script:
        end = nearest(self._grid, start, end)
        self.flourishes.append(
            Column(
                Vector2(start), _MARCH + lingers, to=end, seat=seat, armies=armies, afloat=afloat
            )
        )
        yield from wait(_MARCH)

    def _battle(self, event: told.Fought, heart: Vector2, state: State) -> Script:
        fort = state.holdings[event.land].fort
        target = middle(fort.square) if fort and event.at_the_fort else heart
        start = self.afloat[event.ships[0]].place if event.ships else heart
        if event.origin is not None:
            start = middle(state.waters.lands[event.origin].heart)
        start = nearest(self._grid, target, start)
        front, pairs = start.lerp(target, 0.65), min(len(event.attack), len(event.defence))
        boats = (0, 0.7 * bool(event.ships))
        yield from self._march(start, front, event.seat, len(event.attack), boats, 0.9)

        def die(seat: int, face: int, place: int, wins: bool) -> Die:
            verdict = ("wins" if wins else "falls") * (place < pairs)
            return Die(looks.LIVERIES[seat].bright, face, verdict=verdict, good=wins)

        won = [ours > theirs for ours, theirs in zip(event.attack, event.defence, strict=False)]
        dice = [die(event.seat, face, n, won[n % pairs]) for n, face in enumerate(event.attack)]
        dice += [
            die(event.foe, face, n, not won[n % pairs]) for n, face in enumerate(event.defence)
        ]
        yield from self._throw(target + Vector2(0, 0.8), dice)
        self._sound(Cue.CANNON)
        for place, mark, lost in zip((front, target), (target, front), event.losses, strict=True):
            if place != mark:
                self.effects.gun(place, mark, 0.15)
            if lost:
                self.effects.hit(place)
                self.flourishes.say(place, f"\N{MINUS SIGN}{lost}", _LOSS)
        yield from wait(0.45)


def _completed(before: State, event: told.Took) -> Continent | None:
    if (number := before.waters.lands[event.land].continent) is None:
        return None
    continent = before.waters.continents[number]
    others = (land for land in continent.lands if land != event.land)
    return continent if all(before.holders[land] == event.seat for land in others) else None


def _caption(event: told.LandEvent) -> str:
    match event:
        case told.Taxed(gold=gold):
            return f"+{gold} gold"
        case told.Took(coin=coin, gold=gold) if coin or gold:
            return f"{gold} gold lies here, to be taken home" if gold else f"+{coin} gold"
        case told.Built(name=name):
            return name
        case told.Shelled(guns=guns):
            return (
                "Razed!"
                if guns is None
                else f"{counted(guns, 'gun')} left"
                if guns
                else "Abandoned!"
            )
        case told.Withdrew():
            return "Thrown back"
        case told.Mended():
            return "Mended"
    return ""
