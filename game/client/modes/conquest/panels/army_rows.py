"""Chooses the buttons for buying, placing, marching and fighting with armies."""

from functools import partial

from game.client.modes.conquest.input.intents import BattlePlan, Fight, Halt, Pick, Repeat
from game.client.modes.conquest.input.turn_controller import TurnController
from game.client.modes.conquest.panels.button_rows import (
    ButtonSpec,
    Dial,
    Row,
    Tabs,
    spec_for,
    that_fit,
)
from game.client.modes.conquest.panels.commands import Commands
from game.rules.conquest import market
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Detachment


def _count_dial(turn_input: TurnController, words: str, least: int, most: int) -> Dial:
    army_input = turn_input.army_input
    allowed, choose = range(least, most + 1), partial(setattr, army_input, "count")
    return Dial(f"{words} {{}} of {most}", army_input.count, allowed, choose)


def shop(turn_input: TurnController, commands: Commands) -> list[Row]:
    state, army = turn_input.state, LandAction(LandVerb.RECRUIT)
    seat, for_sale = state.turn.seat, army in turn_input.army_input.legal
    one = spec_for(state, commands, army, label=f"Army, {ARMY.cost} gold")
    armies = [one if for_sale else one._replace(press=None)]
    if for_sale and (most := state.gold(seat) // ARMY.cost) > 1:
        tip = f"Buy {most} armies, for {most * ARMY.cost} gold. They act from next turn."
        armies.append(
            ButtonSpec(f"{most} armies", partial(commands.request, Repeat(army, most)), tip)
        )
    shipyard = None if state.harbour(seat) is None else commands.open_shipyard
    return [
        [*armies, _fort_spec(turn_input, commands)],
        [ButtonSpec("Ships, crew and armies aboard…", shipyard)],
    ]


def _fort_spec(turn_input: TurnController, commands: Commands) -> ButtonSpec:
    tip = "A fort holds a coast by itself, shelters ships and armies, and fires on enemy ships."
    for_sale = turn_input.army_input.offers(LandVerb.BUILD)
    return ButtonSpec(
        "Fort", partial(commands.request, Pick.FORT) if for_sale else None, tip, id="fort"
    )


def fort_kinds(turn_input: TurnController) -> Row:
    """Return a choice among the kinds of fort that can be built, if there are several."""
    builds = turn_input.army_input.offers(LandVerb.BUILD)
    kinds = {b.detail: market.fort_card(b).name for b in sorted(builds, key=lambda b: b.detail)}
    choose = partial(setattr, turn_input, "fort_kind")
    return Tabs(kinds, turn_input.fort_kind, choose) if len(kinds) > 1 else []


def placing(turn_input: TurnController) -> list[Row]:
    levies = len(turn_input.state.campaign.levies)
    return [_count_dial(turn_input, "Place", 1, levies)] if levies > 1 else []


def sending(
    turn_input: TurnController, commands: Commands, detachment: Detachment, *, can_undo: bool
) -> list[Row]:
    send = LandAction(LandVerb.SEND, detail=str(turn_input.army_input.count))
    return [
        _count_dial(turn_input, "Send", detachment.least, detachment.most),
        [
            spec_for(turn_input.state, commands, send, default=True, label="Go"),
            ButtonSpec("Back", commands.undo if can_undo else None),
        ],
    ]


def fighting(turn_input: TurnController, commands: Commands, battle: BattlePlan) -> list[Row]:
    army_input, state = turn_input.army_input, turn_input.state
    force, ship = army_input.force, turn_input.ship_input.selected
    fight_on, roll = (
        partial(commands.request, Fight(to_the_end)) if force > battle.keep else None
        for to_the_end in (True, False)
    )
    tip = "Roll until the land falls, or no more than the number below are left."
    specs = [ButtonSpec("Fight on", fight_on, tip, True, "fight-on"), ButtonSpec("Roll once", roll)]
    square = None if battle.opening.square or not ship else ship.square
    other = LandAction(LandVerb.INVADE, battle.opening.land, square=square)
    if state.campaign.landing:
        specs.append(spec_for(state, commands, LandAction(LandVerb.WITHDRAW)))
    elif not battle.by_land and other != battle.opening and other in army_input.legal:
        specs.append(
            spec_for(state, commands, other, label="Use one ship" if square else "Use all")
        )
    else:
        specs.append(ButtonSpec("Back", commands.deselect))

    # On land the dial counts every army there, and not only those that can fight.
    resting = state.holdings[battle.opening.land.number].armies - force if battle.by_land else 0

    def stop_at(left: int) -> None:
        army_input.battle = battle._replace(keep=left - resting)

    allowed = range(resting, resting + max(force, battle.keep + 1))
    return [specs, Dial("Stop at {} left", resting + battle.keep, allowed, stop_at)]


def marching(turn_input: TurnController, commands: Commands, land: int) -> list[Row]:
    state, army_input, specs = turn_input.state, turn_input.army_input, []
    spare, gold = state.spare(land), state.holdings[land].gold
    if turn_input.orders.has_orders(land):
        halt = partial(commands.request, Halt(land))
        specs.append(ButtonSpec("Halt", halt, "End the standing orders of the armies here."))
    salvos = (a for a in army_input.offers(LandVerb.SALVO) if a.land.number == land)
    specs += [spec_for(state, commands, salvo, default=True) for salvo in salvos]
    if gold and spare and state.waters.lands[land].borders:
        toggle = partial(setattr, army_input, "with_gold", not army_input.with_gold)
        label = "Carry gold: yes" if army_input.with_gold else "Carry gold: no"
        specs.append(
            ButtonSpec(label, toggle, f"Whether a march takes the {gold} gold here along.")
        )
    if any(build.land.number == land for build in army_input.offers(LandVerb.BUILD)):
        specs.append(_fort_spec(turn_input, commands))
    return [*([_count_dial(turn_input, "Use", 1, spare)] if spare else []), that_fit(specs)]
