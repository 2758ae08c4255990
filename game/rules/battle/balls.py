"""Flies the balls that are in the air, and settles what each one hits."""

from msgspec.structs import replace

from game.core.board import Terrain
from game.rules.battle import damage
from game.rules.battle.events import FortHit, Hit, Missed, Rake
from game.rules.battle.geometry import HALF, length, relative, turn
from game.rules.battle.numbers import FOG, FORTS, GUNNERY, SAILING, SHOTS
from game.rules.battle.orders import Side
from game.rules.battle.state import Ball, Cause, Fort, Ship
from game.rules.battle.transition import BattleTransition

_RAKES = {None: 100, "bow": GUNNERY.bow_rake, "stern": GUNNERY.stern_rake}


def rake(line_of_fire: int, target: Ship) -> Rake | None:
    """Return the end of her that a shot on that bearing would rake, if either."""
    angle = abs(turn(line_of_fire, target.heading))
    if angle <= GUNNERY.rake_angle:
        return "stern"
    return "bow" if angle >= HALF - GUNNERY.rake_angle else None


def advance(tx: BattleTransition) -> None:
    balls = tx.state.balls
    flying = [ball for ball in balls if ball.fired > tx.beat or not _comes_down(tx, ball)]
    if len(flying) < len(balls):
        tx.update(balls=tuple(flying))


def _comes_down(tx: BattleTransition, ball: Ball) -> bool:
    x, y = ball.at(tx.beat)
    touched = [
        (gap, ship.id)
        for ship in tx.ships
        if abs(x - ship.x) < ship.design.length and abs(y - ship.y) < ship.design.length
        if ship.team != ball.team and not ship.fate
        if (gap := _gap_to_hull(ship, x, y)) <= GUNNERY.margin
    ]
    if touched:
        _hit(tx, ball, tx.ships[min(touched)[1]], x, y)
        return True
    if ball.ship is not None:
        for fort in tx.state.forts:
            standing = fort.strength and fort.team != ball.team
            if standing and length(x - fort.x, y - fort.y) <= FORTS.radius:
                _hit_fort(tx, ball, ball.ship, fort, x, y)
                return True
    if tx.beat >= ball.lands:
        tx.emit(Missed(ball.id, x, y, tx.state.waters.terrain(x, y) is Terrain.LAND))
    return tx.beat >= ball.lands


def _gap_to_hull(ship: Ship, x: int, y: int) -> int:
    design = ship.design
    ahead, abeam = relative(ship.heading, x - ship.x, y - ship.y)
    past_the_keel = max(0, abs(ahead) - (design.length - design.beam) // 2)
    return length(past_the_keel, abeam) - design.beam // 2


def _force(ball: Ball, beat: int) -> int:
    """Return the percent of its usual harm that a ball does. It fades in its flight's last half."""
    flight = ball.spent - ball.fired
    fading = max(0, 2 * (beat - ball.fired) - flight)
    return ball.power * (100 - (100 - GUNNERY.spent) * fading // flight) // 100


def _hit(tx: BattleTransition, ball: Ball, ship: Ship, x: int, y: int) -> None:
    shot, raked = SHOTS[ball.shot], rake(ball.heading, ship)
    force = max(0, _force(ball, tx.beat)) * _RAKES[raked] // 100
    tearing = 100 + (SAILING.full_tearing - 100) * ship.canvas // 100
    hull = damage.bearable(tx, shot.hull * force // 100, ship.hull)
    sails = damage.bearable(tx, shot.sails * force * tearing // 100**2, ship.sails)
    crew = damage.bearable(tx, shot.crew * force // 100, ship.crew)
    tx.emit(Hit(ball.id, ship.id, ball.ship, ball.shot, x, y, hull, sails, crew, raked))
    tx.change(ship.id, exposed_until=tx.beat + FOG.exposed)
    if shot.guns:
        side = Side(turn(ship.heading, ball.heading) < 0)
        damage.dismount(tx, ship.id, side, shot.guns * force // 100)
    cause = Cause.FORT if ball.ship is None else Cause.SHOT
    damage.harm(tx, ship.id, cause, ball.ship, hull=hull, sails=sails, crew=crew)


def _hit_fort(tx: BattleTransition, ball: Ball, by: int, fort: Fort, x: int, y: int) -> None:
    strength = max(0, fort.strength - SHOTS[ball.shot].hull * _force(ball, tx.beat) // 100)
    forts = list(tx.state.forts)
    forts[fort.id] = replace(fort, strength=strength)
    tx.update(forts=tuple(forts))
    tx.emit(FortHit(ball.id, fort.id, by, x, y, not strength))
    if not strength:
        tx.change(by, gold=tx.ships[by].gold + FORTS.bounty)
