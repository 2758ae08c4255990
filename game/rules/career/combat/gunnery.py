"""Roll shots, and apply their damage to either side."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.rules.career.captain import fate, specialists
from game.rules.career.combat import melee
from game.rules.career.data import dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Aim, Calling, Ware
from game.rules.career.data.tables import SEA
from game.rules.career.engine.actions import Action
from game.rules.career.engine.checks import odds, odds_with
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Duel, Encounter
from game.rules.career.model.events import PIRATES, Fired
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State

MISS = "miss"


def crucifix_against(state: State, foe: Foe) -> bool:
    """Return whether the foe is the Ghost Ship and a Crucifix is aboard."""
    return foe.calling is Calling.GHOST and bool(state.ship.store[Ware.CRUCIFIX])


def hit_odds(state: State, foe: Foe, aim: Aim) -> Odds:
    ghost, crucifix = foe.calling is Calling.GHOST, crucifix_against(state, foe)
    return odds(
        state, "shot", aim=SEA.aims[aim].hit, a_phantom=ghost, crucifix_against_her=crucifix
    )


def enemy_hit_odds(state: State, foe: Foe) -> Odds:
    return odds_with(
        state, "enemy_shot", foe.quirks, trained_crew=foe.trained, her_holed_hull=foe.holed
    )


def fire_actions(most: int, what: str, mark: int = 0, barred: str = "") -> Iterator[Action]:
    """Yield a `fire` action for each number of shots from `most` down to 1."""
    for shots in range(max(1, most), 0, -1):
        yield Action("fire", what, shots, mark, barred=barred)


def update_foe(tx: CareerTransition, mark: int, **changes: Any) -> Foe:
    foes = list(scene_of(tx.state, Encounter).foes)
    foes[mark] = replace(foes[mark], **changes)
    tx.update_scene(foes=tuple(foes))
    return foes[mark]


def fire_on(tx: CareerTransition, by: int, mark: int, aim: Aim, shots: int, hit: Odds) -> bool:
    """Fire at a foe and apply the damage. Return whether any shot hit."""
    foe = scene_of(tx.state, Encounter).foes[mark]
    struck = [str(aim) if tx.successes(hit, 1) else MISS for _ in range(shots)]
    if aim is Aim.CREW:
        struck = [
            part if part == MISS else dice.roll_on_table(tx.chance, SEA.grape) for part in struck
        ]
    tx.emit(Fired(by, mark, tuple(struck)))
    hits, master = shots - struck.count(MISS), foe.master
    if "captain" in struck and not master.dead:
        master = melee.wound_leader(tx, master)
    foe = update_foe(
        tx,
        mark,
        master=master,
        spoiled=min(100, foe.spoiled + hits * SEA.aims[aim].spoils),
        **{part: max(0, getattr(foe, part) - struck.count(part)) for part in Aim},
    )
    if not foe.hull:
        update_foe(tx, mark, fate="sunk")
        tx.log(f"sank-{'kraken' if foe.calling is Calling.KRAKEN else 'her'}", name=foe.name_id)
    elif hits and aim is Aim.SAILS and not foe.sails:
        tx.log("disabled-her", name=foe.name_id)
    return bool(hits)


def spend_powder(tx: CareerTransition, mark: int) -> int:
    """Take the powder for a foe's whole broadside, and return the number of shots."""
    foe = scene_of(tx.state, Encounter).foes[mark]
    update_foe(tx, mark, store=foe.store.plus({Ware.POWDER: -foe.broadside}))
    return foe.broadside


def come_under_fire(tx: CareerTransition, by: int, shots: int, hit: Odds, *, captors: bool) -> None:
    """Roll an enemy's shots at the pirates' ship, and apply the damage.

    If the ship is lost, the captain is captured when `captors` is set, and otherwise marooned.
    """
    struck = [
        dice.roll_on_table(tx.chance, SEA.hits) if tx.successes(hit, 1) else MISS
        for _ in range(shots)
    ]
    tx.emit(Fired(by, PIRATES, tuple(struck)))
    ship, scene = tx.state.ship, tx.state.scene
    assert isinstance(scene, Encounter | Duel)
    tx.update_ship(**{part: max(0, getattr(ship, part) - struck.count(part)) for part in Aim})
    tx.update_scene(dead=scene.dead + ship.crew - tx.state.ship.crew)
    for _ in range(struck.count("specialist")):
        specialists.wound_specialist(tx, tx.state.present())
    if "captain" in struck:
        specialists.wound_captain(tx)
    if not tx.state.ship.hull:
        fate.founder(tx, under_guns=captors)
    if not tx.state.ship.crew:
        (fate.capture if captors else fate.maroon)(tx)
    if ship.sails and not tx.state.ship.sails:
        tx.log("disabled", name=ship.name_id)


def ruin_probability(state: State, shots: int, hit: float) -> float:
    """Return the probability that the shots sink the ship, or kill its crew or captain."""

    def at_least(hits: int, part: Any) -> float:
        return sum(dice.binomial(shots, hit * SEA.hits[part] / 100)[hits:])

    mortal = at_least(1, "captain") * specialists.fatal_wound_probability(state)
    return min(1, at_least(state.ship.hull, "hull") + at_least(state.ship.crew, "crew") + mortal)
