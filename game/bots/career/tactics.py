"""How a captain fights at sea."""

from msgspec.structs import replace

from game.bots.career import errands
from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Options
from game.rules.career import boarding, crew, fight, gunnery, outlook, perils, spoils
from game.rules.career.actions import Action
from game.rules.career.melee import Forecast
from game.rules.career.scenes import Encounter
from game.rules.career.scribe import scene_of
from game.rules.career.ships import Foe
from game.rules.career.state import State
from game.rules.career.tables import SEA, SHIPS
from game.rules.career.terms import Aim, Calling, Rig, Skill, Ware

_CERTAIN, _SURE, _FAIR, _EVEN, _LONG_ODDS = 0.97, 0.93, 0.85, 0.6, 0.3  # to carry her deck
_ROUNDS = 2  # that an outnumbered crew holds out
_DEAR = 1.2  # units lost in boarding, above which he softens her first
_CAUGHT = (0.6, 0.8)  # merchants who run, without guns to slow them and with
_WORTH_A_HAIL = 0.2  # the chance that she strikes unfought
_SLIPPERY = 0.07  # her chance to get away this round, above which he fires at her sails
_LIKELY_TO_STRIKE = 0.2
_POOR_FLIGHT = 0.4  # his chance to outsail a warship, below which he fires at her sails
_DESPERATE = 12  # times his usual risk


def risk(state: State, action: Action | None) -> float:
    peril = action and perils.peril(state, action)
    return peril.share if peril else 0


def _poor(state: State) -> bool:
    """Too poor to be choosy."""
    return state.wealth < crew.wages(state) and not state.prizes


def _desperate(state: State) -> bool:
    """The next payday will be a mutiny."""
    return _poor(state) and state.ship.loyalty < 3


def covets(state: State, doctrine: Doctrine, foe: Foe) -> bool:
    """She is a step towards the ship he wants, or that ship ready armed."""
    ship, wanted = state.ship, SHIPS[doctrine.ship].strength
    able = (
        foe.kind.seamanship <= state.captain.skills[Skill.SEAMANSHIP] and foe.rig is not Rig.FLUYT
    )
    better = (foe.kind.strength, foe.upgraded) > (ship.kind.strength, ship.upgraded)
    worn = foe.rig is ship.rig and foe.upgraded >= ship.upgraded and not state.nassau_open
    worn = worn and foe.hull + foe.sails > ship.hull + ship.sails + 2
    roomy = foe.berths >= ship.berths or (state.nassau_open and foe.rig is doctrine.ship)
    return able and foe.kind.strength <= wanted and (better or worn) and roomy


def _prospects(state: State, foe: Foe) -> Forecast:
    """Of boarding her. At two to one against a merchant's crew there is no need to work it out."""
    if foe.trained or state.ship.crew < max(2 * foe.crew, SEA.deck):
        return boarding.forecast(state, foe)
    return Forecast(1, _ROUNDS * foe.crew * boarding.on_deck(state, foe).answer.share)


def _sound(state: State) -> bool:
    ship = state.ship
    return 2 * min(ship.hull, ship.sails) > ship.kind.strength and state.captain.hurt < 2


def _beneath_him(state: State, doctrine: Doctrine, foe: Foe) -> bool:
    """One who lives otherwise stops a merchant for men, powder and pay, or a big one for a map."""
    ship = state.ship
    if doctrine.merchants or not doctrine.established(state):
        return False
    short = ship.crew < ship.berths or ship.store[Ware.POWDER] < 2 * ship.guns
    if short or state.gold < errands.purse(state):
        return False
    farming = doctrine.haven and state.nassau_open
    return (farming and foe.kind.shallow) or state.bound_for in state.open_towns


def on_sighting(state: State, doctrine: Doctrine, options: Options) -> Action:
    foes = scene_of(state, Encounter).foes
    foe, safe = foes[0], perils.under_fire(state) <= doctrine.caution
    if _beneath_him(state, doctrine, foe) and foe.flees:
        return options.first("let-go")
    win, dead = _prospects(state, foe)
    if not foe.flees:
        easy = win > _CERTAIN and dead < 2 and safe and _sound(state) and not foes[1:]
        return options.first("attack") if easy else options.first("evade", "attack")
    overawe, ruse = (fight.against(state, name, foe).share for name in ("overawe", "ruse"))
    hopeful = safe and win > (_LONG_ODDS if state.ship.broadside else _FAIR)
    if not (hopeful or overawe > _WORTH_A_HAIL or _poor(state)):
        return options.first("let-go")
    catch = _CAUGHT[bool(state.ship.broadside)]
    by_guile = ruse * (1 - dead / 4) + (1 - ruse) * catch * 0.8 > overawe + (1 - overawe) * catch
    guile = doctrine.tactic in ("mixed", "board") and safe and win > _SURE and by_guile
    return options.first("ruse" if guile else "chase", "let-go")


def _volley(options: Options, mark: int, *aims: Aim, most: int = 99) -> Action | None:
    for aim in aims:
        if found := [
            a for a in options.all("fire", aim) if a.mark == mark and (a.count or 0) <= most
        ]:
            return found[0]
    return None


def in_a_fight(state: State, doctrine: Doctrine, options: Options) -> Action:
    scene = scene_of(state, Encounter)
    mark = min(scene.fighting, key=lambda each: scene.foes[each].hull)
    foe, danger = scene.foes[mark], perils.under_fire(state)
    board = next((action for action in options.all("board") if action.mark == mark), None)
    boarded = _prospects(state, foe) if board else Forecast(0, 0)
    if not foe.flees:
        if foe.calling is Calling.GHOST and state.ship.store[Ware.CRUCIFIX]:
            return options.first("pray")
        if board and boarded.win > _CERTAIN and danger < doctrine.caution and len(scene.foes) < 2:
            return board
        return _against_guns(state, options, mark)
    if danger > _nerve(state, doctrine) or (board and boarded.win < _LONG_ODDS):
        return options.first("run")
    if volley := _gunnery(state, doctrine, options, foe, boarded):
        return volley
    return (
        board
        if board and boarded.win > (_EVEN if _desperate(state) else _FAIR)
        else options.first("run")
    )


def _nerve(state: State, doctrine: Doctrine) -> float:
    """The chance of ruin that he will run in one round."""
    return doctrine.caution * (_DESPERATE if _desperate(state) else 1)


def _against_guns(state: State, options: Options, mark: int) -> Action:
    """He sinks them if that would be quicker than running, and else cripples them and runs."""
    scene, ship = scene_of(state, Encounter), state.ship
    run, flight = options.find("run"), fight.running(state)
    if run and not flight:
        return run
    hulls = sum(scene.foes[each].hull for each in scene.fighting)
    shots = hulls / gunnery.hitting(state, scene.foes[mark], Aim.HULL).share
    chance = flight.share if run and flight else 0
    sinkable = shots <= ship.store[Ware.POWDER] and shots * chance < ship.broadside * 1.2
    if sinkable or not run:
        return _volley(options, mark, Aim.HULL) or options.first("run", "hold")
    crippling = chance < _POOR_FLIGHT and len(scene.fighting) == 1
    return (_volley(options, mark, Aim.SAILS) if crippling else None) or run


def _gunnery(
    state: State, doctrine: Doctrine, options: Options, foe: Foe, boarded: Forecast
) -> Action | None:
    """Against a merchant, for as long as it pays."""
    gently = max(1, foe.hull - 1)  # so as not to sink her
    if doctrine.tactic == "board":
        return None
    if doctrine.tactic != "mixed":
        aim = Aim(doctrine.tactic)
        most = gently if aim is Aim.HULL else state.ship.guns
        return _volley(options, 0, aim, most=most) if foe.hull > 1 else None
    grapple, escape = (fight.against(state, name, foe).share for name in ("grapple", "escape"))
    if foe.sails and escape * (1 - grapple / 2) > _SLIPPERY:
        return _volley(options, 0, Aim.SAILS, most=max(2, foe.sails))
    if boarded.win > _CERTAIN and boarded.dead < _DEAR:
        return None
    holed = replace(foe, hull=foe.hull - min(gently, state.ship.broadside * 3 // 5))
    if foe.hull > 1 and fight.against(state, "strike", holed).share > _LIKELY_TO_STRIKE:
        return _volley(options, 0, Aim.HULL, most=gently)
    return _volley(options, 0, Aim.CREW)


def hand_to_hand(state: State, doctrine: Doctrine, options: Options) -> Action:
    """The captain leads only when he is whole, and it would tell."""
    plain, lead = options.first("fight"), options.find("lead")
    blows = outlook.melee_of(state, plain)
    assert blows
    if blows.ours >= 2 * blows.theirs + (blows.ours < SEA.deck):
        return plain
    led = lead and outlook.melee_of(state, lead)
    gain = led.forecast().win - blows.forecast().win if led else 0
    loose = options.find("cut-loose")
    if loose and blows.wiped_out > 2 * _nerve(state, doctrine):
        chance = boarding.cutting_loose(state)
        if not chance or chance.share > blows.forecast().win:
            return loose
    if lead and gain > 0.1 + 4 * risk(state, lead) + 0.05 * state.captain.hurt:
        return lead
    return plain


def over_the_spoils(state: State, doctrine: Doctrine, options: Options) -> Action:
    foe = spoils.captive(state)
    if chore := options.find("liberate") or options.find("press"):
        return chore
    if covets(state, doctrine, foe) and 2 * foe.hull > foe.kind.strength:
        command = options.find("command")
        if command and (not perils.peril(state, command) or foe.rig is doctrine.ship):
            return command
    raider = doctrine.towns and doctrine.scouts and not doctrine.lives_by_prizes(state)
    enemy = state.wronged and foe.nation == max(state.wronged, key=state.wronged.__getitem__)
    question = options.find("question") if raider and enemy else None  # they will not pardon him
    return question or options.find("send", "") or options.first("plunder")
