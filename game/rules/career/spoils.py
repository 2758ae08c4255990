"""What a beaten ship yields, and what becomes of her."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.career import company, dice, flagship, news
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.scenes import Spoils
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.ships import Foe, Hulled, Prize
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, PORT, SEA
from game.rules.career.terms import FREIGHT, GOODS, MATERIALS, MEN_A_UNIT, Ware


def rarity(scribe: Scribe, item: Ware | None = None) -> Store:
    """That special item, or one from the table."""
    item = item or dice.look_up(scribe.chance, SEA.items)
    if item is Ware.TREASURE_MAP:
        return Store(maps=(dice.any_of(scribe.chance, scribe.state.caribbean.coves),))
    return Store({item: 1})


def hoard(scribe: Scribe, gold: dice.Span, jewels: dice.Span) -> Store:
    spans = {Ware.GOLD: gold, Ware.JEWELS: jewels}
    return rarity(scribe).plus({ware: dice.between(scribe.chance, spans[ware]) for ware in spans})


def gather(scribe: Scribe, foes: Sequence[Foe]) -> None:
    """A fight is over. Coin, powder and rarities are taken at once, and the rest is asked about."""
    taken = []
    for foe in foes:
        if foe.fate in ("struck", "sunk"):
            _credit(scribe, foe)
            if foe.fate == "struck" or not foe.nation:  # a legend's hoard floats
                _strip(scribe, foe)
        if foe.fate == "struck" and foe.nation:
            powder = scribe.state.ship.fits(Ware.POWDER, foe.store[Ware.POWDER])
            scribe.stow({Ware.POWDER: powder})
            store = foe.store.plus({Ware.POWDER: -powder}) + _cargo(scribe, foe)
            taken.append(replace(foe, store=store))
    scribe.amend(scene=Spoils(tuple(taken)) if taken else None)


def _credit(scribe: Scribe, foe: Foe) -> None:
    state, captured = scribe.state, foe.fate == "struck"
    xp = foe.kind.xp + SEA.warship_xp * foe.trained
    scribe.award(foe.legend.xp if foe.legend else xp if captured else xp // 2)
    if captured or foe.trained:
        scribe.credit("warship" if foe.trained else "prize")
    if foe.nation:
        scribe.amend(
            wronged=state.wronged | {foe.nation: state.wronged.get(foe.nation, 0) + 1},
            alarm=state.alarm | {state.zone: state.alarm.get(state.zone, 0) + 1},
        )


def _strip(scribe: Scribe, foe: Foe) -> None:
    state, chance, rich = scribe.state, scribe.chance, not foe.kind.shallow
    if foe.legend:
        found = hoard(scribe, foe.legend.gold, foe.legend.jewels)
    else:
        coin = dice.between(chance, SEA.coin) * foe.kind.strength * (100 - foe.spoiled) // 100
        found = Store().plus({Ware.GOLD: coin})
        if scribe.passes(odds(state, "find_jewels", a_rich_ship=rich)):
            found += Store({Ware.JEWELS: dice.between(chance, SEA.jewels)})
        if scribe.passes(odds(state, "find_item", a_rich_ship=rich)):
            found += rarity(scribe)
    scribe.gain(found)
    scribe.log("stripped", found=str(found))
    if foe.nation and scribe.passes(odds(state, "find_specialist")):
        company.enrol(scribe)


def _cargo(scribe: Scribe, foe: Foe) -> Store:
    if not foe.flees:
        return Store()
    laden = foe.kind.hold[0] * dice.between(scribe.chance, SEA.laden) * (100 - foe.spoiled)
    lots = (dice.look_up(scribe.chance, SEA.cargo) for _ in range(SEA.lots))
    return sum((Store().plus({ware: laden // 10_000 // SEA.lots}) for ware in lots), Store())


def expected_cargo(foe: Foe) -> int:
    """What a merchant's cargo and coin fetch on average, as she now is."""
    price = sum(PORT.sells[ware] * share for ware, share in SEA.cargo.items()) / 100
    cargo = foe.kind.hold[0] * sum(SEA.laden) / 200 * price * foe.flees
    coin = sum(SEA.coin) / 2 * foe.kind.strength
    hoarded = sum(foe.legend.gold) / 2 if foe.legend else 0
    return round((cargo + coin) * (100 - foe.spoiled) / 100 + hoarded)


def captive(state: State) -> Foe:
    return scene_of(state, Spoils).foes[0]


def why_not_send(state: State, ship: Hulled) -> str:
    return unless(
        (not state.nassau_open, "Nassau is closed, and nobody else buys ships."),
        (len(state.prizes) >= PORT.prizes, f"{PORT.prizes} prizes already wait in Nassau."),
        (True, flagship.why_not_handle(state, ship.rig)),
    )


def _offers(state: State) -> Iterator[Action]:
    foe, ship, unsendable = captive(state), state.ship, why_not_send(state, captive(state))
    yield Action("send", barred=unsendable)
    if state.haven:
        unmanned = not (state.haven_built and state.haven.pirates)
        barred = unless((unmanned, "Nobody is at the haven to unload her."), (True, unsendable))
        yield Action("send", "haven", barred=barred)
        if foe.store.held(MATERIALS) and foe.store.without(MATERIALS).freight:
            yield Action("send", "materials", barred=barred)
    yield Action("plunder")
    yield Action("release")
    yield Action("command", barred=flagship.why_not_command(state, foe.rig))
    for ware in foe.store.held(FREIGHT):
        yield Action("take", ware, barred=unless((not ship.room_for(ware), "The hold is full.")))
    if foe.flees and foe.crew:
        yield Action("press", barred=unless((ship.crew >= ship.berths, "Every berth is taken.")))
    if foe.store[Ware.PRISONERS]:
        yield Action("liberate")
    if foe.flees and not (foe.master.dead or scene_of(state, Spoils).questioned):
        yield Action("question")


def _amend(scribe: Scribe, foe: Foe) -> None:
    scribe.amend_scene(foes=(foe, *scene_of(scribe.state, Spoils).foes[1:]))


def _load(scribe: Scribe, wares: Sequence[Ware]) -> None:
    foe, loaded = captive(scribe.state), Store()
    for ware in wares:
        left, taken = foe.store.split(ware, scribe.state.ship.fits(ware, foe.store[ware]))
        scribe.gain(taken)
        foe, loaded = replace(foe, store=left), loaded + taken
    _amend(scribe, foe)
    if loaded:
        scribe.log("loaded", cargo=str(loaded))


def _take(scribe: Scribe, action: Action) -> None:
    _load(scribe, [Ware(action.what)])


def _plunder(scribe: Scribe, action: Action) -> None:
    """The dearest first, while Nassau buys. After that, only what the haven can use."""
    _load(scribe, GOODS if scribe.state.nassau_open else MATERIALS)
    _release(scribe, action)


def _release(scribe: Scribe, _: Action) -> None:
    scribe.log("released", name=captive(scribe.state).name)
    _next(scribe)


def _send(scribe: Scribe, action: Action) -> None:
    foe = captive(scribe.state)
    store = foe.store
    if action.what:
        left = MATERIALS if action.what == "materials" else FREIGHT
        scribe.stock_haven(store.only(left).wares)
        scribe.log("unloaded", name=foe.name, cargo=str(store.only(left)))
        store = store.without(left)
    _send_in(scribe, flagship.as_prize(foe, store))
    _next(scribe)


def _send_in(scribe: Scribe, prize: Prize) -> None:
    scribe.amend(prizes=(*scribe.state.prizes, prize))
    scribe.log("sent-in", name=prize.name, rig=prize.rig.label)


def _command(scribe: Scribe, _: Action) -> None:
    foe = captive(scribe.state)
    old = flagship.shift_flag(scribe, flagship.as_prize(foe, foe.store))
    if not why_not_send(scribe.state, old):
        _send_in(scribe, old)
    _next(scribe)


def _next(scribe: Scribe) -> None:
    rest = scene_of(scribe.state, Spoils).foes[1:]
    scribe.amend(scene=Spoils(rest) if rest else None)


def _press(scribe: Scribe, _: Action) -> None:
    foe, ship = captive(scribe.state), scribe.state.ship
    units = min(foe.crew, ship.free_berths)
    scribe.amend_ship(crew=ship.crew + units)
    _amend(scribe, replace(foe, crew=foe.crew - units))
    scribe.log("pressed", men=units * MEN_A_UNIT)


def _liberate(scribe: Scribe, _: Action) -> None:
    foe = captive(scribe.state)
    _amend(scribe, replace(foe, store=foe.store.without([Ware.PRISONERS])))
    set_free(scribe, foe.store[Ware.PRISONERS])


def set_free(scribe: Scribe, prisoners: int) -> None:
    scribe.log("freed", xp=prisoners * CAPTAIN.xp["prisoner"])
    scribe.award(prisoners * CAPTAIN.xp["prisoner"])


def _question(scribe: Scribe, _: Action) -> None:
    """His nation holds it against the pirates as much as another ship."""
    state, nation = scribe.state, captive(scribe.state).nation
    assert nation
    scribe.amend_scene(questioned=True)
    scribe.amend(wronged=state.wronged | {nation: state.wronged.get(nation, 0) + 1})
    scribe.credit("cruelty")
    if scribe.passes(odds(state, "question")):
        news.hear(scribe, nation)
    else:
        scribe.log("kept-silent")


DESK = Desk(
    _offers,
    {
        "send": _send, "plunder": _plunder, "release": _release, "command": _command,
        "take": _take, "press": _press, "liberate": _liberate, "question": _question,
    },
)  # fmt: skip
