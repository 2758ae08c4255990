"""Turn a career's ships into those of a real-time battle, and read their damage back."""

from math import isqrt
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.battle import state as battles
from game.rules.battle.geometry import BEATS_A_SECOND, CIRCLE, HALF, QUARTER, offset
from game.rules.battle.numbers import DESIGNS, Design, Kind
from game.rules.battle.state import Battle, Captain, Intent, Level
from game.rules.career.combat import boarding, fight, gunnery
from game.rules.career.data import dice
from game.rules.career.data.dice import Span
from game.rules.career.data.enums import Aim, Calling, Skill, Ware
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.open_sea import HELM
from game.rules.career.engine.transition import scene_of
from game.rules.career.model.decisions import Encounter
from game.rules.career.model.ships import CrewedShip, Foe
from game.rules.career.model.state import State

OURS = 0  # the id of the captain's ship in the battle, and of her team
S = TypeVar("S", bound=CrewedShip)

_COMPASS_POINTS = 16
_USUAL_BLOW = 25  # the chance that a blow tells, for a crew whose `melee` is 100
_SEEDS = 1000


def _guns(ship: CrewedShip) -> int:
    return min(HELM.most_guns, ship.guns + HELM.more_guns)


def _balls(ship: CrewedShip) -> int:
    """Return how many balls her powder will fire."""
    powder = 0 if ship.silenced else ship.store[Ware.POWDER]
    return powder * HELM.broadsides * _guns(ship) // ship.guns


def powder_for(ship: CrewedShip, balls: int | None) -> int:
    """Return the powder that so many of her balls stand for. A part of one counts as burned."""
    return (((balls or 0) + 1) * ship.guns - 1) // (HELM.broadsides * _guns(ship))


def _bonus(state: State, check: str) -> int:
    """Return the points that the captain's perks, omens, gift and class add to a check."""
    return sum(trait.checks.get(check, 0) for trait in state.traits)


def _between(span: Span, percent: int) -> int:
    return span[0] + (span[1] - span[0]) * percent // 100


def _design(ship: CrewedShip, hit: int, blow: int, speed: int, **changes: Any) -> Design:
    """Return her design, given her chances with a shot and a blow, and her speed in percent."""
    treasure = isinstance(ship, Foe) and ship.calling is Calling.TREASURE
    usual = DESIGNS[Kind.GALLEON if treasure else Kind(ship.rig)]
    # At the dice, a crew's worth goes as its numbers squared, times its chance with each blow.
    crowded = 100 * min(ship.crew, SEA.deck) // ship.crew
    return replace(
        usual,
        hull=ship.kind.strength * HELM.hull,
        sails=ship.kind.strength * HELM.sails,
        crew=max(ship.berths, ship.crew) * HELM.crew,
        guns=_guns(ship),
        power=HELM.power * hit * ship.guns // _guns(ship),
        melee=isqrt(100 * crowded * blow // _USUAL_BLOW),
        speed=usual.speed * speed // 100,
        ram=HELM.ram,
        bounty=0,
        **changes,
    )


def _our_design(state: State, foe: Foe) -> Design:
    seamanship = state.captain.skill(Skill.SEAMANSHIP)
    design = _design(
        state.ship,
        gunnery.hit_odds(state, foe, Aim.HULL).percent,
        boarding.melee_on_deck(state, foe).blow.percent,
        100 + HELM.speed * seamanship,
        nerve=0,
    )
    handiness = 100 + HELM.turn * seamanship + _bonus(state, "grapple")
    return replace(design, turn=design.turn * handiness // 100)


def foe_design(state: State, foe: Foe) -> Design:
    """Return the design of an enemy who is fighting or running."""
    sound = replace(foe, sails=foe.kind.strength)  # the battle itself slows her for lost sails
    if foe.flees:
        speed = _between(HELM.merchant_speed, fight.odds_against(state, "escape", sound).percent)
    else:
        speed = _between(HELM.warship_speed, fight.odds_against(state, "run", sound).percent)
    holed = replace(sound, hull=foe.kind.strength // 2)
    strikes = fight.odds_against(state, "strike", holed).percent + _bonus(state, "yield")
    nerve = _between(HELM.nerve, min(100, strikes))
    return _design(
        foe,
        gunnery.enemy_hit_odds(state, foe).percent * HELM.enemy_power // 100,
        boarding.melee_on_deck(state, foe).answer.percent,
        speed,
        nerve=nerve * foe.yields,
    )


def _launch(id: int, ship: CrewedShip, design: Design, place: tuple[int, ...]) -> battles.Ship:
    x, y, heading = place
    sound = battles.Ship.launch(id, team=min(id, 1), design=design, x=x, y=y, heading=heading)
    return replace(
        sound,
        hull=ship.hull * HELM.hull,
        sails=ship.sails * HELM.sails,
        crew=ship.crew * HELM.crew,
        powder=_balls(ship),
    )


def nightfall_after(beat: int) -> int:
    """Return the beat on which the ships part, if the last hit or blow was on this one."""
    return min(beat + HELM.lull * BEATS_A_SECOND, HELM.nightfall * BEATS_A_SECOND)


def begin_battle(state: State, chance: Chance) -> Battle:
    """Return the battle for this fight. Its ships are the captain's, and then each fighting foe."""
    scene, easy = scene_of(state, Encounter), state.options.difficulty == "easy"
    origin, ahead = (CIRCLE * chance.die(_COMPASS_POINTS) // _COMPASS_POINTS for _ in range(2))
    # She starts with the wind on her quarter or her beam, never in irons.
    heading = origin + HALF + (ahead - HALF) // 2
    chief = scene.foes[(scene.armed or scene.fighting)[0]]
    ours = _launch(OURS, state.ship, _our_design(state, chief), (0, 0, heading))
    ships = [replace(ours, assisted=easy)]
    for mark in scene.fighting:
        foe, second = scene.foes[mark], scene.foes[mark] is not chief
        design, intent = foe_design(state, foe), Intent.FLEE if foe.flees else Intent.FIGHT
        speed = dice.roll_between(chance, HELM.trim)
        if foe.flees and scene.armed:
            speed, intent = HELM.hove_to, Intent.CRUISE
        design = replace(design, speed=design.speed * speed // 100)
        x, y = offset(heading + QUARTER // 3 * (1 if second else -1), HELM.gap * (4 + second) // 4)
        course = heading if foe.flees else heading + QUARTER
        level: Level = "easy" if easy or not foe.trained else "normal"
        ship = _launch(len(ships), foe, design, (x, y, course))
        ships.append(replace(ship, captain=Captain(level, intent, chance.die(_SEEDS))))
    return Battle(
        ships=tuple(ships),
        wind=battles.Wind(origin % CIRCLE, HELM.winds[state.wind]),
        escape=HELM.escape,
        nightfall=nightfall_after(0),
    )


def after_battle(ship: S, fought: battles.Ship) -> S:
    """Return the career's ship with the damage that the battle has done to her."""

    def left(points: int, each: int, most: int) -> int:
        return min(most, max(bool(points), (points + each // 2) // each))

    return replace(
        ship,
        hull=left(fought.hull, HELM.hull, ship.hull),
        sails=left(fought.sails, HELM.sails, ship.sails),
        crew=left(fought.crew, HELM.crew, ship.crew),
    )
