"""Handle what a beaten ship yields, and what is done with the ship."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.career.captain import flagship, ledger, news, specialists
from game.rules.career.combat import prizes
from game.rules.career.data import dice
from game.rules.career.data.enums import FREIGHT, GOODS, MATERIALS, MEN_PER_UNIT, Calling, Ware
from game.rules.career.data.tables import CAPTAIN, PORT, SEA
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Spoils
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import BaseShip, Foe, Prize
from game.rules.career.model.state import State
from game.rules.career.sailing import hunter, passages


def roll_item(tx: CareerTransition, item: Ware | None = None) -> Store:
    """Return a store with that special item, or a random one. A map gets a random cove."""
    item = item or dice.roll_on_table(tx.chance, SEA.items)
    if item is Ware.TREASURE_MAP:
        return Store(maps=(dice.any_of(tx.chance, tx.state.caribbean.coves),))
    return Store({item: 1})


def roll_hoard(tx: CareerTransition, gold: dice.Span, jewels: dice.Span) -> Store:
    """Return a store with a random item, and gold and jewels rolled from these spans."""
    spans = {Ware.GOLD: gold, Ware.JEWELS: jewels}
    return roll_item(tx).plus({ware: dice.roll_between(tx.chance, spans[ware]) for ware in spans})


def collect(tx: CareerTransition, foes: Sequence[Foe]) -> None:
    """Take beaten ships' coin, powder and items, and open the Spoils scene for the rest."""
    taken = []
    for foe in foes:
        if foe.fate in ("struck", "sunk"):
            _credit_victory(tx, foe)
            if foe.fate == "struck" or foe.unearthly:  # a legend's hoard floats
                _take_valuables(tx, foe)
        if foe.fate == "struck" and not foe.unearthly:
            _risk_fever(tx, foe)
            powder = tx.state.ship.fits(Ware.POWDER, foe.store[Ware.POWDER])
            tx.stow({Ware.POWDER: powder})
            store = foe.store.plus({Ware.POWDER: -powder}) + _roll_cargo(tx, foe)
            taken.append(replace(foe, store=store))
    tx.update(scene=Spoils(tuple(taken)) if taken else None)


def _risk_fever(tx: CareerTransition, foe: Foe) -> None:
    crew, sick = tx.state.ship.crew, any(quirk.fever for quirk in foe.quirks)
    if sick and crew > 1 and tx.passes(odds(tx.state, "ship_fever")):
        tx.update_ship(crew=crew - 1)
        tx.log("ship-fever", name=foe.name_id, men=MEN_PER_UNIT)


def _credit_victory(tx: CareerTransition, foe: Foe) -> None:
    state, captured = tx.state, foe.fate == "struck"
    xp = foe.kind.xp + SEA.warship_xp * foe.trained
    tx.award_xp(foe.legend.xp if foe.legend else xp if captured else xp // 2)
    if captured or foe.trained:
        tx.credit("warship" if foe.trained else "prize")
    if foe.nation:
        tx.update(
            wronged=state.wronged | {foe.nation: state.wronged.get(foe.nation, 0) + 1},
            alarm=state.alarm | {state.zone: state.alarm.get(state.zone, 0) + 1},
        )
    if foe.calling is Calling.PIRATE:
        tx.update(rivals_beaten=(*state.rivals_beaten, foe.known_as))
        tx.log("rival-beaten", name=foe.known_as)
    hunter.record_victory(tx, foe)
    ledger.count_victory(tx, foe)


def _take_valuables(tx: CareerTransition, foe: Foe) -> None:
    state, chance, rich = tx.state, tx.chance, not foe.kind.shallow
    if foe.legend:
        found = roll_hoard(tx, foe.legend.gold, foe.legend.jewels)
    else:
        coin = dice.roll_between(chance, SEA.coin) * foe.kind.strength * (100 - foe.spoiled) // 100
        found = Store().plus({Ware.GOLD: coin})
        if tx.passes(odds(state, "find_jewels", a_rich_ship=rich)):
            found += Store({Ware.JEWELS: dice.roll_between(chance, SEA.jewels)})
        if tx.passes(odds(state, "find_item", a_rich_ship=rich)):
            found += roll_item(tx)
    found = found.plus({Ware.GOLD: foe.chest})
    tx.gain(found)
    tx.log("stripped", found=found.counts)
    if not foe.unearthly and tx.passes(odds(state, "find_specialist")):
        specialists.enrol(tx)


def _roll_cargo(tx: CareerTransition, foe: Foe) -> Store:
    if not foe.flees:
        return Store()
    if foe.cargo:
        return known_cargo(foe)
    laden = foe.kind.hold[0] * dice.roll_between(tx.chance, SEA.laden) * (100 - foe.spoiled)
    lots = (dice.roll_on_table(tx.chance, SEA.cargo) for _ in range(SEA.lots))
    return sum((Store().plus({ware: laden // 10_000 // SEA.lots}) for ware in lots), Store())


def known_cargo(foe: Foe) -> Store:
    """Return what is left of a cargo that can be seen before she is taken."""
    count = foe.kind.hold[0] * foe.laden * (100 - foe.spoiled) // 10_000
    return Store().plus({foe.cargo: count} if foe.cargo else {})


def expected_cargo(foe: Foe) -> int:
    """Return what the foe's cargo and coin fetch on average, after the damage so far."""
    price = sum(PORT.sells[ware] * share for ware, share in SEA.cargo.items()) / 100
    cargo = foe.kind.hold[0] * sum(SEA.laden) / 200 * price * foe.flees
    if foe.cargo:
        cargo = foe.kind.hold[0] * foe.laden / 100 * PORT.sells[foe.cargo]
    coin = sum(SEA.coin) / 2 * foe.kind.strength
    hoarded = sum(foe.legend.gold) / 2 if foe.legend else 0
    return round((cargo + coin) * (100 - foe.spoiled) / 100 + hoarded + foe.chest)


def captured_ship(state: State) -> Foe:
    """Return the captured ship that the player is dealing with."""
    return scene_of(state, Spoils).foes[0]


def why_not_send(state: State, ship: BaseShip) -> str:
    hands = prizes.crew_for(state, ship)
    few = hands and state.ship.crew <= hands
    return first_reason(
        (not state.nassau_open, "Nassau is closed, and nobody else buys ships."),
        (len(state.prizes) >= PORT.prizes, f"{PORT.prizes} prizes already wait in Nassau."),
        (few, f"She needs a prize crew of {hands * MEN_PER_UNIT} men, and you cannot spare them."),
        (True, flagship.why_not_handle(state, ship.rig)),
    )


def is_untouched(state: State) -> bool:
    """Return whether the captured ship is a merchant that can be ransomed or shown mercy."""
    scene = scene_of(state, Spoils)
    harmed = scene.robbed or scene.questioned
    return state.options.prize_crews and scene.foes[0].flees and not harmed


def _ransom_offer(state: State) -> Action:
    foe = captured_ship(state)
    barred = first_reason(
        (not is_untouched(state), "Her master pays only if he and his cargo are left alone."),
        (foe.master.dead, "Her master is dead."),
        (not prizes.ransom_percent(state, foe), "Her master will pay nothing."),
    )
    return Action("ransom", gold=0 if barred else -prizes.ransom(state, foe), barred=barred)


def _offers(state: State) -> Iterator[Action]:
    foe, ship, unsendable = (
        captured_ship(state),
        state.ship,
        why_not_send(state, captured_ship(state)),
    )
    yield Action("send", barred=unsendable)
    if state.haven:
        unmanned = not (state.haven_built and state.haven.pirates)
        barred = first_reason(
            (unmanned, "Nobody is at the haven to unload her."), (True, unsendable)
        )
        yield Action("send", "haven", barred=barred)
        if foe.store.held(MATERIALS) and foe.store.without(MATERIALS).freight:
            yield Action("send", "materials", barred=barred)
    yield Action("plunder")
    if state.options.prize_crews and foe.flees:
        yield _ransom_offer(state)
    yield Action("release")
    yield Action("command", barred=flagship.why_not_command(state, foe.rig))
    for ware in foe.store.held(FREIGHT):
        yield Action(
            "take", ware, barred=first_reason((not ship.room_for(ware), "The hold is full."))
        )
    if foe.yields and foe.crew and not scene_of(state, Spoils).pressed:
        yield Action(
            "press", barred=first_reason((ship.crew >= ship.berths, "Every berth is taken."))
        )
    if foe.store[Ware.PRISONERS]:
        yield Action("liberate")
    if foe.flees and not (foe.master.dead or scene_of(state, Spoils).questioned):
        yield Action("question")


def _replace_captured_ship(tx: CareerTransition, foe: Foe) -> None:
    tx.update_scene(foes=(foe, *scene_of(tx.state, Spoils).foes[1:]))


def _load(tx: CareerTransition, wares: Sequence[Ware]) -> None:
    foe, loaded = captured_ship(tx.state), Store()
    for ware in wares:
        left, taken = foe.store.split(ware, tx.state.ship.fits(ware, foe.store[ware]))
        tx.gain(taken)
        foe, loaded = replace(foe, store=left), loaded + taken
    _replace_captured_ship(tx, foe)
    if loaded:
        tx.log("loaded", cargo=loaded.counts)
        tx.update_scene(robbed=tx.state.options.prize_crews)


def _take(tx: CareerTransition, action: Action) -> None:
    _load(tx, [Ware(action.what)])


def _plunder(tx: CareerTransition, _: Action) -> None:
    """Load cargo, dearest first, and release the ship. With Nassau closed, load only materials."""
    _load(tx, GOODS if tx.state.nassau_open else MATERIALS)
    _give_back(tx)


def _ransom(tx: CareerTransition, action: Action) -> None:
    tx.log("ransomed", name=captured_ship(tx.state).name_id, gold=-action.gold)
    _next_ship(tx)


def _release(tx: CareerTransition, _: Action) -> None:
    """Let her go. If she is untouched, her nation forgives it, and her master talks."""
    state, foe = tx.state, captured_ship(tx.state)
    if foe.nation and is_untouched(state):
        wronged = max(0, state.wronged.get(foe.nation, 0) - VARIETY.prizes.forgiven)
        tx.update(wronged=state.wronged | {foe.nation: wronged})
        tx.log("spared", name=foe.name_id, nation=foe.nation)
        passages.hear_of(tx, "convoy")
    _give_back(tx)


def _give_back(tx: CareerTransition) -> None:
    tx.log("released", name=captured_ship(tx.state).name_id)
    _next_ship(tx)


def _send(tx: CareerTransition, action: Action) -> None:
    foe = captured_ship(tx.state)
    store = foe.store
    if action.what:
        left = MATERIALS if action.what == "materials" else FREIGHT
        tx.stock_haven(store.only(left).wares)
        tx.log("unloaded", name=foe.name_id, cargo=store.only(left).counts)
        store = store.without(left)
    _send_in(tx, flagship.as_prize(foe, store))
    _next_ship(tx)


def _send_in(tx: CareerTransition, prize: Prize) -> None:
    hands = prizes.crew_for(tx.state, prize)
    tx.update_ship(crew=tx.state.ship.crew - hands)
    tx.update(prizes=(*tx.state.prizes, replace(prize, hands=hands)))
    tx.log("sent-in", name=prize.name_id, rig=prize.rig)


def _command(tx: CareerTransition, _: Action) -> None:
    foe = captured_ship(tx.state)
    old = flagship.change_flagship(tx, flagship.as_prize(foe, foe.store))
    if not why_not_send(tx.state, old):
        _send_in(tx, old)
    _next_ship(tx)


def _next_ship(tx: CareerTransition) -> None:
    rest = scene_of(tx.state, Spoils).foes[1:]
    tx.update(scene=Spoils(rest) if rest else None)


def _press(tx: CareerTransition, _: Action) -> None:
    foe, ship = captured_ship(tx.state), tx.state.ship
    units = prizes.pressable(tx.state, foe)
    tx.update_scene(pressed=tx.state.options.prize_crews)
    tx.update_ship(crew=ship.crew + units)
    _replace_captured_ship(tx, replace(foe, crew=foe.crew - units))
    tx.log("pressed", men=units * MEN_PER_UNIT)


def _liberate(tx: CareerTransition, _: Action) -> None:
    foe = captured_ship(tx.state)
    _replace_captured_ship(tx, replace(foe, store=foe.store.without([Ware.PRISONERS])))
    set_free(tx, foe.store[Ware.PRISONERS])


def set_free(tx: CareerTransition, prisoners: int) -> None:
    tx.log("freed", xp=prisoners * CAPTAIN.xp["prisoner"])
    tx.award_xp(prisoners * CAPTAIN.xp["prisoner"])


def _question(tx: CareerTransition, _: Action) -> None:
    """Question the captured captain, which his nation counts as another ship taken."""
    state, nation = tx.state, captured_ship(tx.state).nation
    assert nation
    tx.update_scene(questioned=True)
    tx.update(wronged=state.wronged | {nation: state.wronged.get(nation, 0) + 1})
    tx.credit("cruelty")
    if tx.passes(odds(state, "question")):
        news.hear_nearby_news(tx, nation)
    else:
        tx.log("kept-silent")


ACTIONS = ActionGroup(
    _offers,
    {
        "send": _send, "plunder": _plunder, "release": _release, "command": _command,
        "take": _take, "press": _press, "liberate": _liberate, "question": _question,
        "ransom": _ransom,
    },
)  # fmt: skip
