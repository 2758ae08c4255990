"""Carries out any action of a career with the mouse alone, as a player would have to."""

import pygame

import game
from game.client.modes.career.input.controls import big_step
from game.rules.battle.orders import BY_NOTATION

PAGE_BUTTONS = ("Captain", "Ship", "Contracts")
DOORS = (
    "Market", "Shipwright", "Tavern", "Hospital", "Governor", "Stash", "Stores", "Hall", "Slip",
    "Farm", "Hunt the treasure", "Choose a stash", "The town", "Sell something", "Bank",
    "Barracks", "Mansion",
)  # fmt: skip
LIKELY = {
    "sell": "Market", "buy": "Market", "hire": "Tavern", "gossip": "Tavern", "train": "Captain",
    "bury": "Stash", "store": "Stores", "fetch": "Stores", "repair": "Shipwright",
    "sign": "Contracts",
}  # fmt: skip


def button(rig, name):
    return next((b for b in rig.scene.buttons if b.name == name and b.press), None)


def control(rig, action):
    """Return the rect and choice of the control on screen that offers the action, or None."""
    return next(
        ((rect, choice) for rect, choice in rig.table.controls.choices if action in choice), None
    )


def views(rig, verb=None):
    """Click through every page, tab and stage that can be opened, yielding at each."""
    yield
    if button(rig, "Close"):
        yield from tabs_and_pages(rig)
        rig.press("Close")
        yield
    for name in [b.name for b in rig.scene.buttons if b.name.startswith(("Target: ", "Captain: "))]:
        rig.press(name)
        yield
    for way in ("Not yet", "Back ashore", "", "Set sail", "Seek a pardon"):
        if way and button(rig, way):
            rig.press(way)
            yield
        for door in dict.fromkeys((LIKELY.get(verb), *DOORS, *PAGE_BUTTONS)) if not way else ():
            if button(rig, door):
                rig.press(door)
                yield from tabs_and_pages(rig)
                rig.press("Close")


def tabs_and_pages(rig):
    listed = rig.table.page_view.tabs
    for tab in listed if len(listed) > 1 else [None]:
        if tab:
            rig.press(tab)
        yield
        while button(rig, "More »"):
            rig.press("More »")
            yield


def find(rig, action):
    for _ in views(rig, action.verb):
        if found := control(rig, action):
            return found
    raise AssertionError(f"{action} cannot be reached by mouse: {rig.words}")


def aim_and_click(rig, pixel):
    """Click as one who has moved the pointer there, and is not just clicking again."""
    rig.post(pygame.MOUSEMOTION, pos=(-99, -99), rel=(0, 0), buttons=(0, 0, 0))
    rig.click(pixel)


def carry_out(rig, action):
    played = len(rig.table.match.log)
    rect, choice = find(rig, action)
    while (picked := rig.table.controls.picked(choice)) != action:
        gap = choice.index(action) - choice.index(picked)
        signs = ("»", "+") if gap > 0 else ("«", "\N{MINUS SIGN}")
        keys = [
            b
            for b in rig.scene.buttons
            if b.press and b.name in signs[abs(gap) < big_step(choice) :]
        ]
        key = min(keys, key=lambda b: (abs(b.rect.centery - rect.centery), signs.index(b.name)))
        rig.click(key.rect.center)
    aim_and_click(rig, rect.center)
    if rig.says("Are you sure?"):
        rig.press("Do it")
    assert rig.table.match.log[played].notation == str(action)


def until_asked(rig):
    """Run until the player is asked again, dismissing any notices."""
    while True:
        rig.until(lambda: not rig.table.animating or rig.showing == "Notice")
        rig.wait(0.1)
        if rig.showing == "Notice":
            rig.press("OK")
        elif not rig.table.animating:
            return


def steer_to_the_end(rig):
    """Give the normal bot's orders in a fight at the helm, and wait for the career to return."""
    fight, bot = rig.scene, game.bot("career", "normal", 1)
    while fight.at_helm:
        action = bot.choose(fight.match.view(0), fight.match.legal())
        fight.play_beat({0: BY_NOTATION[action.what]}) if action.what else rig.press("Dice")
    if rig.scene is fight:
        fight.finish()
    rig.wait(1)
