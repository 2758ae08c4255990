"""Shots, and what they do to either side."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.rules.career import company, dice, fate, melee
from game.rules.career.actions import Action
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.events import PIRATES, Fired
from game.rules.career.scenes import Duel, Encounter
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.ships import Foe
from game.rules.career.state import State
from game.rules.career.tables import SEA
from game.rules.career.terms import Aim, Calling, Ware

MISS = "miss"


def crucifix_against(state: State, foe: Foe) -> bool:
    return foe.calling is Calling.GHOST and bool(state.ship.store[Ware.CRUCIFIX])


def hitting(state: State, foe: Foe, aim: Aim) -> Odds:
    ghost, crucifix = foe.calling is Calling.GHOST, crucifix_against(state, foe)
    return odds(
        state, "shot", aim=SEA.aims[aim].hit, a_phantom=ghost, crucifix_against_her=crucifix
    )


def being_hit(state: State, foe: Foe) -> Odds:
    return odds(state, "enemy_shot", trained_crew=foe.trained, her_holed_hull=foe.holed)


def volleys(most: int, what: str, mark: int = 0, barred: str = "") -> Iterator[Action]:
    """Any number of shots up to the most."""
    for shots in range(max(1, most), 0, -1):
        yield Action("fire", what, shots, mark, barred=barred)


def amend_foe(scribe: Scribe, mark: int, **changes: Any) -> Foe:
    foes = list(scene_of(scribe.state, Encounter).foes)
    foes[mark] = replace(foes[mark], **changes)
    scribe.amend_scene(foes=tuple(foes))
    return foes[mark]


def fire_on(scribe: Scribe, by: int, mark: int, aim: Aim, shots: int, hit: Odds) -> bool:
    """Says whether anything was hit."""
    foe = scene_of(scribe.state, Encounter).foes[mark]
    struck = [str(aim) if scribe.successes(hit, 1) else MISS for _ in range(shots)]
    if aim is Aim.CREW:
        struck = [
            part if part == MISS else dice.look_up(scribe.chance, SEA.grape) for part in struck
        ]
    scribe.tell(Fired(by, mark, tuple(struck)))
    hits, master = shots - struck.count(MISS), foe.master
    if "captain" in struck and not master.dead:
        master = melee.wound_leader(scribe, master)
    foe = amend_foe(
        scribe,
        mark,
        master=master,
        spoiled=min(100, foe.spoiled + hits * SEA.aims[aim].spoils),
        **{part: max(0, getattr(foe, part) - struck.count(part)) for part in Aim},
    )
    if not foe.hull:
        amend_foe(scribe, mark, fate="sunk")
        scribe.log(f"sank-{'kraken' if foe.calling is Calling.KRAKEN else 'her'}", name=foe.name)
    elif hits and aim is Aim.SAILS and not foe.sails:
        scribe.log("disabled-her", name=foe.name)
    return bool(hits)


def spend_powder(scribe: Scribe, mark: int) -> int:
    """A foe fires every shot that she can. Says how many."""
    foe = scene_of(scribe.state, Encounter).foes[mark]
    amend_foe(scribe, mark, store=foe.store.plus({Ware.POWDER: -foe.broadside}))
    return foe.broadside


def come_under_fire(scribe: Scribe, by: int, shots: int, hit: Odds, *, captors: bool) -> None:
    """`captors` take a captain whose ship sinks."""
    struck = [
        dice.look_up(scribe.chance, SEA.hits) if scribe.successes(hit, 1) else MISS
        for _ in range(shots)
    ]
    scribe.tell(Fired(by, PIRATES, tuple(struck)))
    ship, scene = scribe.state.ship, scribe.state.scene
    assert isinstance(scene, Encounter | Duel)
    scribe.amend_ship(**{part: max(0, getattr(ship, part) - struck.count(part)) for part in Aim})
    scribe.amend_scene(dead=scene.dead + ship.crew - scribe.state.ship.crew)
    for _ in range(struck.count("specialist")):
        company.wound_specialist(scribe, scribe.state.present())
    if "captain" in struck:
        company.wound_captain(scribe)
    if not scribe.state.ship.hull:
        fate.founder(scribe, under_guns=captors)
    if not scribe.state.ship.crew:
        (fate.capture if captors else fate.maroon)(scribe)
    if ship.sails and not scribe.state.ship.sails:
        scribe.log("disabled", name=ship.name)


def ruin_share(state: State, shots: int, hit: float) -> float:
    """The chance that so many shots sink her, leave her no crew, or kill the captain."""

    def at_least(hits: int, part: Any) -> float:
        return sum(dice.spread(shots, hit * SEA.hits[part] / 100)[hits:])

    mortal = at_least(1, "captain") * company.mortal_share(state)
    return min(1, at_least(state.ship.hull, "hull") + at_least(state.ship.crew, "crew") + mortal)
