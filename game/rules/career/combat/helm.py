"""Handle a sea fight at the helm: a real-time battle, which takes one `steer` action a beat."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from game.rules.battle.events import BattleEvent, Clashed, Grappled, Hit, Sank, Struck
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import BY_NOTATION, ORDERS
from game.rules.battle.state import Battle, Cause, Fate, Intent, Ship
from game.rules.battle.step import step
from game.rules.career.captain import fate, specialists
from game.rules.career.combat import fight, gunnery, helm_ships
from game.rules.career.combat.helm_ships import OURS
from game.rules.career.data import dice
from game.rules.career.data.enums import Aim, Ware
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.open_sea import HELM
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Fight, Helm
from game.rules.career.model.events import Beat
from game.rules.career.model.ships import CrewedShip, Foe
from game.rules.career.model.state import State

STEERING = {order: Action("steer", str(order)) for order in ORDERS}  # all are always legal
LEAVING = Action("dice")
ASSISTED = Action("helm", "assisted")  # her guns are aimed for her, as they always are on Easy
_STEERS = tuple(STEERING.values())
_BY_NOTATION = {str(action): action for action in _STEERS}


def is_undecided(state: State) -> bool:
    """Return whether the captain has yet to choose between the helm and the dice for this fight."""
    scene = state.scene
    if state.options.fights != "helm" or not isinstance(scene, Fight):
        return False
    return not (scene.diced or scene.foes[0].unearthly)


def legal(state: State) -> list[Action]:
    """Return the legal actions at the helm, without the cost of asking about each."""
    leaving = _leaving(state)
    return [*_STEERS] if leaving.barred else [*_STEERS, leaving]


def why_not(state: State, notation: str) -> str:
    if notation == str(LEAVING):
        return _leaving(state).barred
    return f'At the helm an action is "{LEAVING}", or an order such as "{_STEERS[0]}".'


def parse(state: State, notation: str) -> Action | None:
    return _BY_NOTATION.get(notation) if isinstance(state.scene, Helm) else None


def _choice_offers(state: State) -> Iterator[Action]:
    barred = first_reason((not state.ship.sails, fight.DISABLED))
    yield Action("helm", barred=barred)
    yield replace(ASSISTED, barred=barred)
    yield LEAVING


def _take_the_helm(tx: CareerTransition, action: Action) -> None:
    scene, battle = scene_of(tx.state, Fight), helm_ships.begin_battle(tx.state, tx.chance)
    if action == ASSISTED:
        battle = replace(battle, ships=(replace(battle.ships[0], assisted=True), *battle.ships[1:]))
    marks = tuple(scene.fighting)
    tx.update(scene=Helm(scene.foes, scene.round, scene.dead, battle=battle, marks=marks))


def _leaving(state: State) -> Action:
    lashed = scene_of(state, Helm).battle.boarding_of(OURS)
    return replace(LEAVING, barred="The ships are lashed together.") if lashed else LEAVING


def _offers(state: State) -> Iterator[Action]:
    """Offer the way out. Steering is no choice from a list, and only `legal` gives it."""
    yield _leaving(state)


def _steer(tx: CareerTransition, action: Action) -> None:
    before = scene_of(tx.state, Helm).battle
    battle, events = step(before, {OURS: BY_NOTATION[action.what]}, tx.chance)
    _update_stores(tx, before.ships[OURS], battle.ships[OURS])
    if any(isinstance(event, Hit | Grappled | Clashed) for event in events):
        battle = replace(battle, nightfall=helm_ships.nightfall_after(battle.beat))
    tx.update_scene(battle=battle)
    if events:
        tx.emit(Beat(cast(tuple[BattleEvent, ...], tuple(events))))
    for event in events:
        if isinstance(event, Struck | Sank) and event.ship != OURS:
            _record_defeat(tx, event)
    if battle.outcome:
        _end_battle(tx)


def _update_stores(tx: CareerTransition, before: Ship, after: Ship) -> None:
    """Burn powder and stow flotsam beat by beat, since a perk may add to the stores meanwhile."""
    if (before.powder, before.gold) != (after.powder, after.gold):
        had, has = (helm_ships.powder_for(tx.state.ship, it.powder) for it in (before, after))
        tx.stow({Ware.POWDER: has - had, Ware.GOLD: after.gold - before.gold})


def _record_defeat(tx: CareerTransition, event: Struck | Sank) -> None:
    """Log a foe's end. A merchant who was waiting for her then runs."""
    mark = scene_of(tx.state, Helm).marks[event.ship - 1]
    if isinstance(event, Struck):
        fight.strike_colours(tx, mark, "carried" if event.cause is Cause.BOARDING else "struck")
    else:
        tx.log("sank-her", name=gunnery.update_foe(tx, mark, fate="sunk").name_id)
    scene = scene_of(tx.state, Helm)
    ships = list(scene.battle.ships)
    for ship, other in zip(ships[1:], scene.marks, strict=True):
        if ship.captain and ship.captain.intent is Intent.CRUISE and not scene.armed:
            design = helm_ships.foe_design(tx.state, scene.foes[other])
            captain = replace(ship.captain, intent=Intent.FLEE)
            ships[ship.id] = replace(ship, design=design, captain=captain)
    tx.update_scene(battle=replace(scene.battle, ships=tuple(ships)))


def _harm(before: CrewedShip, after: CrewedShip) -> dict[Aim, int]:
    return {part: getattr(before, part) - getattr(after, part) for part in Aim}


def _foe_after(before: Foe, fought: Ship) -> Foe:
    """Return the foe with the battle's damage, spoiled cargo and burned powder."""
    after = helm_ships.after_battle(before, fought)
    more = sum(SEA.aims[part].spoils * points for part, points in _harm(before, after).items())
    burned = before.store[Ware.POWDER] - helm_ships.powder_for(before, fought.powder)
    store = before.store if before.silenced else before.store.plus({Ware.POWDER: -burned})
    return replace(after, spoiled=min(100, after.spoiled + more), store=store)


def _leave_the_helm(tx: CareerTransition) -> None:
    """Bring the battle's damage into the career, and make the scene a fight with the dice."""
    scene, ship = scene_of(tx.state, Helm), tx.state.ship
    ours, *theirs = scene.battle.ships
    foes, left = list(scene.foes), helm_ships.after_battle(ship, ours)
    for mark, fought in zip(scene.marks, theirs, strict=True):
        foes[mark] = _foe_after(foes[mark], fought)
    dead = scene.dead + ship.crew - left.crew
    spent = scene.battle.beat * SEA.rounds // (HELM.nightfall * BEATS_A_SECOND)
    rounds = min(SEA.rounds - 1, scene.round + spent)
    tx.update(ship=left, scene=Fight(tuple(foes), rounds, dead, diced=True))
    harm = _harm(ship, left)
    if harm[Aim.SAILS] or harm[Aim.HULL]:
        tx.log("helm-damage", sails=harm[Aim.SAILS], hull=harm[Aim.HULL])
    captors = foes[0].nation is not None
    if ours.fate is Fate.SUNK:
        fate.founder(tx, under_guns=captors)
    if ours.fate is Fate.STRUCK:
        (fate.capture if captors else fate.maroon)(tx)
    for _ in range(sum(harm.values())):  # as many chances of a wound as those hits at the dice
        struck = dice.roll_on_table(tx.chance, SEA.hits)
        if struck == "captain":
            specialists.wound_captain(tx)
        elif struck == "specialist":
            specialists.wound_specialist(tx, tx.state.present())


def _end_battle(tx: CareerTransition) -> None:
    dark = any(not ship.fate for ship in scene_of(tx.state, Helm).battle.ships[1:])
    _leave_the_helm(tx)
    scene = scene_of(tx.state, Fight)
    if dark or scene.armed:
        tx.log("nightfall" if dark else "ran")
    fight.break_off(tx, pursued=bool(scene.armed) and not dark)


def _leave_to_the_dice(tx: CareerTransition, _: Action) -> None:
    scene = tx.state.scene
    if not isinstance(scene, Helm):
        tx.update_scene(diced=True)
        return
    _leave_the_helm(tx)
    for mark, fought in zip(scene.marks, scene.battle.ships[1:], strict=True):
        if fought.fate is Fate.GONE or has_drawn_off(scene.battle, fought):
            fight.remove_foe(tx, mark)
    if not scene_of(tx.state, Fight).fighting:
        fight.end_fight(tx)


def has_drawn_off(battle: Battle, ship: Ship) -> bool:
    """Return whether she is a merchant who has run too far for the dice to catch her."""
    running = ship.captain and ship.captain.intent is Intent.FLEE and not ship.fate
    return bool(running) and battle.ships[OURS].distance(ship.x, ship.y) >= HELM.drawn_off


CHOICE = ActionGroup(_choice_offers, {"helm": _take_the_helm, "dice": _leave_to_the_dice})
ACTIONS = ActionGroup(_offers, {"steer": _steer, "dice": _leave_to_the_dice})
