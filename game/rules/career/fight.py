"""A strange sail, and the fight that may follow: up to ten rounds of guns and manoeuvre."""

from collections.abc import Callable, Iterator

from game.rules.career import crew, dice, gunnery, spoils
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.events import PIRATES
from game.rules.career.gunnery import amend_foe
from game.rules.career.scenes import Boarding, Encounter, Fight, Sighting
from game.rules.career.scribe import Overtaken, Scribe, scene_of
from game.rules.career.ships import Foe, Officer
from game.rules.career.state import State
from game.rules.career.tables import SEA
from game.rules.career.terms import Aim, Calling, Ware

DISABLED = "She is disabled: her sails are gone."


def against(state: State, name: str, foe: Foe) -> Odds:
    """Any check that turns on how the two ships compare."""
    scene, ship = state.scene, state.ship
    return odds(
        state,
        name,
        her_seamanship=foe.master.skill("seamanship"),
        nimbleness=ship.kind.nimbleness - foe.kind.nimbleness,
        her_torn_sails=foe.torn,
        her_holed_hull=foe.holed,
        its_wounds=foe.holed,
        her_fallen_crew=foe.fallen,
        her_crew=foe.crew,
        her_captain_down=foe.master.down,
        she_is_disabled=not foe.sails,
        soldiers_aboard=foe.trained,
        weight_of_guns=max(-3, min(6, ship.broadside - foe.guns)),
        your_size=ship.kind.seamanship - 1,
        her_consort=isinstance(scene, Encounter) and len(scene.fighting) > 1,
    )


def pursuer(state: State) -> Foe | None:
    """The enemy that is hardest to run from, if any can follow."""
    scene = scene_of(state, Encounter)
    able = [foe for mark in scene.fighting if (foe := scene.foes[mark]).sails and not foe.flees]
    return min(able, key=lambda foe: against(state, "run", foe).percent, default=None)


def running(state: State) -> Odds | None:
    """None when nothing would follow."""
    if not (foe := pursuer(state)):
        return None
    return against(state, "flee_kraken" if foe.calling is Calling.KRAKEN else "run", foe)


def would_board(state: State, foe: Foe) -> bool:
    """A warship closes when her guns are silent, if she has the men."""
    able = foe.sails and foe.silenced and foe.crew >= state.ship.crew
    return foe.calling is Calling.WARSHIP and bool(able)


def _sighting_offers(state: State) -> Iterator[Action]:
    foe, stuck = scene_of(state, Sighting).foes[0], unless((not state.ship.sails, DISABLED))
    if not foe.flees:
        yield Action("evade", barred=stuck)
        yield Action("attack")
        return
    for trait in state.traits:
        stuck = stuck or (trait.words if trait.spares is foe.nation else "")
    yield Action("chase", barred=stuck)
    yield Action("ruse", barred=stuck)
    yield Action("let-go")


def _engage(scribe: Scribe) -> Foe:
    foes = scene_of(scribe.state, Sighting).foes
    scribe.amend(scene=Fight(foes), course=None)
    return foes[0]


def _attack(scribe: Scribe, _: Action) -> None:
    scribe.log("engaged", name=_engage(scribe).name)


def _evade(scribe: Scribe, action: Action) -> None:
    if scribe.passes(against(scribe.state, "evade", scene_of(scribe.state, Sighting).foes[0])):
        scribe.log("evaded")
        scribe.amend(scene=None)
        if scribe.state.patrolling:  # he may not care to stay
            scribe.amend(course=None)
    else:
        _attack(scribe, action)


def _chase(scribe: Scribe, _: Action) -> None:
    foe = _engage(scribe)
    if scribe.passes(against(scribe.state, "overawe", foe)):
        strike(scribe, 0, "overawed")
        conclude(scribe)
    else:
        scribe.log("chased", name=foe.name)


def _ruse(scribe: Scribe, _: Action) -> None:
    foe = _engage(scribe)
    if scribe.passes(against(scribe.state, "ruse", foe)):
        _come_alongside(scribe, 0, "ruse-worked")
    scribe.log("ruse-failed", name=foe.name)
    _foe_acts(scribe, 0)  # she has the first word
    _end_round(scribe)


def _let_go(scribe: Scribe, _: Action) -> None:
    scribe.log("let-go", ship=scene_of(scribe.state, Sighting).foes[0].title)
    scribe.amend(scene=None)


def _fight_offers(state: State) -> Iterator[Action]:
    scene, ship = scene_of(state, Fight), state.ship
    stuck = unless((not ship.sails, DISABLED))
    for mark in scene.fighting:
        foe = scene.foes[mark]
        for aim in Aim if foe.nation else [Aim.HULL]:
            gone = unless((not getattr(foe, aim), f"She has no {aim} left."))
            yield from gunnery.volleys(ship.broadside, aim, mark, ship.silenced or gone)
        if foe.calling is not Calling.KRAKEN:
            yield Action("board", mark=mark, barred=stuck)
        if foe.calling is Calling.GHOST:
            yield Action("pray")
    yield Action("run", barred=stuck if pursuer(state) else "")
    yield Action("hold")


def _round(deed: Callable[[Scribe, Action], None]) -> Callable[[Scribe, Action], None]:
    """The pirates do that deed in their turn. The order is drawn afresh each round."""

    def play(scribe: Scribe, action: Action) -> None:
        units = [PIRATES, *scene_of(scribe.state, Fight).fighting]
        for unit in dice.shuffled(scribe.chance, units):
            fighting = scene_of(scribe.state, Fight).fighting
            if unit in fighting:
                _foe_acts(scribe, unit)
            elif unit == PIRATES and fighting:
                deed(scribe, action)
        _end_round(scribe)

    return play


def _end_round(scribe: Scribe) -> None:
    scene = scene_of(scribe.state, Fight)
    scribe.amend_scene(round=scene.round + 1)
    if scene.fighting and scene.round + 1 >= SEA.rounds:
        scribe.log("nightfall")
        for mark in scene.fighting:
            part(scribe, mark)
    if not scene_of(scribe.state, Fight).fighting:
        conclude(scribe)


def _fire(scribe: Scribe, action: Action) -> None:
    state, aim, mark = scribe.state, Aim(action.what), action.mark
    scene = scene_of(state, Fight)
    if not (shots := min(action.count or 0, state.ship.broadside)) or mark not in scene.fighting:
        return
    scribe.stow({Ware.POWDER: -shots})
    hit = gunnery.fire_on(
        scribe, PIRATES, mark, aim, shots, gunnery.hitting(state, scene.foes[mark], aim)
    )
    foe = scene_of(scribe.state, Fight).foes[mark]
    if not (hit and foe.hull and foe.nation):
        return
    if not foe.crew or (foe.flees and scribe.passes(against(scribe.state, "strike", foe))):
        strike(scribe, mark, "struck")


def _board(scribe: Scribe, action: Action) -> None:
    state = scribe.state
    foe = scene_of(state, Fight).foes[action.mark]
    if state.ship.sails and scribe.passes(against(state, "grapple", foe)):
        _come_alongside(scribe, action.mark, "grappled")


def _pray(scribe: Scribe, _: Action) -> None:
    if scribe.passes(odds(scribe.state, "banish")):
        amend_foe(scribe, 0, fate="gone")
        scribe.log("banished")
        scribe.award(SEA.legends[Calling.GHOST].xp // 2)


def _run(scribe: Scribe, _: Action) -> None:
    chance = running(scribe.state)
    if not chance or (scribe.state.ship.sails and scribe.passes(chance)):
        scribe.log("ran" if chance else "broke-off")
        break_off(scribe, pursued=bool(chance))


def _run_or_let_go(scribe: Scribe, action: Action) -> None:
    scene = scene_of(scribe.state, Fight)
    (_run if scene.foes[0].flees else _round(_run))(scribe, action)


def _foe_acts(scribe: Scribe, mark: int) -> None:
    state = scribe.state
    foe = scene_of(state, Fight).foes[mark]
    if would_board(state, foe):
        if scribe.passes(against(state, "grappled", foe)):
            _come_alongside(scribe, mark, "boarded")
        return
    if shots := gunnery.spend_powder(scribe, mark):
        hit = gunnery.being_hit(state, foe)
        gunnery.come_under_fire(scribe, mark, shots, hit, captors=foe.nation is not None)
    if foe.flees and foe.sails and scribe.passes(against(scribe.state, "escape", foe)):
        part(scribe, mark)


def _come_alongside(scribe: Scribe, mark: int, entry: str) -> None:
    foe = scene_of(scribe.state, Fight).foes[mark]
    swords = dice.between(scribe.chance, SEA.warship_skill if foe.trained else SEA.merchant_skill)
    amend_foe(scribe, mark, master=Officer(foe.master.seamanship, swords, 0, foe.master.wounds))
    scene = scene_of(scribe.state, Fight)
    scribe.amend(scene=Boarding(scene.foes, scene.round, scene.dead, mark=mark))
    scribe.log(entry, name=foe.name)
    raise Overtaken


def strike(scribe: Scribe, mark: int, entry: str) -> None:
    scribe.log(entry, name=amend_foe(scribe, mark, fate="struck").name)


def part(scribe: Scribe, mark: int) -> None:
    foe = amend_foe(scribe, mark, fate="gone")
    if foe.flees:
        scribe.log("escaped", name=foe.name)
        scribe.credit("escape")


def break_off(scribe: Scribe, *, pursued: bool = True) -> None:
    """Pirates who are pursued must leave behind any ship that had struck."""
    for mark, foe in enumerate(scene_of(scribe.state, Encounter).foes):
        if foe.fate == "fighting" or (foe.fate == "struck" and pursued):
            part(scribe, mark)
    conclude(scribe)
    raise Overtaken


def conclude(scribe: Scribe) -> None:
    scene = scene_of(scribe.state, Encounter)
    won = any(foe.fate in ("struck", "sunk") for foe in scene.foes)
    crew.count_the_dead(scribe, scene.dead, won=won)
    spoils.gather(scribe, scene.foes)


SIGHTING = Desk(
    _sighting_offers,
    {"chase": _chase, "ruse": _ruse, "let-go": _let_go, "attack": _attack, "evade": _evade},
)
FIGHT = Desk(
    _fight_offers,
    {
        "fire": _round(_fire),
        "board": _round(_board),
        "pray": _round(_pray),
        "run": _run_or_let_go,
        "hold": _round(lambda *_: None),
    },
)
