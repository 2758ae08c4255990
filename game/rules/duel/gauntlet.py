"""Runs the Gauntlet: makes each wave, and offers and fits the refits between them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.numbers import DESIGNS, Design
from game.rules.battle.state import Battle, Captain, Ship
from game.rules.duel.arena import Arena
from game.rules.duel.events import Refitted, WaveBeaten, WaveBegan
from game.rules.duel.state import Gauntlet, State
from game.rules.duel.tables import GAUNTLET, REFITS, Enemy, Fitting

_OFFERED = 3
_MOST_GROWTH = 7  # rounds, after which a design's numbers would be out of bounds


def enemies(wave: int, players: int = 1) -> list[Enemy]:
    waves, cycle = GAUNTLET.waves, GAUNTLET.flagship_every
    rounds = max(0, (wave - len(waves) + cycle - 1) // cycle)
    strength, power = (GAUNTLET.pair_strength, GAUNTLET.pair_power) if players > 1 else (100, 100)
    grown = min(rounds, _MOST_GROWTH)
    for _ in range(grown):
        strength, power = (n * (100 + GAUNTLET.growth) // 100 for n in (strength, power))
    return [
        replace(
            enemy,
            level="hard" if rounds else enemy.level,
            strength=enemy.strength * strength // 100,
            power=enemy.power * power // 100,
            reach=100 + GAUNTLET.reach_growth * grown,
        )
        for enemy in waves[wave - 1 - rounds * cycle]
    ]


def wave_battle(arena: Arena, wave: int, players: Sequence[Ship], chance: Chance) -> Battle:
    ships = list(players)
    for enemy in enemies(wave, len(players)):
        usual, strength = DESIGNS[enemy.kind], enemy.strength
        design = replace(
            usual,
            hull=usual.hull * strength // 100,
            sails=usual.sails * strength // 100,
            crew=usual.crew * strength // 100,
            power=enemy.power,
            reach=enemy.reach,
        )
        ship = arena.launch_near(1, 1, design, ships)
        ships.append(replace(ship, captain=Captain(enemy.level, enemy.intent)))
    return arena.battle(ships, chance)


def after_beat(state: State, run: Gauntlet, chance: Chance) -> tuple[State, list[Event]]:
    """Pay for a wave on the beat that it is beaten, and offer the refits after the lull."""
    outcome, events = state.battle.outcome, list[Event]()
    if not outcome:
        return state, events
    if outcome.beat == state.battle.beat:
        spare = max(0, GAUNTLET.haste - outcome.beat // BEATS_A_SECOND)
        bonus = GAUNTLET.wave_bonus * run.wave + GAUNTLET.haste_bonus * spare
        run = replace(run, bonus=run.bonus + bonus)
        events.append(WaveBeaten(run.wave, bonus))
    if state.battle.beat < outcome.beat + GAUNTLET.lull:
        return replace(state, gauntlet=run), events
    offers = tuple(_offers(taken, chance) for taken in run.refits)
    return replace(state, seat=0, gauntlet=replace(run, offers=offers)), events


def refit(
    state: State, run: Gauntlet, seat: int, chosen: str, chance: Chance
) -> tuple[State, list[Event]]:
    """Note a seat's refit. After the last seat's, fit them all and begin the next wave."""
    refits = tuple((*each, chosen) if n == seat else each for n, each in enumerate(run.refits))
    if seat + 1 < state.options.players:
        waiting = replace(state, seat=seat + 1, gauntlet=replace(run, refits=refits))
        return waiting, [Refitted(seat, chosen)]
    ships = [
        _refitted(old, fresh, REFITS[taken[-1]])
        for old, fresh, taken in zip(state.ships, state.arena.ships, refits, strict=False)
    ]
    run = Gauntlet(run.wave + 1, refits, bonus=run.bonus)
    battle = wave_battle(state.arena, run.wave, ships, chance)
    return State(state.arena, battle, 0, (), run), [Refitted(seat, chosen), WaveBegan(run.wave)]


def _offers(taken: Sequence[str], chance: Chance) -> tuple[str, ...]:
    left = [
        id
        for id, fitting in REFITS.items()
        if fitting.again or taken.count(id) < GAUNTLET.most_of_a_refit
    ]
    return tuple(left.pop(chance.pick([1] * len(left))) for _ in range(_OFFERED))


def _improved(design: Design, fitting: Fitting) -> Design:
    changes: dict[str, int] = {
        name: (getattr(design, name) * (100 + percent) + 50) // 100
        for name, percent in fitting.percent.items()
    }
    return replace(design, guns=design.guns + fitting.guns, **changes)


def _refitted(old: Ship, fresh: Ship, fitting: Fitting) -> Ship:
    """Return her at her start again, partly repaired. A partner who was lost comes back too."""
    design = _improved(old.design, fitting)
    ship = Ship.launch(
        old.id, team=old.team, design=design, x=fresh.x, y=fresh.y, heading=fresh.heading
    )

    def repaired(part: str) -> int:
        whole: int = getattr(design, part)
        lost: int = getattr(old.design, part) - getattr(old, part)
        return (
            whole if fitting.mends else min(whole, whole - lost + whole * GAUNTLET.repairs // 100)
        )

    return replace(
        ship,
        hull=repaired("hull"),
        sails=repaired("sails"),
        crew=repaired("crew"),
        double_shots=old.double_shots + fitting.double_shots,
        gold=old.gold + fitting.gold,
        assisted=old.assisted,
    )
