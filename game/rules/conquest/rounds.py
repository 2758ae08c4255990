"""The course of a game: homes, the muster, and turns and rounds."""

from game.rules.conquest import armies, cards, endings
from game.rules.conquest.decrees import Decree
from game.rules.conquest.events import (
    Claimed,
    Counted,
    Mustered,
    Restocked,
    Scored,
    Settled,
    Taxed,
)
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Campaign, Chronicle, Ending, Phase, State
from game.rules.naval import orders, treasure
from game.rules.naval.events import RoundBegan, TurnEnded
from game.rules.naval.scribe import with_item
from game.rules.naval.sea import Turn


def why_not_home(state: State, decree: Decree) -> str | None:
    number = decree.land.number
    land = state.waters.lands[number]
    if land.continent is None:
        return f"{land.name} is an outpost, and a home must be a territory"
    if not land.beaches:
        return f"{land.name} has no coast"
    return f"{land.name} is another faction's home" if number in state.capitals else None


def found(log: Chronicle, seat: int, land: int) -> None:
    state = log.sea
    log.change(capitals=(*state.capitals, land), homes=with_item(state.homes, seat, land))
    log.change_holding(land, seat=seat, invaders=(seat,))


def settle(log: Chronicle, decree: Decree) -> None:
    land, seat = decree.land.number, log.seat
    found(log, seat, land)
    log.station(land, 1)
    log.tell(Settled(seat, land))
    if seat + 1 < log.sea.options.players:
        log.change(turn=Turn(seat + 1))
    else:
        stock(log, NUMBERS.pile)
        _muster(log, 0)


def _muster(log: Chronicle, seat: int) -> None:
    log.change(phase=Phase.MUSTER, turn=Turn(seat), campaign=Campaign())
    log.pay(log.sea.homes[seat], log.sea.waters.options.points)


def finish_muster(log: Chronicle, _: Decree) -> None:
    """Points that are not spent are lost."""
    seat, players = log.seat, log.sea.options.players
    log.tell(Mustered(seat, log.sea.gold(seat)))
    log.change_holding(log.sea.homes[seat], gold=0, spent=0)
    if seat + 1 < players:
        _muster(log, seat + 1)
    else:
        begin(log, log.dice_off(range(players)))


def begin(log: Chronicle, first: int) -> None:
    log.change(first=first, round=1)
    log.tell(RoundBegan(1))
    _begin_turn(log, first)


def income(state: State, seat: int) -> int:
    return NUMBERS.income + state.territories(seat) // NUMBERS.territories_a_gold


def coasts_held(state: State, seat: int) -> list[int]:
    return [land for land in state.held(seat) if state.waters.lands[land].beaches]


def needs_harbour(state: State) -> bool:
    seat = state.turn.seat
    harbourless = state.phase is Phase.BUYING and state.harbour(seat) is None
    return harbourless and bool(coasts_held(state, seat))


def why_not_harbour(state: State, decree: Decree) -> str | None:
    held = decree.land.number in coasts_held(state, state.turn.seat)
    return None if held else "a harbour must be a coast that you hold"


def tax(log: Chronicle) -> None:
    if (harbour := log.sea.harbour(log.seat)) is not None:
        gold = income(log.sea, log.seat)
        log.pay(harbour, gold)
        log.tell(Taxed(log.seat, harbour, gold))


def _begin_turn(log: Chronicle, seat: int) -> None:
    orders.begin_turn(log, seat)
    armies.come_home(log)  # a partner may have mended its fort
    state = log.sea
    levies = (n for n in state.continents(seat) for _ in range(state.waters.continents[n].bonus))
    campaign = Campaign(tuple(levies), must_trade=len(state.hands[seat]) >= NUMBERS.full_hand)
    log.change(phase=Phase.BUYING, campaign=campaign)
    tax(log)


def end_turn(log: Chronicle) -> None:
    seat = log.seat
    log.tell(TurnEnded(seat, early=True))
    for land in log.sea.held(seat):
        log.change_holding(land, spent=0)
    if seat not in log.sea.beaten:
        _close_accounts(log)
    while not log.sea.ending:
        seat = (seat + 1) % log.sea.options.players
        if seat == log.sea.first:
            _end_round(log)
        if seat == log.sea.claimant and not log.sea.ending:
            endings.end(log, Ending.SUPREMACY)
        elif seat not in log.sea.beaten and not log.sea.ending:
            _begin_turn(log, seat)
            return


def _close_accounts(log: Chronicle) -> None:
    state, seat = log.sea, log.seat
    if state.campaign.conquered:
        cards.draw(log)
    adrift = 0 if coasts_held(state, seat) else state.adrift[seat] + 1
    log.change(adrift=with_item(state.adrift, seat, adrift))
    if adrift >= NUMBERS.turns_adrift:
        endings.beat(log, seat, None)
        endings.reckon(log)
    elif state.claimant is None and endings.is_supreme(state, seat):
        log.change(claimant=seat)
        log.tell(Claimed(seat))


def _end_round(log: Chronicle) -> None:
    treasure.share_out(log)
    stock(log, 1)
    state, seats = log.sea, range(log.sea.options.players)
    ships = tuple(len(state.fleet(seat)) for seat in seats)
    log.tell(Counted(tuple(map(state.territories, seats)), tuple(map(state.armies, seats)), ships))
    scorings = state.waters.options.scorings
    if state.round in scorings:
        gains = tuple(endings.worth(state, seat) for seat in seats)
        log.change(points=tuple(map(sum, zip(state.points, gains, strict=True))))
        log.tell(Scored(gains))
    if state.round in scorings[-1:]:
        endings.end(log, Ending.CROWN)
    else:
        log.change(round=state.round + 1)
        log.tell(RoundBegan(state.round + 1))


def stock(log: Chronicle, each: int) -> None:
    """Each wild island gains up to that many. They join the one chest, as no pile is settled."""
    state, coins, lands = log.sea, [], []
    piles, treasures = list(state.piles), state.hidden_treasures
    for land in filter(state.is_wild, range(len(piles))):
        for _ in range(min(each, NUMBERS.pile - piles[land])):
            piles[land] += 1
            lands.append(land)
            if treasures < len(state.unfound) and log.chance.pick([NUMBERS.treasure_one_in - 1, 1]):
                treasures += 1
            else:
                coins.append(log.chance.choice(NUMBERS.coins))
    chest = tuple(sorted([*state.chest, *coins]))
    log.change(piles=tuple(piles), chest=chest, hidden_treasures=treasures)
    if lands:
        log.tell(Restocked(tuple(lands), sum(coins)))
