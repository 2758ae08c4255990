"""Takes harm off a ship, and puts her out of the fight when she sinks or strikes."""

from msgspec.structs import replace

from game.rules.battle import flotsam
from game.rules.battle.events import Battered, GunLost, MastFell, Sank, Struck
from game.rules.battle.numbers import GUN, SHOTS
from game.rules.battle.orders import Shot, Side
from game.rules.battle.state import Battle, Cause, Fate, Ship
from game.rules.battle.transition import BattleTransition


def hopeless(battle: Battle, ship: Ship) -> bool:
    """Return whether she may strike: her nerve is gone, under the guns of a much fitter ship."""
    return ship.condition <= ship.design.nerve and _captor(battle, ship) is not None


def surrender(tx: BattleTransition, ship: Ship) -> None:
    """Strike her colours if she is hopeless, and otherwise do nothing."""
    if hopeless(tx.state, ship):
        strike(tx, ship.id, _captor(tx.state, ship), Cause.SURRENDER)


def bearable(tx: BattleTransition, harm: int, left: int) -> int:
    """Return as much of the harm as can be done: no more than is left, and none after the end."""
    return 0 if tx.state.outcome else min(harm, left)


def harm(
    tx: BattleTransition,
    target: int,
    cause: Cause,
    by: int | None,
    *,
    hull: int = 0,
    sails: int = 0,
    crew: int = 0,
) -> None:
    """Take off points that are `bearable`, and fell masts, sink her or strike her as they say."""
    before = tx.ships[target]
    ship = tx.change(
        target, hull=before.hull - hull, sails=before.sails - sails, crew=before.crew - crew
    )
    for standing in range(before.masts - 1, ship.masts - 1, -1):
        tx.emit(MastFell(target, standing))
    if not ship.hull:
        tx.emit(Sank(target, by, cause))
        _put_out(tx, ship, Fate.SUNK, by, cause)
        flotsam.spill(tx, ship)
    elif not ship.crew:
        strike(tx, target, by, cause)


def batter(tx: BattleTransition, target: int, cause: Cause, hull: int) -> None:
    """Harm her hull by land, reef or storm."""
    if hull := bearable(tx, hull, tx.ships[target].hull):
        tx.emit(Battered(target, cause, hull))
        harm(tx, target, cause, None, hull=hull)


def dismount(tx: BattleTransition, target: int, side: Side, points: int) -> None:
    """Harm a battery. Its last gun is never lost."""
    batteries = list(tx.ships[target].batteries)
    before = batteries[side]
    points = bearable(tx, points, max(0, before.strength - GUN))
    batteries[side] = replace(before, strength=before.strength - points)
    tx.change(target, batteries=tuple(batteries))
    if batteries[side].guns < before.guns:
        tx.emit(GunLost(target, side))


def strike(tx: BattleTransition, target: int, to: int | None, cause: Cause) -> None:
    tx.emit(Struck(target, to, cause))
    _put_out(tx, tx.ships[target], Fate.STRUCK, to, cause)


def _put_out(tx: BattleTransition, ship: Ship, fate: Fate, by: int | None, cause: Cause) -> None:
    tx.change(ship.id, fate=fate, ended=tx.beat, hidden=None, plan=None)
    tx.last_loss = cause
    if by is not None:
        tx.change(by, gold=tx.ships[by].gold + ship.design.bounty)
    if boarding := tx.state.boarding_of(ship.id):
        tx.update(boardings=tuple(each for each in tx.state.boardings if each is not boarding))


def _captor(battle: Battle, ship: Ship) -> int | None:
    for enemy in battle.enemies(ship):
        near = ship.distance(enemy.x, enemy.y) <= SHOTS[Shot.ROUND].reach
        if near and not enemy.hidden and 2 * enemy.condition >= 3 * ship.condition + 20:
            return enemy.id
    return None
