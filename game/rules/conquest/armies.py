"""Marching, attacking, and taking ground."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.conquest import battles, endings, forts
from game.rules.conquest.decrees import WITH_GOLD, Decree, Deed
from game.rules.conquest.events import Fell, Fought, Marched, NamedHarbour, Took
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Chronicle, Detachment, State
from game.rules.naval.scribe import with_item


def proposals(state: State) -> Iterator[Decree]:
    lands, seat = state.waters.lands, state.turn.seat
    for origin in state.held(seat):
        spare, place = state.spare(origin), lands[origin].place
        for to in lands[origin].borders if spare else ():
            if state.is_enemy(seat, to):
                fewer = map(str, range(1, min(battles.ATTACK_DICE, spare)))
                yield from (
                    Decree(Deed.ATTACK, place, lands[to].place, None, n) for n in ("", *fewer)
                )
            else:
                yield Decree(Deed.MARCH, place, lands[to].place)
                if state.holdings[origin].gold:
                    yield Decree(Deed.MARCH, place, lands[to].place, None, WITH_GOLD)


def why_none_spare(state: State, land: int) -> str | None:
    holding = state.holdings[land]
    if holding.holder != state.turn.seat or not holding.armies:
        return f"you have no army in {state.name(land)}"
    if holding.spent == holding.armies:
        return f"the armies in {state.name(land)} can do no more this turn"
    return None if state.spare(land) else "one army must stay at home"


def why_no_entry(state: State, land: int) -> str | None:
    """Without a fight."""
    holder = state.holders[land]
    if holder is None or holder == state.turn.seat:
        return None
    whose = "is defended" if state.is_enemy(state.turn.seat, land) else "is your partner's"
    return f"{state.name(land)} {whose}"


def _why_no_crossing(state: State, decree: Decree) -> str | None:
    origin, to = decree.land.number, decree.to.number
    if to not in state.waters.lands[origin].borders:
        return f"{state.name(origin)} has no border with {state.name(to)}"
    return why_none_spare(state, origin)


def why_not_march(state: State, decree: Decree) -> str | None:
    if decree.detail not in ("", WITH_GOLD):
        return f'armies can take only "{WITH_GOLD}" with them'
    if decree.detail and not state.holdings[decree.land.number].gold:
        return f"there is no gold in {state.name(decree.land.number)}"
    return _why_no_crossing(state, decree) or why_no_entry(state, decree.to.number)


def why_not_attack(state: State, decree: Decree) -> str | None:
    if not state.is_enemy(state.turn.seat, decree.to.number):
        return f"there is no enemy in {state.name(decree.to.number)}"
    dice = min(battles.ATTACK_DICE, state.spare(decree.land.number))
    if cause := _why_no_crossing(state, decree):
        return cause
    if decree.detail and decree.detail not in map(str, range(1, dice)):
        return f"give a number only to roll fewer dice than {dice}"
    return None


def march(log: Chronicle, decree: Decree) -> None:
    origin, to = decree.land.number, decree.to.number
    going = Detachment(origin, to, log.sea.spare(origin), gold=bool(decree.detail))
    log.change_campaign(detachment=going)


def cross(log: Chronicle, origin: int, to: int, armies: int, *, with_gold: bool) -> None:
    gold = log.sea.holdings[origin].gold * with_gold
    log.station(origin, -armies)
    log.pay(origin, -gold)
    log.tell(Marched(log.seat, to, origin, armies, gold))
    occupy(log, to, armies)
    log.pay(to, gold)


def attack(log: Chronicle, decree: Decree) -> None:
    """One roll. A conqueror advances at least as many armies as he rolled dice."""
    origin, to = decree.land.number, decree.to.number
    dice = int(decree.detail or min(battles.ATTACK_DICE, log.sea.spare(origin)))
    log.station(origin, -fight(log, to, dice, origin=origin))
    if log.sea.holders[to] is None:
        log.change_campaign(detachment=Detachment(origin, to, log.sea.spare(origin), least=dice))


def fight(
    log: Chronicle, land: int, dice: int, origin: int | None = None, ships: tuple[int, ...] = ()
) -> int:
    """Takes the defender's losses, and returns the attacker's."""
    holding, seat = log.sea.holdings[land], log.seat
    foe, fort = holding.seat, None if holding.armies else holding.fort
    assert foe is not None
    ours, theirs = (
        tuple(sorted((log.chance.die() for _ in range(count)), reverse=True))
        for count in (dice, battles.defence_dice(holding.armies, holding.walls))
    )
    lost, killed = battles.losses(ours, theirs)
    log.tell(Fought(seat, land, foe, ours, theirs, (lost, killed), bool(fort), origin, ships))
    if not fort:
        log.station(land, -killed)
    elif killed:
        left = sorted(forts.expendable(fort)[::-1][: 2 * (fort.units - killed)])
        log.change_holding(land, fort=replace(fort, standing=tuple(left)))
    if holding.fort and endings.is_spent(log.sea, foe):  # it gives in with its faction's last army
        log.change_holding(land, fort=replace(holding.fort, standing=()))
    _invade(log, land)
    if log.sea.holders[land] is None:
        log.tell(Fell(seat, land, foe))
        if land in log.sea.waters.territories:
            log.change_campaign(conquered=True)
    return lost


def occupy(log: Chronicle, land: int, armies: int) -> None:
    """They have crossed their border for this turn."""
    before, seat = log.sea.holdings[land], log.seat
    log.change_holding(land, seat=seat)
    log.station(land, armies, spent=True)
    _invade(log, land)
    if before.holder == seat:
        return
    state = log.sea
    coin = NUMBERS.first_in * (before.seat is None and not state.is_wild(land))
    log.tell(Took(seat, land, coin, before.gold))
    come_home(log)
    harbour = log.sea.harbour(seat)
    log.pay(land if harbour is None else harbour, coin)
    if before.seat is not None and before.seat != seat and state.homes[before.seat] == land:
        log.change(ashore=with_item(log.sea.ashore, before.seat, ()))  # lost with their harbour


def come_home(log: Chronicle) -> None:
    """A home that is won back is the harbour again."""
    home = log.sea.capitals[log.seat]
    if log.sea.holders[home] == log.seat and log.sea.homes[log.seat] != home:
        name_harbour(log, home)


def name_harbour(log: Chronicle, land: int) -> None:
    """Waiting crew move with it, unless the old one was lost."""
    state, seat = log.sea, log.seat
    crew = () if state.harbour(seat) is None else state.ashore[seat]
    log.change(homes=with_item(state.homes, seat, land), ashore=with_item(state.ashore, seat, crew))
    log.tell(NamedHarbour(seat, land))


def _invade(log: Chronicle, land: int) -> None:
    invaders = log.sea.holdings[land].invaders
    if log.seat not in invaders:
        log.change_holding(land, invaders=tuple(sorted([*invaders, log.seat])))
