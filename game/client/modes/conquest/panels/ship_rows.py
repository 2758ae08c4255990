"""Chooses the buttons for the selected ship."""

from functools import partial

from game.client.modes.conquest.input import picking
from game.client.modes.conquest.input.intents import Halt, Pick
from game.client.modes.conquest.input.turn_controller import TurnController
from game.client.modes.conquest.panels import words
from game.client.modes.conquest.panels.button_rows import ButtonSpec, Row, spec_for, that_fit
from game.client.modes.conquest.panels.commands import Commands
from game.client.modes.naval import advice as sea_advice
from game.client.modes.naval import next_step
from game.client.modes.naval.order_list import Offer, person_in
from game.client.modes.naval.ship_controller import Attack
from game.rules.conquest.actions import LandVerb
from game.rules.conquest.choices import Choice
from game.rules.naval.actions import Verb
from game.rules.naval.ships import Ship

_LEADING = (Verb.EXPLORE, Verb.FREE, Verb.REPAIR, Verb.LOOT)
_TRAILING = (Verb.TOW, Verb.RAM, Verb.BOARD, Verb.USE, Verb.DECLINE, Verb.LOSE)
_TASKS = {
    Pick.FERRY: "She brings a wild island's coins to your harbour, again and again.",
    Pick.HUNT: "She chases an enemy ship, and fires on her every turn.",
    Pick.ESCORT: "She keeps by another ship of yours, and fires on any enemy that comes near.",
    Pick.BLOCKADE: "She lies off a coast, and fires on the enemy ships there.",
}
_TAKES_TAX = "She lies off a harbour. With more masts there than its owner, you take its tax."


def rows(turn_input: TurnController, commands: Commands, ship: Ship) -> list[Row]:
    """Return a row of what she can do now, and a row of the standing orders that she can take."""
    state, ship_input = turn_input.state, turn_input.ship_input
    specs = _likely_specs(turn_input, commands, ship)
    everything: list[Choice] = [*turn_input.land_actions(ship), *ship_input.offers()]
    offers = [
        Offer(
            words.label(state, each),
            (spec := spec_for(state, commands, each)).tip,
            spec.press,
            person=person_in(state, each),
        )
        for each in everything
        if each.verb is not Verb.SAIL
    ]
    for charge in ship_input.charges():
        spec = _charge_spec(turn_input, commands, charge)
        offers.append(Offer(sea_advice.charge_label(state, charge), spec.tip, spec.press))
    listing = partial(commands.open_list, ship.name, offers) if offers else None
    fixed = [ButtonSpec("More…", listing, "All that she can do now, each with its odds.")]
    if state.questions:
        return [that_fit(specs), fixed]
    if state.turn.order:
        finishing = not (ship_input.offers(Verb.FIRE) or turn_input.land_actions(ship))
        fixed += [
            spec_for(state, commands, a, default=finishing) for a in ship_input.offers(Verb.DONE)
        ]
    elif ship.id in turn_input.orders.tasks:
        halt = partial(commands.request, Halt(ship))
        fixed.append(ButtonSpec("Halt", halt, "End her standing order."))
    return [[*that_fit(specs, fixed), *fixed], _task_specs(turn_input, commands, ship)]


def _likely_specs(turn_input: TurnController, commands: Commands, ship: Ship) -> list[ButtonSpec]:
    """Return a button for each thing that she can do now, the likeliest first."""
    state, ship_input = turn_input.state, turn_input.ship_input
    ashore, berth = turn_input.land_actions(ship), state.island_of(ship)
    takes_land = berth is not None and state.holders[berth] != ship.seat
    urgent = [a for a in ashore if takes_land and a.verb in (LandVerb.INVADE, LandVerb.UNLOAD)]
    leading: list[Choice] = [*urgent, *(a for verb in _LEADING for a in ship_input.offers(verb))]
    volley = next_step.best_volley(ship_input)
    others: list[Choice] = [
        *([volley] if volley else []),
        *(action for action in ashore if action not in urgent),
        *(action for verb in _TRAILING for action in ship_input.offers(verb)),
    ]
    likeliest = next_step.likeliest(ship_input) if state.turn.order or state.questions else volley
    return [
        *(spec_for(state, commands, each, default=True) for each in leading),
        *(spec_for(state, commands, each, default=each == likeliest) for each in others),
        *(_charge_spec(turn_input, commands, each) for each in next_step.best_charges(ship_input)),
        *(spec_for(state, commands, each) for each in ship_input.offers(Verb.HOLD)),
    ]


def _charge_spec(turn_input: TurnController, commands: Commands, charge: Attack) -> ButtonSpec:
    tip = sea_advice.describe_charge(turn_input.ship_input, charge)
    return ButtonSpec(charge.verb.capitalize(), partial(commands.request, charge), tip)


def _task_specs(turn_input: TurnController, commands: Commands, ship: Ship) -> list[ButtonSpec]:
    state, specs = turn_input.state, []
    tips = _TASKS | ({Pick.BLOCKADE: _TAKES_TAX} if state.waters.options.blockade else {})
    for pick, tip in tips.items():
        targets = picking.ships_for(state, pick, ship) or picking.lands_for(state, pick, ship)
        press = partial(commands.request, pick) if targets and ship.masts else None
        specs.append(ButtonSpec(pick.name.capitalize(), press, tip, id=pick.name.lower()))
    return specs
