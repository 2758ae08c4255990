"""Implements territory cards and the placing of free armies, and keeps hands secret."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.events import EarnedCard, Levied, SawCards, Traded
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.regions import WILD_CARD
from game.rules.conquest.state import HIDDEN, WILD, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.conquest.world import World
from game.rules.naval import face_down
from game.rules.naval.transition import with_item, without


class Arm(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"


def deck(world: World) -> tuple[int, ...]:
    return (*[WILD] * NUMBERS.wild_cards, *world.territories)


def arm(card: int) -> Arm | None:
    """Return the arm on a card, or None for a wild one. Territories take the arms in turn."""
    return None if card == WILD else [*Arm][card % len(Arm)]


def is_set(cards: Sequence[int]) -> bool:
    return WILD in cards or len({arm(card) for card in cards}) != 2


def notation(state: State, cards: Sequence[int]) -> str:
    return " ".join(WILD_CARD if c == WILD else state.waters.lands[c].place.slug for c in cards)


def sets(state: State) -> dict[str, tuple[int, ...]]:
    """Return the sets in the hand of the seat to act, keyed by their notation."""
    threes = combinations(state.hands[state.turn.seat], 3)
    return {notation(state, three): three for three in threes if is_set(three)}


def set_worth(state: State) -> int:
    return NUMBERS.sets[min(state.sets_traded, len(NUMBERS.sets) - 1)]


def bonus_territory(state: State, cards: Sequence[int]) -> int | None:
    """Return the held territory that trading those cards would bring armies to, or None."""
    own = (card for card in cards if card != WILD and state.holders[card] == state.turn.seat)
    return None if state.campaign.card_paid else next(own, None)


def trades(state: State) -> Iterator[LandAction]:
    return (LandAction(LandVerb.TRADE, detail=three) for three in sets(state))


def must_trade(state: State) -> bool:
    return state.campaign.must_trade and state.turn.seat in state.holders


def why_not_trade(state: State, action: LandAction) -> str | None:
    if action.detail not in (found := sets(state)):
        return f"your sets are: {', '.join(found)}" if found else "you have no set of cards"
    return None if state.turn.seat in state.holders else "you hold no land to put armies in"


def trade(tx: ConquestTransition, action: LandAction) -> None:
    state, seat = tx.state, tx.seat
    three, hand, worth = sets(state)[action.detail], state.hands[seat], set_worth(state)
    for card in three:
        hand = without(hand, card)
    tx.update(
        hands=with_item(state.hands, seat, hand),
        discards=tuple(sorted(state.discards + three)),
        sets_traded=state.sets_traded + 1,
    )
    tx.update_campaign(
        levies=(*state.campaign.levies, *[None] * worth),
        must_trade=state.campaign.must_trade and len(hand) >= NUMBERS.full_hand,
    )
    tx.emit(Traded(seat, three, worth))
    if (land := bonus_territory(state, three)) is not None:
        tx.update_campaign(card_paid=True)
        tx.station(land, NUMBERS.card_of_own_land)
        tx.emit(Levied(seat, land, NUMBERS.card_of_own_land))


def placeable(state: State, land: int) -> int:
    """Return how many of the free armies could be placed in that land."""
    suits = (None, state.waters.lands[land].continent)
    held = state.holders[land] == state.turn.seat
    return held * sum(levy in suits for levy in state.campaign.levies)


def why_not_place(state: State, action: LandAction) -> str | None:
    land = action.land.number
    if state.holders[land] != state.turn.seat:
        return f"you do not hold {state.name(land)}"
    return None if placeable(state, land) else "a continent's armies must be placed in it"


def place(tx: ConquestTransition, action: LandAction) -> None:
    """Place one free army, using those of the land's own continent first."""
    land, levies = action.land.number, tx.state.campaign.levies
    continent = tx.state.waters.lands[land].continent
    tx.update_campaign(levies=without(levies, continent if continent in levies else None))
    tx.station(land, 1)
    tx.emit(Levied(tx.seat, land, 1))


def draw(tx: ConquestTransition) -> None:
    if not tx.state.deck:
        tx.update(deck=tx.state.discards, discards=())
    if tx.state.deck:
        card = tx.chance.choice(tx.state.deck)
        tx.update(deck=without(tx.state.deck, card))
        tx.emit(EarnedCard(tx.seat))
        _take(tx, (card,))


def surrender(tx: ConquestTransition, seat: int, *, won: bool) -> None:
    """Give a beaten faction's cards to the seat to act if it `won` them, or else to the deck."""
    hand = tx.state.hands[seat]
    tx.update(hands=with_item(tx.state.hands, seat, ()))
    if not won:
        tx.update(deck=tuple(sorted(tx.state.deck + hand)))
    elif hand:
        _take(tx, hand)
        tx.update_campaign(must_trade=len(tx.state.hands[tx.seat]) > NUMBERS.full_hand)


def _take(tx: ConquestTransition, cards: tuple[int, ...]) -> None:
    hands, seat = tx.state.hands, tx.seat
    tx.update(hands=with_item(hands, seat, tuple(sorted(hands[seat] + cards))))
    tx.emit(SawCards(seat, cards, audience=(seat,)))


def view(state: State, seat: int | None) -> State:
    """Return the state as `seat` sees it, with others' coins and cards hidden."""
    others = [hand for number, hand in enumerate(state.hands) if number != seat]
    hands = (hand if n == seat else (HIDDEN,) * len(hand) for n, hand in enumerate(state.hands))
    unseen = tuple(sorted(sum(others, state.deck)))
    return replace(face_down.view(state, seat), hands=tuple(hands), deck=unseen)


def guess(seen: State, chance: Chance) -> State:
    """Return a full state that fits a view, by dealing the unseen cards and coins at random."""
    unseen = list(seen.deck)

    def dealt(card: int) -> int:
        return unseen.pop(chance.pick([1] * len(unseen))) if card == HIDDEN else card

    hands = tuple(tuple(sorted(map(dealt, hand))) for hand in seen.hands)
    return replace(face_down.guess(seen, chance), hands=hands, deck=tuple(unseen))
