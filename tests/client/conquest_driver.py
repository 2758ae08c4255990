"""Plays Empires of Sail with the mouse alone."""

import pygame

from game.client.board.camera import middle
from game.client.modes.conquest.input.turn_controller import Stage
from game.client.modes.conquest.panels import words
from game.client.modes.naval import words as sea_words
from game.core.grid import Square
from game.rules.conquest import market, truces
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import NUMBERS
from game.rules.naval.actions import Verb
from game.rules.naval.roster import CREW, SHIPS


def begin(rig, realm, *holders, seed=1):
    match = rig.begin(realm.match(seed), *holders or ("human", "human"))
    until_asked(rig)
    return match


def until_asked(rig):
    """Run until a player is waited for, and then bring the whole board into view."""
    scene, calm = rig.table, 0
    for _ in range(3000):
        rig.frame(0.1)
        calm = calm + 1 if scene.awaiting_human or scene.match.result else 0
        if calm > 2:
            break
    if rig.scene is scene:
        rig.key(*[pygame.K_MINUS] * scene.camera_controller.level)
        scene.camera_controller.finish()
        rig.frame(0.02)


def heart(rig, name):
    world = rig.table.shown.waters
    return world.lands[world.places[name].number].heart


def click(rig, *targets):
    """Click each target, which is the name of a square or of a land."""
    for target in targets:
        places = rig.table.shown.waters.places
        square = heart(rig, target) if target in places else Square.named(str(target))
        rig.click(_in_reach(rig, square))
        until_asked(rig)


def _in_reach(rig, square):
    """Return the square's pixel, first moving it out from under a ship or a button or a note."""
    if rig.table.square_at(rig.pixel_of(square)) != square:
        rig.table.camera_controller.look(middle(square), 2)
        rig.table.camera_controller.finish()
        rig.frame(0.02)
    return rig.pixel_of(square)


def press(rig, *labels):
    for label in labels:
        rig.press(next((name for name in rig.words if name.startswith(f"{label} (")), label))
        until_asked(rig)


def end_turn(rig):
    """End the turn, even if the game warns that it could be lost."""
    rig.press("End turn")
    rig.press(*["End it anyway"] * (rig.showing == "Notice"))
    until_asked(rig)


def carry_out(rig, choice):
    """Play the action by whatever clicks a player would use."""
    state, turn_input = rig.table.shown, rig.table.turn_input
    if isinstance(choice, LandAction):
        _CLICKS_FOR.get(choice.verb, _for_a_ship)(rig, choice)
    elif choice.verb is Verb.END:
        _deselect(rig)
        end_turn(rig)
    elif choice.verb is Verb.SAIL:
        click(rig, choice.target)
    else:
        if turn_input.ship_input.selected != state.on[choice.ship]:
            _deselect(rig)
            click(rig, choice.ship)
        _order(rig, sea_words.short_label(state, choice), sea_words.label(state, choice))


def _deselect(rig):
    for _ in range(2):
        rig.click((5, 5), button=3)


def _order(rig, short, long):
    buttons = [button.name for button in rig.scene.buttons if button.press]
    press(rig, *([short] if short in buttons else ["More…", long]))


def _set_dial(rig, value):
    army_input = rig.table.turn_input.army_input
    for _ in range(abs(value - army_input.count)):
        rig.press("+" if value > army_input.count else "\N{MINUS SIGN}")


def _name_land(rig, action):
    click(rig, str(action.land))
    press(rig, words.label(rig.table.shown, action))


def _shop(rig, action):
    if rig.showing != "Shipyard":
        press(rig, *["Buy"] * (rig.table.turn_input.stage is not Stage.SHOPPING))
        rig.press("Ships, crew and armies aboard…")
    state = rig.scene.state
    if action.square:
        rig.press(state.on[action.square].name, nth=-1)
    if action.verb is LandVerb.RECRUIT:
        rig.press("Army aboard" if action.square else "Army ashore")
    else:
        card = (CREW if action.square else SHIPS)[action.detail]
        rig.press("Crew" if action.square else "Ships")
        while card not in rig.scene.roster.cards[rig.scene.roster.first :][:8]:
            rig.press("»")
        rig.press(card.name)
    press(rig, *["Done"] * bool(state.round))


def _build(rig, action):
    press(rig, *["Buy"] * (rig.table.turn_input.stage is not Stage.SHOPPING), "Fort")
    if action.detail != rig.table.turn_input.fort_kind:
        rig.press(market.fort_card(action).name)
    click(rig, action.square)


def _parley(rig, action):
    state = rig.table.shown
    _deselect(rig)
    rig.press("Truces")
    if action.verb is LandVerb.BREAK:
        press(rig, next(name for name in rig.words if name.startswith("Break it")))
        return
    terms = truces.terms(state, action)
    rig.press(f"{terms.rounds} rounds", f"{terms.tribute} gold" if terms.tribute else "Nothing")
    press(rig, f"Offer {NUMBERS.seats[terms.to]}")


def _trade(rig, _action):
    rig.press(next(name for name in rig.words if name.startswith("Cards")))
    rig.key(pygame.K_RETURN)
    until_asked(rig)


def _march(rig, action):
    _deselect(rig)
    click(rig, str(action.land))
    if action.verb is LandVerb.SALVO:
        click(rig, action.square)
        return
    if action.verb is LandVerb.ATTACK:
        _set_dial(rig, int(action.detail or rig.table.shown.spare(action.land.number)))
    elif (wrong := "Carry gold: no" if action.detail else "Carry gold: yes") in rig.words:
        rig.press(wrong)
    click(rig, str(action.to))
    press(rig, *["Roll once"] * (action.verb is LandVerb.ATTACK))


def _send(rig, action):
    _set_dial(rig, int(action.detail))
    press(rig, "Go")


def _for_a_ship(rig, action):
    turn_input, state = rig.table.turn_input, rig.table.shown
    ship = next(ship for ship in state.ships if action in turn_input.land_actions(ship))
    if turn_input.ship_input.selected != ship:
        _deselect(rig)
        click(rig, ship.square)
    short = "" if action.verb is LandVerb.BOMBARD else words.short_label(action)
    _order(rig, short, words.label(state, action))
    press(rig, *["Roll once"] * (action.verb is LandVerb.INVADE))


_CLICKS_FOR = {
    **dict.fromkeys((LandVerb.HOME, LandVerb.HARBOUR), _name_land),
    **dict.fromkeys((LandVerb.BUY, LandVerb.HIRE, LandVerb.RECRUIT), _shop),
    **dict.fromkeys((LandVerb.MARCH, LandVerb.ATTACK, LandVerb.SALVO), _march),
    LandVerb.READY: lambda rig, _: press(rig, "Set sail"),
    LandVerb.PLACE: lambda rig, action: click(rig, str(action.land)),
    LandVerb.FIGHT: lambda rig, _: press(rig, "Roll once"),
    LandVerb.WITHDRAW: lambda rig, _: press(rig, "Withdraw"),
    LandVerb.ACCEPT: lambda rig, _: press(rig, "Accept"),
    LandVerb.REFUSE: lambda rig, _: press(rig, "Refuse"),
    **dict.fromkeys((LandVerb.TRUCE, LandVerb.BREAK), _parley),
    LandVerb.BUILD: _build,
    LandVerb.TRADE: _trade,
    LandVerb.SEND: _send,
}
