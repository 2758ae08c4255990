"""Territory cards, the free armies that they and continents bring, and keeping hands secret."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.events import EarnedCard, Levied, SawCards, Traded
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.regions import WILD_CARD
from game.rules.conquest.state import HIDDEN, WILD, Chronicle, State
from game.rules.conquest.world import World
from game.rules.naval import face_down
from game.rules.naval.scribe import with_item, without


class Arm(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"


def deck(world: World) -> tuple[int, ...]:
    return (*[WILD] * NUMBERS.wild_cards, *world.territories)


def arm(card: int) -> Arm | None:
    """Dealt round the territories in turn. A wild card has none."""
    return None if card == WILD else [*Arm][card % len(Arm)]


def is_set(cards: Sequence[int]) -> bool:
    return WILD in cards or len({arm(card) for card in cards}) != 2


def written(state: State, cards: Sequence[int]) -> str:
    return " ".join(WILD_CARD if c == WILD else state.waters.lands[c].place.slug for c in cards)


def sets(state: State) -> dict[str, tuple[int, ...]]:
    """Those in the hand of the seat to act, by how they are written."""
    threes = combinations(state.hands[state.turn.seat], 3)
    return {written(state, three): three for three in threes if is_set(three)}


def set_worth(state: State) -> int:
    return NUMBERS.sets[min(state.sets_traded, len(NUMBERS.sets) - 1)]


def rewarded(state: State, cards: Sequence[int]) -> int | None:
    """The held territory on one of them that trading would bring more armies to."""
    own = (card for card in cards if card != WILD and state.holders[card] == state.turn.seat)
    return None if state.campaign.card_paid else next(own, None)


def trades(state: State) -> Iterator[Decree]:
    return (Decree(Deed.TRADE, detail=three) for three in sets(state))


def must_trade(state: State) -> bool:
    return state.campaign.must_trade and state.turn.seat in state.holders


def why_not_trade(state: State, decree: Decree) -> str | None:
    if decree.detail not in (found := sets(state)):
        return f"your sets are: {', '.join(found)}" if found else "you have no set of cards"
    return None if state.turn.seat in state.holders else "you hold no land to put armies in"


def trade(log: Chronicle, decree: Decree) -> None:
    state, seat = log.sea, log.seat
    three, hand, worth = sets(state)[decree.detail], state.hands[seat], set_worth(state)
    for card in three:
        hand = without(hand, card)
    log.change(
        hands=with_item(state.hands, seat, hand),
        discards=tuple(sorted(state.discards + three)),
        sets_traded=state.sets_traded + 1,
    )
    log.change_campaign(
        levies=(*state.campaign.levies, *[None] * worth),
        must_trade=state.campaign.must_trade and len(hand) >= NUMBERS.full_hand,
    )
    log.tell(Traded(seat, three, worth))
    if (land := rewarded(state, three)) is not None:
        log.change_campaign(card_paid=True)
        log.station(land, NUMBERS.card_of_own_land)
        log.tell(Levied(seat, land, NUMBERS.card_of_own_land))


def placeable(state: State, land: int) -> int:
    """How many of the free armies could go there."""
    suits = (None, state.waters.lands[land].continent)
    held = state.holders[land] == state.turn.seat
    return held * sum(levy in suits for levy in state.campaign.levies)


def why_not_place(state: State, decree: Decree) -> str | None:
    land = decree.land.number
    if state.holders[land] != state.turn.seat:
        return f"you do not hold {state.name(land)}"
    return None if placeable(state, land) else "a continent's armies must be placed in it"


def place(log: Chronicle, decree: Decree) -> None:
    """A continent's own are used first."""
    land, levies = decree.land.number, log.sea.campaign.levies
    continent = log.sea.waters.lands[land].continent
    log.change_campaign(levies=without(levies, continent if continent in levies else None))
    log.station(land, 1)
    log.tell(Levied(log.seat, land, 1))


def draw(log: Chronicle) -> None:
    if not log.sea.deck:
        log.change(deck=log.sea.discards, discards=())
    if log.sea.deck:
        card = log.chance.choice(log.sea.deck)
        log.change(deck=without(log.sea.deck, card))
        log.tell(EarnedCard(log.seat))
        _take(log, (card,))


def surrender(log: Chronicle, seat: int, *, won: bool) -> None:
    """A beaten faction's cards go to its conqueror, who is to act, or else back in the deck."""
    hand = log.sea.hands[seat]
    log.change(hands=with_item(log.sea.hands, seat, ()))
    if not won:
        log.change(deck=tuple(sorted(log.sea.deck + hand)))
    elif hand:
        _take(log, hand)
        log.change_campaign(must_trade=len(log.sea.hands[log.seat]) > NUMBERS.full_hand)


def _take(log: Chronicle, cards: tuple[int, ...]) -> None:
    hands, seat = log.sea.hands, log.seat
    log.change(hands=with_item(hands, seat, tuple(sorted(hands[seat] + cards))))
    log.tell(SawCards(seat, cards, audience=(seat,)))


def view(state: State, seat: int | None) -> State:
    others = [hand for number, hand in enumerate(state.hands) if number != seat]
    hands = (hand if n == seat else (HIDDEN,) * len(hand) for n, hand in enumerate(state.hands))
    unseen = tuple(sorted(sum(others, state.deck)))
    return replace(face_down.view(state, seat), hands=tuple(hands), deck=unseen)


def guess(seen: State, chance: Chance) -> State:
    unseen = list(seen.deck)

    def dealt(card: int) -> int:
        return unseen.pop(chance.pick([1] * len(unseen))) if card == HIDDEN else card

    hands = tuple(tuple(sorted(map(dealt, hand))) for hand in seen.hands)
    return replace(face_down.guess(seen, chance), hands=hands, deck=tuple(unseen))
