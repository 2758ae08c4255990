"""Move and fight with a landing party, in a raid or a treasure hunt."""

from game.rules.career.captain import crew
from game.rules.career.combat import melee
from game.rules.career.combat.melee import Melee
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Ashore
from game.rules.career.model.events import Marched
from game.rules.career.model.ships import Officer


def march(tx: CareerTransition, to: str) -> None:
    """Spend a round moving the party to a space, or staying where it is."""
    scene = scene_of(tx.state, Ashore)
    if to != scene.space:
        tx.emit(Marched(scene.space, to))
    tx.update_scene(space=to, round=scene.round + 1)


def lose_units(tx: CareerTransition, units: int) -> None:
    """Remove dead units from the party, and from the ship's crew, which includes the party."""
    scene = scene_of(tx.state, Ashore)
    tx.update_scene(party=scene.party - units, dead=scene.dead + units)
    tx.update_ship(crew=tx.state.ship.crew - units)


def fight_round(tx: CareerTransition, fight: Melee) -> tuple[int, Officer | None]:
    """Roll a round and remove the party's dead. Return the enemy's dead and their leader."""
    killed, lost, leader = melee.fight_round(tx, fight)
    lose_units(tx, lost)
    return killed, leader


def go_aboard(tx: CareerTransition, *, won: bool) -> None:
    crew.bury_dead(tx, scene_of(tx.state, Ashore).dead, won=won)
    tx.update(scene=None)
