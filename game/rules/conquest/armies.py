"""Implements marching, attacking and occupying land."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.conquest import battles, endings, forts
from game.rules.conquest.actions import WITH_GOLD, LandAction, LandVerb
from game.rules.conquest.events import Fell, Fought, Marched, NamedHarbour, Took
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Detachment, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval.transition import with_item


def proposals(state: State) -> Iterator[LandAction]:
    """Yield the marches and attacks that may be legal, for `choices` to check."""
    lands, seat = state.waters.lands, state.turn.seat
    for origin in state.held(seat):
        spare, place = state.spare(origin), lands[origin].place
        for to in lands[origin].borders if spare else ():
            if state.is_enemy(seat, to):
                fewer = map(str, range(1, min(battles.ATTACK_DICE, spare)))
                yield from (
                    LandAction(LandVerb.ATTACK, place, lands[to].place, None, n)
                    for n in ("", *fewer)
                )
            else:
                yield LandAction(LandVerb.MARCH, place, lands[to].place)
                if state.holdings[origin].gold:
                    yield LandAction(LandVerb.MARCH, place, lands[to].place, None, WITH_GOLD)


def why_none_spare(state: State, land: int) -> str | None:
    holding = state.holdings[land]
    if holding.holder != state.turn.seat or not holding.armies:
        return f"you have no army in {state.name(land)}"
    if holding.spent == holding.armies:
        return f"the armies in {state.name(land)} can do no more this turn"
    return None if state.spare(land) else "one army must stay at home"


def why_no_entry(state: State, land: int) -> str | None:
    """Return why the seat to act cannot enter `land` unopposed, or None if it can."""
    if state.is_open(state.turn.seat, land):
        return None
    whose = "is defended" if state.is_enemy(state.turn.seat, land) else "is your partner's"
    return _why_protected(state, land) or f"{state.name(land)} {whose}"


def why_no_enemy(state: State, land: int) -> str | None:
    """Return why the seat to act may not attack or fire on `land`, or None if it may."""
    if state.is_enemy(state.turn.seat, land):
        return None
    return _why_protected(state, land) or f"there is no enemy in {state.name(land)}"


def _why_protected(state: State, land: int) -> str | None:
    holder = state.holders[land]
    if holder is None or not state.truce(state.turn.seat, holder):
        return None
    return f"your truce with {NUMBERS.seats[holder]} protects {state.name(land)}"


def _why_no_crossing(state: State, action: LandAction) -> str | None:
    origin, to = action.land.number, action.to.number
    if to not in state.waters.lands[origin].borders:
        return f"{state.name(origin)} has no border with {state.name(to)}"
    return why_none_spare(state, origin)


def why_not_march(state: State, action: LandAction) -> str | None:
    if action.detail not in ("", WITH_GOLD):
        return f'armies can take only "{WITH_GOLD}" with them'
    if action.detail and not state.holdings[action.land.number].gold:
        return f"there is no gold in {state.name(action.land.number)}"
    return _why_no_crossing(state, action) or why_no_entry(state, action.to.number)


def why_not_attack(state: State, action: LandAction) -> str | None:
    if cause := why_no_enemy(state, action.to.number):
        return cause
    dice = min(battles.ATTACK_DICE, state.spare(action.land.number))
    if cause := _why_no_crossing(state, action):
        return cause
    if action.detail and action.detail not in map(str, range(1, dice)):
        return f"give a number only to roll fewer dice than {dice}"
    return None


def march(tx: ConquestTransition, action: LandAction) -> None:
    origin, to = action.land.number, action.to.number
    detachment = Detachment(origin, to, tx.state.spare(origin), gold=bool(action.detail))
    tx.update_campaign(detachment=detachment)


def cross(tx: ConquestTransition, origin: int, to: int, armies: int, *, with_gold: bool) -> None:
    gold = tx.state.holdings[origin].gold * with_gold
    tx.station(origin, -armies)
    tx.pay(origin, -gold)
    tx.emit(Marched(tx.seat, to, origin, armies, gold))
    occupy(tx, to, armies)
    tx.pay(to, gold)


def attack(tx: ConquestTransition, action: LandAction) -> None:
    """Roll one attack. If it takes the land, at least one army for each die must advance."""
    origin, to = action.land.number, action.to.number
    dice = int(action.detail or min(battles.ATTACK_DICE, tx.state.spare(origin)))
    tx.station(origin, -fight(tx, to, dice, origin=origin))
    if not tx.state.holdings[to].defenders:
        tx.update_campaign(detachment=Detachment(origin, to, tx.state.spare(origin), least=dice))


def fight(
    tx: ConquestTransition,
    land: int,
    dice: int,
    origin: int | None = None,
    ships: tuple[int, ...] = (),
) -> int:
    """Roll one round of a battle, remove the defender's losses, and return the attacker's."""
    holding, seat = tx.state.holdings[land], tx.seat
    foe, fort = holding.seat, None if holding.armies else holding.fort
    ours, theirs = (
        tuple(sorted((tx.chance.die() for _ in range(count)), reverse=True))
        for count in (dice, battles.defence_dice(holding.armies, holding.walls))
    )
    lost, killed = battles.losses(ours, theirs)
    tx.emit(Fought(seat, land, foe, ours, theirs, (lost, killed), bool(fort), origin, ships))
    if not fort:
        tx.station(land, -killed)
    elif killed:
        left = sorted(forts.expendable(fort)[::-1][: 2 * (fort.units - killed)])
        tx.update_holding(land, fort=replace(fort, standing=tuple(left)))
    if holding.fort and endings.has_no_forces(tx.state, foe or 0):  # it gives in with the last army
        tx.update_holding(land, fort=replace(holding.fort, standing=()))
    _note_invader(tx, land)
    if not tx.state.holdings[land].defenders:
        tx.emit(Fell(seat, land, foe))
        if land in tx.state.waters.territories:
            tx.update_campaign(conquered=True)
    return lost


def occupy(tx: ConquestTransition, land: int, armies: int) -> None:
    """Move armies into a land, where they can do no more this turn, and take it if it is new."""
    before, seat = tx.state.holdings[land], tx.seat
    tx.update_holding(land, seat=seat)
    tx.station(land, armies, spent=True)
    _note_invader(tx, land)
    if before.holder == seat:
        return
    state = tx.state
    coin = NUMBERS.first_in * (before.seat is None and not state.is_wild(land))
    tx.emit(Took(seat, land, coin, before.gold))
    restore_home_harbour(tx)
    harbour = tx.state.harbour(seat)
    tx.pay(land if harbour is None else harbour, coin)
    if before.seat is not None and before.seat != seat and state.homes[before.seat] == land:
        tx.update(ashore=with_item(tx.state.ashore, before.seat, ()))  # lost with their harbour


def restore_home_harbour(tx: ConquestTransition) -> None:
    """Make the seat's home its harbour again, if it has been won back."""
    home = tx.state.capitals[tx.seat]
    if tx.state.holders[home] == tx.seat and tx.state.homes[tx.seat] != home:
        name_harbour(tx, home)


def name_harbour(tx: ConquestTransition, land: int) -> None:
    """Move the seat's harbour to `land`. Waiting crew come too, unless the old one was lost."""
    state, seat = tx.state, tx.seat
    crew = () if state.harbour(seat) is None else state.ashore[seat]
    tx.update(homes=with_item(state.homes, seat, land), ashore=with_item(state.ashore, seat, crew))
    tx.emit(NamedHarbour(seat, land))


def _note_invader(tx: ConquestTransition, land: int) -> None:
    invaders = tx.state.holdings[land].invaders
    if tx.seat not in invaders:
        tx.update_holding(land, invaders=tuple(sorted([*invaders, tx.seat])))
