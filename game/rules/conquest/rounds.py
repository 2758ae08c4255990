"""Runs the choice of homes, the muster, and the turns and rounds."""

from game.rules.conquest import armies, blockades, cards, deal, endings, truces
from game.rules.conquest.actions import LandAction
from game.rules.conquest.events import (
    Blockaded,
    Claimed,
    Counted,
    Mustered,
    Restocked,
    Scored,
    Settled,
    Taxed,
)
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Campaign, Ending, Phase, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval import orders, treasure
from game.rules.naval.events import RoundBegan, TurnEnded
from game.rules.naval.sea import Turn
from game.rules.naval.transition import with_item


def why_not_home(state: State, action: LandAction) -> str | None:
    number = action.land.number
    land = state.waters.lands[number]
    if land.continent is None:
        return f"{land.name} is an outpost, and a home must be a territory"
    if not land.beaches:
        return f"{land.name} has no coast"
    return f"{land.name} is another faction's home" if number in state.capitals else None


def set_home(tx: ConquestTransition, seat: int, land: int) -> None:
    state = tx.state
    tx.update(capitals=(*state.capitals, land), homes=with_item(state.homes, seat, land))
    tx.update_holding(land, seat=seat, invaders=(seat,))


def choose_home(tx: ConquestTransition, action: LandAction) -> None:
    land, seat = action.land.number, tx.seat
    set_home(tx, seat, land)
    tx.station(land, 1)
    tx.emit(Settled(seat, land))
    if seat + 1 < tx.state.options.players:
        tx.update(turn=Turn(seat + 1))
    else:
        if tx.state.waters.options.dealt:
            deal.deal(tx)
        stock(tx, NUMBERS.pile)
        _muster(tx, 0)


def _muster(tx: ConquestTransition, seat: int) -> None:
    tx.update(phase=Phase.MUSTER, turn=Turn(seat), campaign=Campaign())
    tx.pay(tx.state.homes[seat], tx.state.waters.options.points)


def finish_muster(tx: ConquestTransition, _: LandAction) -> None:
    """End the seat's muster, discarding its unspent points, and go on to the next."""
    seat, players = tx.seat, tx.state.options.players
    tx.emit(Mustered(seat, tx.state.gold(seat)))
    tx.update_holding(tx.state.homes[seat], gold=0, spent=0)
    if seat + 1 < players:
        _muster(tx, seat + 1)
    else:
        deal.take_stations(tx)
        first = tx.dice_off(range(players))
        deal.give_head_starts(tx, first)
        begin(tx, first)


def begin(tx: ConquestTransition, first: int) -> None:
    tx.update(first=first, round=1)
    tx.emit(RoundBegan(1))
    _begin_turn(tx, first)


def income(state: State, seat: int) -> int:
    if not state.waters.options.tax:
        return 0
    tax = NUMBERS.income + state.territories(seat) // NUMBERS.territories_a_gold
    return tax + island_tax(state, seat)


def island_tax(state: State, seat: int) -> int:
    """Return what the seat's harbour pays, in a dealt game, for being on a wild island."""
    harbour = state.harbour(seat) if state.waters.options.dealt else None
    island = harbour is not None and harbour in state.capitals and state.waters.lands[harbour].wild
    return NUMBERS.deal.island_tax * island


def coasts_held(state: State, seat: int) -> list[int]:
    return [land for land in state.held(seat) if state.waters.lands[land].beaches]


def needs_harbour(state: State) -> bool:
    seat = state.turn.seat
    harbourless = state.phase is Phase.BUYING and state.harbour(seat) is None
    return harbourless and bool(coasts_held(state, seat))


def why_not_harbour(state: State, action: LandAction) -> str | None:
    held = action.land.number in coasts_held(state, state.turn.seat)
    return None if held else "a harbour must be a coast that you hold"


def collect_income(tx: ConquestTransition) -> None:
    harbour, gold = tx.state.harbour(tx.seat), income(tx.state, tx.seat)
    if not gold or harbour is None:
        return
    if blockade := blockades.of(tx.state, tx.seat):
        theirs = tx.state.harbour(blockade.by)
        if theirs is not None:
            tx.pay(theirs, gold)
        tx.emit(Blockaded(blockade.by, harbour, tx.seat, blockade.ships, gold, theirs is not None))
    else:
        tx.pay(harbour, gold)
        tx.emit(Taxed(tx.seat, harbour, gold))


def _begin_turn(tx: ConquestTransition, seat: int) -> None:
    orders.begin_turn(tx, seat)
    armies.restore_home_harbour(tx)  # a partner may have mended its fort
    state = tx.state
    levies = (n for n in state.continents(seat) for _ in range(state.waters.continents[n].bonus))
    campaign = Campaign(tuple(levies), must_trade=len(state.hands[seat]) >= NUMBERS.full_hand)
    tx.update(phase=Phase.BUYING, campaign=campaign)
    collect_income(tx)


def end_turn(tx: ConquestTransition) -> None:
    seat = tx.seat
    tx.emit(TurnEnded(seat, early=True))
    for land in tx.state.held(seat):
        tx.update_holding(land, spent=0)
    if seat not in tx.state.beaten:
        _finish_turn(tx)
    while not tx.state.ending:
        seat = (seat + 1) % tx.state.options.players
        if seat == tx.state.first:
            _end_round(tx)
        if seat == tx.state.claimant and not tx.state.ending:
            endings.end(tx, Ending.SUPREMACY)
        elif seat not in tx.state.beaten and not tx.state.ending:
            _begin_turn(tx, seat)
            return


def _finish_turn(tx: ConquestTransition) -> None:
    """Draw an earned card, count a turn with no coast, and note a claim to the crown."""
    state, seat = tx.state, tx.seat
    if state.campaign.conquered:
        cards.draw(tx)
    safe = state.waters.options.fight_on or coasts_held(state, seat)
    adrift = 0 if safe else state.adrift[seat] + 1
    tx.update(adrift=with_item(state.adrift, seat, adrift))
    if adrift >= NUMBERS.turns_adrift:
        endings.eliminate(tx, seat, None)
        endings.check_eliminations(tx)
    elif state.claimant is None and endings.is_supreme(state, seat):
        tx.update(claimant=seat)
        tx.emit(Claimed(seat))
        truces.end_all(tx, seat)


def _end_round(tx: ConquestTransition) -> None:
    treasure.share_out(tx)
    stock(tx, 1)
    state, seats = tx.state, range(tx.state.options.players)
    ships = tuple(len(state.fleet(seat)) for seat in seats)
    tx.emit(Counted(tuple(map(state.territories, seats)), tuple(map(state.armies, seats)), ships))
    scorings = state.waters.options.scorings
    if state.round in scorings:
        gains = tuple(endings.crown_score(state, seat) for seat in seats)
        tx.update(points=tuple(map(sum, zip(state.points, gains, strict=True))))
        tx.emit(Scored(gains))
    if state.round in scorings[-1:]:
        endings.end(tx, Ending.CROWN)
    else:
        truces.expire(tx)
        tx.update(round=state.round + 1)
        tx.emit(RoundBegan(state.round + 1))


def stock(tx: ConquestTransition, each: int) -> None:
    """Add up to `each` coins or special treasures to every wild island's pile."""
    state, coins, lands = tx.state, [], []
    piles, treasures = list(state.piles), state.hidden_treasures
    for land in filter(state.is_wild, range(len(piles))):
        for _ in range(min(each, NUMBERS.pile - piles[land])):
            piles[land] += 1
            lands.append(land)
            if treasures < len(state.unfound) and tx.chance.pick([NUMBERS.treasure_one_in - 1, 1]):
                treasures += 1
            else:
                coins.append(tx.chance.choice(NUMBERS.coins))
    chest = tuple(sorted([*state.chest, *coins]))
    tx.update(piles=tuple(piles), chest=chest, hidden_treasures=treasures)
    if lands:
        tx.emit(Restocked(tuple(lands), sum(coins)))
