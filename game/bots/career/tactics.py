"""How a captain fights at sea."""

from msgspec.structs import replace

from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Options
from game.rules.career import boarding, fight, outlook, spoils
from game.rules.career.actions import Action
from game.rules.career.scenes import Encounter
from game.rules.career.scribe import scene_of
from game.rules.career.ships import Foe
from game.rules.career.state import State
from game.rules.career.tables import SHIPS
from game.rules.career.terms import MATERIALS, Aim, Calling, Rig, Skill, Ware

_SURE, _FAIR = 0.93, 0.75  # chances of carrying her deck


def risk(state: State, action: Action | None) -> float:
    peril = action and outlook.peril(state, action)
    return peril.share if peril else 0


def _poor(state: State) -> bool:
    """Too poor to be choosy."""
    return state.wealth < 500 and not state.prizes


def covets(state: State, doctrine: Doctrine, foe: Foe) -> bool:
    """She is a step towards the ship he wants, or that ship ready armed."""
    ship, wanted = state.ship, SHIPS[doctrine.ship].strength
    able = (
        foe.kind.seamanship <= state.captain.skills[Skill.SEAMANSHIP] and foe.rig is not Rig.FLUYT
    )
    better = (foe.kind.strength, foe.upgraded) > (ship.kind.strength, ship.upgraded)
    worn = foe.rig is ship.rig and foe.upgraded >= ship.upgraded and not state.nassau_open
    worn = worn and foe.hull + foe.sails > ship.hull + ship.sails + 2
    roomy = foe.berths >= ship.crew or (state.nassau_open and foe.rig is doctrine.ship)
    return able and foe.kind.strength <= wanted and (better or worn) and roomy


def on_sighting(state: State, doctrine: Doctrine, options: Options) -> Action:
    foes, ship = scene_of(state, Encounter).foes, state.ship
    foe, safe = foes[0], outlook.under_fire(state) <= doctrine.caution / 2
    win, dead = boarding.forecast(state, foe)
    sound = 2 * ship.hull > ship.kind.strength and 2 * ship.sails > ship.kind.strength
    if not foe.flees:
        worth_it = win > 0.97 and dead < 2 and safe and sound and not foes[1:]
        return options.first("attack") if worth_it else options.first("evade", "attack")
    busy = not doctrine.merchants and ship.rig is doctrine.ship and ship.upgraded
    needy = ship.crew < ship.berths or 2 * ship.store[Ware.POWDER] < ship.kind.magazine
    hopeful = win > _FAIR or (ship.broadside and ship.store[Ware.POWDER] >= 6 and win > 0.3)
    if _poor(state):
        safe, hopeful = outlook.under_fire(state) < 0.05, hopeful or win > 0.55
    if not (safe and hopeful) or (busy and not needy and state.bound_for):
        return options.first("let-go")
    overawe, ruse = (fight.against(state, name, foe).share for name in ("overawe", "ruse"))
    catch = 0.75 if ship.broadside else 0.55
    by_guile = (
        win > _SURE
        and ruse * (0.92 - dead / 8) + (1 - ruse) * 0.5 > overawe + (1 - overawe) * catch
    )
    guile = (
        by_guile
        if doctrine.tactic == "mixed"
        else doctrine.tactic == "board" and ruse > overawe + 0.2
    )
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
    mark = min(scene.fighting, key=lambda each: scene.foes[each].crew)
    foe, danger = scene.foes[mark], outlook.under_fire(state)
    board = next((action for action in options.all("board") if action.mark == mark), None)
    win, dead = boarding.forecast(state, foe) if board else (0, 0)
    if not foe.flees:
        flight = fight.running(state)
        if foe.calling is Calling.GHOST and state.ship.store[Ware.CRUCIFIX] and win < _SURE:
            return options.first("pray")
        if board and win > _SURE and danger < doctrine.caution and not scene.fighting[1:]:
            return board
        killable = foe.hull <= state.ship.store[Ware.POWDER] / 2 and danger < doctrine.caution / 3
        if options.find("run") and not (foe.calling is Calling.KRAKEN and killable):
            if not flight or flight.percent >= 30 or not state.ship.broadside:
                return options.first("run")
            return _volley(options, mark, Aim.SAILS, Aim.HULL) or options.first("run")
        return _volley(options, mark, Aim.HULL) or options.first("hold")
    if danger > doctrine.caution * (3 if _poor(state) else 1):
        return options.first("run")
    if volley := _gunnery(state, doctrine, options, foe, (win, dead)):
        return volley
    return board if board and win > 0.45 else options.first("run")


def _gunnery(
    state: State, doctrine: Doctrine, options: Options, foe: Foe, boarded: tuple[float, float]
) -> Action | None:
    """Against a merchant, for as long as it pays."""
    win, dead = boarded
    gently = max(1, foe.hull - 1)  # so as not to sink her
    if doctrine.tactic == "board":
        return None
    if doctrine.tactic != "mixed":
        aim = Aim(doctrine.tactic)
        return (
            _volley(options, 0, aim, most=gently if aim is Aim.HULL else 99)
            if foe.hull > 1
            else None
        )
    grapple, escape = (fight.against(state, name, foe).share for name in ("grapple", "escape"))
    if foe.sails and escape * (1 - grapple / 2) > 0.09:
        return _volley(options, 0, Aim.SAILS, most=max(2, foe.sails * 2 // 3))
    if (win > _SURE and dead < 1.2) or (win > 0.85 and state.ship.crew < 4):
        return None
    holed = replace(foe, hull=foe.hull - min(gently, state.ship.broadside * 3 // 5))
    if foe.hull > 1 and fight.against(state, "strike", holed).percent > 25:
        return _volley(options, 0, Aim.HULL, most=gently)
    return _volley(options, 0, Aim.CREW)


def hand_to_hand(state: State, doctrine: Doctrine, options: Options) -> Action:
    """The captain leads only when he is whole, and it would tell."""
    plain, lead = options.first("fight"), options.find("lead")
    blows = outlook.melee_of(state, plain)
    assert blows
    led = lead and outlook.melee_of(state, lead)
    gain = led.forecast().win - blows.forecast().win if led else 0
    loose = options.find("cut-loose")
    if loose and blows.wiped_out > doctrine.caution + (0.08 if _poor(state) else 0.01):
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
        if command and (not outlook.peril(state, command) or foe.rig is doctrine.ship):
            return command
    if state.haven and not state.nassau_open:
        for ware in MATERIALS:
            if take := options.find("take", ware):
                return take
    return options.find("send", "") or options.first("plunder")
