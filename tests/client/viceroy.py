"""Playing Empires of Sail by mouse."""

import pygame

from game.client.chart.camera import middle
from game.client.conquest import words
from game.client.conquest.council import Stage
from game.client.naval import words as sea_words
from game.core.grid import Square
from game.rules.conquest.decrees import Decree, Deed
from game.rules.naval.actions import Verb
from game.rules.naval.roster import CREW, SHIPS


def begin(rig, realm, *holders, seed=1):
    match = rig.begin(realm.match(seed), *holders or ("human", "human"))
    rest(rig)
    return match


def rest(rig):
    """Until a player is waited for, with the whole board in view."""
    table, calm = rig.table, 0
    for _ in range(3000):
        rig.frame(0.1)
        calm = calm + 1 if table.awaiting_human or table.match.result else 0
        if calm > 2:
            break
    if rig.scene is table:
        rig.key(*[pygame.K_MINUS] * table.spyglass.level)


def heart(rig, name):
    world = rig.table.shown.waters
    return world.lands[world.places[name].number].heart


def click(rig, *targets):
    """Each is a square or a land."""
    for target in targets:
        places = rig.table.shown.waters.places
        square = heart(rig, target) if target in places else Square.named(str(target))
        rig.click(_in_reach(rig, square))
        rest(rig)


def _in_reach(rig, square):
    """One that lies under the minimap is brought out from there."""
    if rig.table.square_at(rig.pixel_of(square)) != square:
        rig.table.spyglass.look(middle(square), 2)
        rig.frame(0.02)
    return rig.pixel_of(square)


def press(rig, *labels):
    for label in labels:
        rig.press(next((name for name in rig.words if name.startswith(f"{label} (")), label))
        rest(rig)


def end_turn(rig):
    """The second press is for when some unit is idle."""
    match = rig.table.match
    before = len(match.log)
    if "Give orders" in rig.words:
        press(rig, "Give orders")
    press(rig, "End turn")
    if all(entry.notation != "end" for entry in match.log[before:]):
        press(rig, "End turn")


def carry_out(rig, choice):
    """By whatever clicks a player would use."""
    state, council = rig.table.shown, rig.table.council
    if isinstance(choice, Decree):
        _DECREES.get(choice.verb, _for_a_ship)(rig, choice)
    elif choice.verb is Verb.END:
        _let_go(rig)
        end_turn(rig)
    elif choice.verb is Verb.SAIL:
        click(rig, choice.target)
    else:
        if council.helm.selected != state.on[choice.ship]:
            _let_go(rig)
            click(rig, choice.ship)
        _order(rig, sea_words.short_label(state, choice), sea_words.label(state, choice))


def _let_go(rig):
    for _ in range(2):
        rig.click((5, 5), button=3)


def _order(rig, short, long):
    press(rig, *([label for label in (short, long) if label in rig.words][:1] or ["More…", long]))


def _dial(rig, value):
    staff = rig.table.council.staff
    for _ in range(abs(value - staff.count)):
        rig.press("+" if value > staff.count else "\N{MINUS SIGN}")


def _name(rig, decree):
    click(rig, str(decree.land))
    press(rig, words.label(rig.table.shown, decree))


def _shop(rig, decree):
    if rig.showing != "Shipyard":
        press(rig, *["Buy"] * (rig.table.council.stage is not Stage.SHOPPING))
        rig.press("Ships, crew and armies aboard…")
    state = rig.scene.state
    if decree.square:
        rig.press(state.on[decree.square].name, nth=-1)
    if decree.verb is Deed.RECRUIT:
        rig.press("Army aboard" if decree.square else "Army ashore")
    else:
        card = (CREW if decree.square else SHIPS)[decree.detail]
        rig.press("Crew" if decree.square else "Ships")
        while card not in rig.scene.roster.cards[rig.scene.roster.page * 8 :][:8]:
            rig.press("»")
        rig.press(card.name)
    press(rig, *["Done"] * bool(state.round))


def _build(rig, decree):
    _let_go(rig)
    click(rig, str(decree.land))
    rig.press("Fort…")
    meaning = words.meaning(rig.table.shown, decree)
    rig.click(rig.scene.buttons[[o.meaning for o in rig.scene.offers].index(meaning)].rect.center)
    rest(rig)


def _trade(rig, _decree):
    rig.press(next(name for name in rig.words if name.startswith("Cards")))
    rig.key(pygame.K_RETURN)
    rest(rig)


def _march(rig, decree):
    _let_go(rig)
    click(rig, str(decree.land))
    if decree.verb is Deed.SALVO:
        click(rig, decree.square)
        return
    if decree.verb is Deed.ATTACK:
        _dial(rig, int(decree.detail or rig.table.shown.spare(decree.land.number)))
    elif (wrong := "Gold stays" if decree.detail else "Gold goes") in rig.words:
        rig.press(wrong)
    click(rig, str(decree.to))
    press(rig, *["Roll once"] * (decree.verb is Deed.ATTACK))


def _send(rig, decree):
    _dial(rig, int(decree.detail))
    press(rig, "Go")


def _for_a_ship(rig, decree):
    council, state = rig.table.council, rig.table.shown
    ship = next(ship for ship in state.ships if decree in council.decrees(ship))
    if council.helm.selected != ship:
        _let_go(rig)
        click(rig, ship.square)
    _order(rig, words.short_label(decree), words.label(state, decree))
    press(rig, *["Roll once"] * (decree.verb is Deed.INVADE))


_DECREES = {
    **dict.fromkeys((Deed.HOME, Deed.HARBOUR), _name),
    **dict.fromkeys((Deed.BUY, Deed.HIRE, Deed.RECRUIT), _shop),
    **dict.fromkeys((Deed.MARCH, Deed.ATTACK, Deed.SALVO), _march),
    Deed.READY: lambda rig, _: press(rig, "Set sail"),
    Deed.PLACE: lambda rig, decree: click(rig, str(decree.land)),
    Deed.FIGHT: lambda rig, _: press(rig, "Roll once"),
    Deed.WITHDRAW: lambda rig, _: press(rig, "Withdraw"),
    Deed.BUILD: _build,
    Deed.TRADE: _trade,
    Deed.SEND: _send,
}
