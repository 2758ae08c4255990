"""Makes a captain's plan, and turns it into an order for each beat."""

from game.core.board import Terrain
from game.rules.battle.boarding import may_cut
from game.rules.battle.captain import aiming, pilotage
from game.rules.battle.captain.courses import CourseChooser
from game.rules.battle.captain.skills import SKILLS, error
from game.rules.battle.damage import hopeless
from game.rules.battle.geometry import BEATS_A_SECOND, QUARTER, SQUARE, Point, bearing, offset, turn
from game.rules.battle.numbers import SHOTS
from game.rules.battle.orders import Act, Helm, Order, Sail, Shot
from game.rules.battle.sailing import turn_rate
from game.rules.battle.state import Battle, Boarding, Captain, Cargo, Intent, Plan, Ship
from game.rules.battle.weather import seen_by

_DETOUR = 5 * SQUARE  # the furthest that he goes for flotsam
_ON_STATION = SQUARE  # he fights as he likes once this near his goal


def command(battle: Battle, ship: Ship, captain: Captain, plan: Plan | None) -> tuple[Order, Plan]:
    """Return her order for the next beat, and the plan to pass in for the beat after."""
    if plan is None or not plan.made <= battle.beat < plan.until:
        plan = _plan(seen_by(battle, ship.team), ship, captain)
    act = plan.act if battle.beat >= plan.act_at else Act.HOLD
    return Order(helm_for(ship, plan.course), plan.sail, plan.shot, act), plan


def helm_for(ship: Ship, course: int) -> Helm:
    """Return the helm that brings her to a course and holds her on it."""
    off = turn(ship.heading + ship.swing, course)
    if abs(off) <= ship.design.turn:
        return Helm.STEADY
    return Helm.STARBOARD if off > 0 else Helm.PORT


def _plan(battle: Battle, ship: Ship, captain: Captain) -> Plan:
    skill, now = SKILLS[captain.level], battle.beat
    # Ships look round on different beats, which spreads the cost over the frames.
    until = now + skill.reaction - (now + 3 * ship.id) % skill.reaction
    if boarding := battle.boarding_of(ship.id):
        move, beat = _boarding_move(battle, ship, captain, boarding)
        return Plan(now, until, ship.heading, Sail.BATTLE, ship.order.shot, move, beat)
    chooser, enemy = CourseChooser(battle, ship, skill), _target(battle, ship, captain)
    if not enemy or captain.intent is Intent.CRUISE:
        east, north = offset(ship.heading, 4 * SQUARE)
        goal = (not enemy and _flotsam(battle, ship)) or (ship.x + east, ship.y + north)
        course, sail = _to_goal(battle, ship, captain, chooser) or (
            chooser.towards(goal),
            Sail.BATTLE,
        )
        return Plan(now, until, course, sail, Shot.ROUND)

    shot, boards = aiming.choose_shot(ship, enemy, captain), _boards(battle, ship, enemy, captain)
    ordered = _to_goal(battle, ship, captain, chooser)
    boards = boards and not ordered
    course, sail = ordered or _course(battle, ship, enemy, captain, chooser, shot, boards=boards)
    if hopeless(battle, ship):
        return Plan(now, until, course, sail, shot, Act.STRIKE)
    if firing := aiming.moment_to_fire(battle, ship, enemy, captain, shot, course, until):
        act = Act.FIRE_STARBOARD if firing.side else Act.FIRE_PORT
        return Plan(now, firing.beat + 1, firing.course, sail, shot, act, firing.beat)
    close = ship.distance(enemy.x, enemy.y) < ship.design.length + enemy.design.length
    grapples = close and (boards or (captain.intent is Intent.FIGHT and _forestalls(ship, enemy)))
    return Plan(now, until, course, sail, shot, Act.GRAPPLE if grapples else Act.HOLD)


def _to_goal(
    battle: Battle, ship: Ship, captain: Captain, chooser: CourseChooser
) -> tuple[int, Sail] | None:
    """Return the course and sail for his goal, or None if he has none or is there."""
    if captain.goal is None or ship.distance(*captain.goal) < _ON_STATION:
        return None
    point = pilotage.waypoint(battle.waters, ship, captain.goal) or captain.goal
    return chooser.towards(point), Sail.FULL


def _course(
    battle: Battle,
    ship: Ship,
    enemy: Ship,
    captain: Captain,
    chooser: CourseChooser,
    shot: Shot,
    *,
    boards: bool,
) -> tuple[int, Sail]:
    gap, waters = ship.distance(enemy.x, enemy.y), battle.waters
    reach = SHOTS[Shot.ROUND].reach
    if captain.intent is Intent.FLEE:
        return chooser.towards(enemy.position, away=True), Sail.FULL
    must_close = boards or enemy.hidden is not None or gap > reach
    if must_close or waters.crosses(ship.position, enemy.position, Terrain.LAND):
        if point := pilotage.waypoint(waters, ship, enemy.position):
            return chooser.towards(point), Sail.FULL if gap > reach else Sail.BATTLE
        if boards or enemy.hidden or gap > reach * 3 // 2:
            lead = min(2 * BEATS_A_SECOND, gap // ship.design.speed)
            east, north = offset(enemy.heading, enemy.speed * lead)
            goal = enemy.x + east, enemy.y + north
            return chooser.towards(goal, enemy if boards else None), Sail.FULL
    outpaced = enemy.speed > ship.speed and gap * 3 > reach * 2
    near = gap * 100 < reach * SKILLS[captain.level].furls
    course = chooser.to_fight(enemy, shot, _flotsam(battle, ship))
    return course, Sail.BATTLE if near and not outpaced else Sail.FULL


def _target(battle: Battle, ship: Ship, captain: Captain) -> Ship | None:
    """Return the nearest enemy, or of his quarry, counting one that is hidden as further off."""
    enemies = battle.enemies(ship)
    return min(
        [enemy for enemy in enemies if enemy.id in captain.quarry] or enemies,
        key=lambda enemy: ship.distance(enemy.x, enemy.y) + 4 * SQUARE * bool(enemy.hidden),
        default=None,
    )


def _boards(battle: Battle, ship: Ship, enemy: Ship, captain: Captain) -> bool:
    free_at = max(ship.respite_until, enemy.respite_until) - BEATS_A_SECOND
    if captain.intent is Intent.FLEE or battle.beat < free_at or battle.boarding_of(enemy.id):
        return False
    if captain.intent is Intent.BOARD or ship.powder == 0:
        return True
    stronger = ship.strength * 100 >= enemy.strength * SKILLS[captain.level].odds
    # It is no use chasing a handier ship, unless she blunders close.
    catchable = turn_rate(ship) >= turn_rate(enemy)
    near = 3 * SQUARE if catchable else (ship.design.length + enemy.design.length) // 2
    return stronger and ship.distance(enemy.x, enemy.y) < near


def _forestalls(ship: Ship, enemy: Ship) -> bool:
    """Return whether to take the first blow from an enemy who is no stronger and is coming on."""
    towards = bearing(ship.x - enemy.x, ship.y - enemy.y)
    return ship.strength >= enemy.strength and abs(turn(enemy.heading, towards)) < QUARTER // 2


def _boarding_move(
    battle: Battle, ship: Ship, captain: Captain, boarding: Boarding
) -> tuple[Act, int]:
    beat = boarding.blow - 1 + error(captain, SKILLS[captain.level].mistiming, boarding.blow)
    losing = ship.strength * 8 < battle.ships[boarding.other(ship.id)].strength * 7
    cuts = losing and may_cut(battle, ship)
    return Act.CUT if cuts else boarding.move_of(ship.id), beat


def _flotsam(battle: Battle, ship: Ship) -> Point | None:
    """Return where the nearest flotsam that is worth a detour lies."""
    sound = ship.hull * 10 > ship.design.hull * 9
    wanted = [
        (gap, (piece.x, piece.y))
        for piece in battle.flotsam
        if piece.cargo is Cargo.POWDER or (piece.cargo is Cargo.REPAIRS and not sound)
        if (gap := ship.distance(piece.x, piece.y)) < _DETOUR
    ]
    return min(wanted)[1] if wanted else None
