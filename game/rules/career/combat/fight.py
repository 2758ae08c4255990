"""Handle a sighting and the fight that may follow, of up to ten rounds."""

from collections.abc import Callable, Iterator

from game.rules.career.captain import crew
from game.rules.career.combat import gunnery, spoils
from game.rules.career.combat.gunnery import update_foe
from game.rules.career.data import dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import MEN_PER_UNIT, Aim, Calling, Skill, Ware
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.open_sea import PASSAGES
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds, odds_with
from game.rules.career.engine.transition import ActionInterrupted, CareerTransition, scene_of
from game.rules.career.model.decisions import Boarding, Encounter, Fight, Sighting
from game.rules.career.model.events import PIRATES
from game.rules.career.model.ships import Foe, Officer
from game.rules.career.model.state import State
from game.rules.career.sailing import passages

DISABLED = "She is disabled: her sails are gone."


def odds_against(state: State, name: str, foe: Foe) -> Odds:
    """Return the odds of a check that depends on how the ship and the foe compare."""
    scene, ship = state.scene, state.ship
    escorted = foe.flees and isinstance(scene, Encounter) and scene.armed
    return odds_with(
        state,
        name,
        (*foe.quirks, PASSAGES.escorted) if escorted else foe.quirks,
        her_seamanship=foe.master.skill("seamanship"),
        nimbleness=ship.kind.nimbleness - foe.kind.nimbleness,
        her_torn_sails=foe.torn,
        her_holed_hull=foe.holed,
        its_wounds=foe.holed,
        her_fallen_crew=foe.fallen,
        her_crew=foe.crew,
        her_captain_down=foe.master.down,
        she_is_disabled=not foe.sails,
        outnumbered=max(0, min(4, ship.crew // max(1, foe.crew) - 1)),
        soldiers_aboard=foe.trained,
        weight_of_guns=max(-3, min(6, ship.broadside - foe.guns)),
        your_size=ship.kind.seamanship - 1,
        her_consort=isinstance(scene, Encounter) and len(scene.fighting) > 1,
    )


def pursuer(state: State) -> Foe | None:
    """Return the foe that is hardest to run from, or None if none can follow."""
    scene = scene_of(state, Encounter)
    able = [foe for mark in scene.fighting if (foe := scene.foes[mark]).sails and not foe.flees]
    return min(able, key=lambda foe: odds_against(state, "run", foe).percent, default=None)


def run_odds(state: State) -> Odds | None:
    """Return the odds of running away, or None if nothing would follow."""
    if not (foe := pursuer(state)):
        return None
    return odds_against(state, "flee_kraken" if foe.calling is Calling.KRAKEN else "run", foe)


def would_board(state: State, foe: Foe) -> bool:
    """Return whether the foe tries to board, as a silenced warship with enough men does."""
    able = foe.sails and foe.silenced and foe.crew >= state.ship.crew
    return foe.calling in (Calling.WARSHIP, Calling.PIRATE) and bool(able)


def has_swimmers(state: State) -> bool:
    return state.options.knacks and bool(state.captain.skill(Skill.SWIMMING))


def _sighting_offers(state: State) -> Iterator[Action]:
    foe, stuck = scene_of(state, Sighting).foes[0], first_reason((not state.ship.sails, DISABLED))
    if foe.calling is Calling.PIRATE:
        yield Action("attack", barred=stuck)
        yield Action("hail", gold=PASSAGES.cask * state.ship.crew)
        yield Action("let-go")
        return
    if not foe.flees:
        yield Action("evade", barred=stuck)
        yield Action("attack")
        return
    for trait in state.traits:
        stuck = stuck or (trait.words if trait.spares is foe.nation else "")
    yield Action("chase", barred=stuck)
    yield Action("ruse", barred=stuck)
    if has_swimmers(state):
        few = first_reason((state.ship.crew < 2, "You cannot spare the men."))
        yield Action("cut-out", barred=stuck or few)
    yield Action("let-go")


def _engage(tx: CareerTransition) -> Foe:
    foes = scene_of(tx.state, Sighting).foes
    tx.update(scene=Fight(foes), course=None)
    return foes[0]


def _attack(tx: CareerTransition, _: Action) -> None:
    tx.log("engaged", name=_engage(tx).name_id)


def _evade(tx: CareerTransition, action: Action) -> None:
    if tx.passes(odds_against(tx.state, "evade", scene_of(tx.state, Sighting).foes[0])):
        tx.log("evaded")
        tx.update(scene=None)
        if tx.state.patrolling:  # he may not care to stay
            tx.update(course=None)
    else:
        _attack(tx, action)


def _chase(tx: CareerTransition, _: Action) -> None:
    foe = _engage(tx)
    if tx.passes(odds_against(tx.state, "overawe", foe)):
        strike_colours(tx, 0, "overawed")
        if not scene_of(tx.state, Fight).fighting:
            end_fight(tx)
    else:
        tx.log("chased", name=foe.name_id)


def _ruse(tx: CareerTransition, _: Action) -> None:
    foe = _engage(tx)
    if tx.passes(odds_against(tx.state, "ruse", foe)):
        _come_alongside(tx, 0, "ruse-worked")
    tx.log("ruse-failed", name=foe.name_id)
    _foe_acts(tx, 0)  # a failed ruse gives the foe a free turn
    _end_round(tx)


def _cut_out(tx: CareerTransition, _: Action) -> None:
    """Send swimmers to take the first ship from among the others. If they fail, they are lost."""
    foe = _engage(tx)
    if tx.passes(odds_against(tx.state, "cut_out", foe)):
        strike_colours(tx, 0, "cut-out")
        end_fight(tx)
    else:
        tx.update_ship(crew=tx.state.ship.crew - 1)
        tx.update_scene(dead=1)
        tx.log("swimmers-lost", name=foe.name_id, men=MEN_PER_UNIT)


def _hail(tx: CareerTransition, _: Action) -> None:
    tx.log("hailed", name=scene_of(tx.state, Sighting).foes[0].known_as)
    tx.update(scene=None)
    tx.change_loyalty(1)
    passages.hear_of(tx, "convoy")


def _let_go(tx: CareerTransition, _: Action) -> None:
    tx.log("let-go", ship=scene_of(tx.state, Sighting).foes[0].title_ids)
    tx.update(scene=None)


def _fight_offers(state: State) -> Iterator[Action]:
    scene, ship = scene_of(state, Fight), state.ship
    stuck = first_reason((not ship.sails, DISABLED))
    for mark in scene.fighting:
        foe = scene.foes[mark]
        for aim in [Aim.HULL] if foe.unearthly else Aim:
            gone = first_reason((not getattr(foe, aim), f"She has no {aim} left."))
            yield from gunnery.fire_actions(ship.broadside, aim, mark, ship.silenced or gone)
        if foe.calling is not Calling.KRAKEN:
            yield Action("board", mark=mark, barred=stuck)
        if foe.calling is Calling.GHOST:
            yield Action("pray")
    yield Action("run", barred=stuck if pursuer(state) else "")
    yield Action("hold")


def _as_round(
    handler: Callable[[CareerTransition, Action], None],
) -> Callable[[CareerTransition, Action], None]:
    """Wrap a handler so that it is the pirates' turn in a round of random order."""

    def play(tx: CareerTransition, action: Action) -> None:
        units = [PIRATES, *scene_of(tx.state, Fight).fighting]
        for unit in dice.shuffled(tx.chance, units):
            fighting = scene_of(tx.state, Fight).fighting
            if unit in fighting:
                _foe_acts(tx, unit)
            elif unit == PIRATES and fighting:
                handler(tx, action)
        _end_round(tx)

    return play


def _end_round(tx: CareerTransition) -> None:
    scene = scene_of(tx.state, Fight)
    tx.update_scene(round=scene.round + 1)
    if scene.fighting and scene.round + 1 >= SEA.rounds:
        tx.log("nightfall")
        for mark in scene.fighting:
            remove_foe(tx, mark)
    if not scene_of(tx.state, Fight).fighting:
        end_fight(tx)


def _fire(tx: CareerTransition, action: Action) -> None:
    state, aim, mark = tx.state, Aim(action.what), action.mark
    scene = scene_of(state, Fight)
    if not (shots := min(action.count or 0, state.ship.broadside)) or mark not in scene.fighting:
        return
    tx.stow({Ware.POWDER: -shots})
    hit = gunnery.fire_on(
        tx, PIRATES, mark, aim, shots, gunnery.hit_odds(state, scene.foes[mark], aim)
    )
    foe = scene_of(tx.state, Fight).foes[mark]
    if not (hit and foe.hull) or foe.unearthly:
        return
    if not foe.crew or (foe.yields and tx.passes(odds_against(tx.state, "strike", foe))):
        strike_colours(tx, mark, "struck")


def _board(tx: CareerTransition, action: Action) -> None:
    state = tx.state
    foe = scene_of(state, Fight).foes[action.mark]
    if state.ship.sails and tx.passes(odds_against(state, "grapple", foe)):
        _come_alongside(tx, action.mark, "grappled")


def _pray(tx: CareerTransition, _: Action) -> None:
    if tx.passes(odds(tx.state, "banish")):
        update_foe(tx, 0, fate="gone")
        tx.log("banished")
        tx.award_xp(SEA.legends[Calling.GHOST].xp // 2)


def _run(tx: CareerTransition, _: Action) -> None:
    check = run_odds(tx.state)
    if not check or (tx.state.ship.sails and tx.passes(check)):
        tx.log("ran" if check else "broke-off")
        break_off(tx, pursued=bool(check))


def _run_or_let_go(tx: CareerTransition, action: Action) -> None:
    scene = scene_of(tx.state, Fight)
    (_as_round(_run) if scene.armed else _run)(tx, action)


def _foe_acts(tx: CareerTransition, mark: int) -> None:
    state = tx.state
    foe = scene_of(state, Fight).foes[mark]
    if would_board(state, foe):
        if tx.passes(odds_against(state, "grappled", foe)):
            _come_alongside(tx, mark, "boarded")
        return
    if shots := gunnery.spend_powder(tx, mark):
        hit = gunnery.enemy_hit_odds(state, foe)
        gunnery.come_under_fire(tx, mark, shots, hit, captors=foe.nation is not None)
    if foe.flees and foe.sails and tx.passes(odds_against(tx.state, "escape", foe)):
        remove_foe(tx, mark)


def _come_alongside(tx: CareerTransition, mark: int, entry: str) -> None:
    foe = scene_of(tx.state, Fight).foes[mark]
    if not foe.known_as or foe.master.swordsmanship is None:
        span = SEA.warship_skill if foe.trained else SEA.merchant_skill
        swords = dice.roll_between(tx.chance, span)
        update_foe(tx, mark, master=Officer(foe.master.seamanship, swords, 0, foe.master.wounds))
    scene = scene_of(tx.state, Fight)
    tx.update(scene=Boarding(scene.foes, scene.round, scene.dead, scene.diced, mark=mark))
    tx.log(entry, name=foe.name_id)
    raise ActionInterrupted


def strike_colours(tx: CareerTransition, mark: int, entry: str) -> None:
    """Make the foe surrender, and log the entry."""
    tx.log(entry, name=update_foe(tx, mark, fate="struck").name_id)


def remove_foe(tx: CareerTransition, mark: int) -> None:
    """Take the foe out of the fight. A merchant that gets away costs renown."""
    foe = update_foe(tx, mark, fate="gone")
    if foe.flees:
        tx.log("escaped", name=foe.name_id)
        tx.credit("escape")


def break_off(tx: CareerTransition, *, pursued: bool = True) -> None:
    """End the fight by leaving. Pursued pirates lose any ship that had struck, but a convoy's."""
    for mark, foe in enumerate(scene_of(tx.state, Encounter).foes):
        if foe.fate == "fighting" or (foe.fate == "struck" and pursued and not foe.known_as):
            remove_foe(tx, mark)
    end_fight(tx)
    raise ActionInterrupted


def end_fight(tx: CareerTransition) -> None:
    """Bury the dead and collect the spoils."""
    scene = scene_of(tx.state, Encounter)
    won = any(foe.fate in ("struck", "sunk") for foe in scene.foes)
    crew.bury_dead(tx, scene.dead, won=won)
    spoils.collect(tx, scene.foes)


SIGHTING = ActionGroup(
    _sighting_offers,
    {
        "chase": _chase, "ruse": _ruse, "cut-out": _cut_out, "let-go": _let_go, "hail": _hail,
        "attack": _attack, "evade": _evade,
    },
)  # fmt: skip
FIGHT = ActionGroup(
    _fight_offers,
    {
        "fire": _as_round(_fire),
        "board": _as_round(_board),
        "pray": _as_round(_pray),
        "run": _run_or_let_go,
        "hold": _as_round(lambda *_: None),
    },
)
