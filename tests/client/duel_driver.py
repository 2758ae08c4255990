"""Sets up battles of Broadside, and steers in them with real key presses."""

import pygame
from msgspec.structs import replace

import game
from game.core.match import Match
from game.core.record import Record
from game.core.saves import Saved
from game.rules.battle import boarding, gunnery
from game.rules.battle.captain import helm_for
from game.rules.battle.geometry import QUARTER, SQUARE, bearing, turn
from game.rules.battle.orders import Helm, Side
from game.rules.battle.state import Wind

HELM_KEYS = {Helm.PORT: pygame.K_LEFT, Helm.STARBOARD: pygame.K_RIGHT}


def position(*ships, arena=None, changes=None, **options):
    """Return a match with a north wind, whose ships have these fields. x and y are squares."""
    match = game.new("duel", arena, options.pop("players", len(ships)), 1, **options)
    state = match.view(None)
    moved = list(state.ships)
    for id, fields in enumerate(ships):
        scaled = {k: round(v * SQUARE) if k in "xy" else v for k, v in fields.items()}
        moved[id] = replace(moved[id], **scaled)
    battle = replace(state.battle, ships=tuple(moved), wind=Wind(0, steady=True), **changes or {})
    record = Record(match.board, match.options, 1, (), [])
    return Match(match.rules, Saved(record, 0, replace(state, battle=battle), {}))


def abeam(gap=2.5, mine=None, hers=None, **options):
    """Return two ships that sail east side by side, with the second to port of the first."""
    first, second = {"x": 10, "y": 8, "heading": 900}, {"x": 10, "y": 8 + gap, "heading": 900}
    return position(first | (mine or {}), second | (hers or {}), **options)


def begin(rig, match, *holders):
    """Begin a battle, with people in the seats that are not named, and wait out its opening."""
    rig.begin(match, *holders, *["human"] * (match.players - len(holders)))
    run(rig, rig.table.held / 60)
    return rig.table


def run(rig, seconds):
    """Let that much time pass, and draw only its last frame."""
    draw, rig.app.draw = rig.app.draw, rig.lay_out
    for _ in range(round(seconds * 30)):
        rig.frame(1 / 30 + 1e-9)
    rig.app.draw = draw
    rig.frame()


def run_until(rig, condition, seconds=30, each=lambda: None):
    draw, rig.app.draw = rig.app.draw, rig.lay_out
    for _ in range(seconds * 30):
        if condition():
            rig.app.draw = draw
            return rig.frame()
        each()
        rig.frame(1 / 30 + 1e-9)
    raise AssertionError(f"still waiting, on {rig.showing}")


def hold(rig, key, down=True):
    rig.post(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=0, unicode="")


def tap(rig, key):
    hold(rig, key)
    hold(rig, key, False)


def pad(rig, instance, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        rig.post(kind, instance_id=instance, button=button)
    rig.frame()


def plain_tactics(battle):
    """Return the helm, and whether to fire, for one who closes and then keeps her abeam."""
    ship = battle.ships[0]
    if lashed := battle.boarding_of(0):
        return Helm.STEADY, boarding.timing(lashed, battle.beat + 1) > 70
    if ship.fate or not (enemies := battle.enemies(ship)):
        return Helm.STEADY, False
    enemy = min(enemies, key=lambda each: ship.distance(each.x, each.y))
    course = bearing(enemy.x - ship.x, enemy.y - ship.y)
    if ship.distance(enemy.x, enemy.y) < 3.5 * SQUARE:
        course = min(course - QUARTER, course + QUARTER, key=lambda c: abs(turn(ship.heading, c)))
    gold = any(gunnery.can_fire(battle, ship, s) and gunnery.bears(battle, ship, s) for s in Side)
    return helm_for(ship, course), gold


def fight_by_keys(rig):
    helm, fire = plain_tactics(rig.table.battle)
    for each, key in HELM_KEYS.items():
        hold(rig, key, each is helm)
    if fire:
        tap(rig, pygame.K_SPACE)


def won(rig, rival="easy", **options):
    """Sink a wreck with one broadside, and wait for the result."""
    begin(rig, abeam(1.5, hers={"hull": 10}, **options), "human", rival)
    tap(rig, pygame.K_SPACE)
    run_until(rig, lambda: rig.showing == "BattleResult")
    run(rig, 0.6)


def between_waves(rig, players=1):
    mine = [{"x": 10, "y": 8, "heading": 900}, {"x": 6, "y": 4}][:players]
    wreck = {"x": 10, "y": 9.5, "heading": 900, "hull": 10}
    begin(rig, position(*mine, wreck, players=players, gauntlet=True))
    tap(rig, pygame.K_SPACE)
    run_until(rig, lambda: rig.showing == "Refits")
    run(rig, 0.6)


def run_ended(rig, gold=700):
    wreck = {"x": 10, "y": 8, "heading": 900, "hull": 1, "gold": gold}
    begin(rig, position(wreck, {"x": 10, "y": 9.5, "heading": 900}, players=1))
    run_until(rig, lambda: rig.showing == "BattleResult")
    run(rig, 0.6)
