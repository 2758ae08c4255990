"""Carries out any action of a career with the mouse alone, as a player would have to."""

BOOKS = ("Captain", "Ship")
DOORS = (
    "Market", "Shipwright", "Tavern", "Hospital", "Governor", "Stash", "Stores", "Hall", "Slip",
    "Farm", "Hunt the treasure", "Choose a stash", "The town", "Sell something", "Bank",
    "Barracks", "Mansion",
)  # fmt: skip
LIKELY = {
    "sell": "Market", "buy": "Market", "hire": "Tavern", "gossip": "Tavern", "train": "Captain",
    "bury": "Stash", "store": "Stores", "fetch": "Stores", "repair": "Shipwright",
}  # fmt: skip


def button(rig, name):
    return next((b for b in rig.scene.buttons if b.name == name and b.press), None)


def control(rig, action):
    return next(
        ((rect, choice) for rect, choice in rig.table.controls.shown if action in choice), None
    )


def views(rig, verb=None):
    """Clicks its way through all that can be looked at, pausing at each."""
    yield
    if button(rig, "Close"):
        yield from leaves(rig)
        rig.press("Close")
        yield
    for name in [b.name for b in rig.scene.buttons if b.name.startswith(("Target: ", "Captain: "))]:
        rig.press(name)
        yield
    for way in ("Not yet", "Back ashore", "", "Set sail", "Seek a pardon"):
        if way and button(rig, way):
            rig.press(way)
            yield
        for door in dict.fromkeys((LIKELY.get(verb), *DOORS, *BOOKS)) if not way else ():
            if button(rig, door):
                rig.press(door)
                yield from leaves(rig)
                rig.press("Close")


def leaves(rig):
    listed = rig.table.folio.tabs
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


def obey(rig, action):
    played = len(rig.table.match.log)
    rect, choice = find(rig, action)
    while (picked := rig.table.controls.picked(choice)) != action:
        gap = choice.index(action) - choice.index(picked)
        signs = ("»", "+") if gap > 0 else ("«", "\N{MINUS SIGN}")
        keys = [b for b in rig.scene.buttons if b.press and b.name in signs[abs(gap) < 5 :]]
        key = min(keys, key=lambda b: (abs(b.rect.centery - rect.centery), signs.index(b.name)))
        rig.click(key.rect.center)
    rig.click(rect.center)
    if rig.says("Are you sure?"):
        rig.press("Do it")
    assert rig.table.match.log[played].notation == str(action)


def settle(rig):
    """Until the captain is asked again, dismissing any news."""
    while True:
        rig.until(lambda: not rig.table.animating)
        rig.wait(0.1)
        if rig.showing == "Notice":
            rig.press("OK")
        elif not rig.table.animating:
            return
