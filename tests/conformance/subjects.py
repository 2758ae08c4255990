"""The games that the suite is run on. A new one joins with a line in `SUBJECTS`."""

import dataclasses
from collections import Counter
from functools import partial

from msgspec.structs import replace

import game
from game.bots.base import RandomBot
from game.core.board import Board
from game.core.grid import Grid
from game.core.wording import slug
from game.rules.career.events import Reckoned
from game.rules.career.terms import Ware
from game.rules.conquest import events as land
from game.rules.conquest.state import aboard
from game.rules.naval.events import Boarded, Bought, CrewDied, Diced, Found, Hired, TookInTow, Tried
from game.rules.naval.events import Fired as Shot
from game.rules.naval.roster import CREW
from game.rules.raid.events import Fired, Placed
from tests.conformance.suite import Subject
from tests.conformance.toy import TOY

OPEN_ROLLS = (Boarded, Diced, Shot, Tried)


def mode(name, mode, conserved, known=None, **choices):
    match = game.new(mode, **choices)
    bot = partial(game.bot, mode, "easy")
    return Subject(name, match.rules, match.board, match.options, bot, conserved, known)


def skirmish(rules, players, **choices):
    choices |= {"rules": rules, "players": players}
    plain = mode(
        f"skirmish-{rules}-{players}", "skirmish", all_that_floats, sea_knowledge, **choices
    )
    return dataclasses.replace(plain, length=players, guide=half_witted, open_rolls=OPEN_ROLLS)


def conquest(players, **choices):
    name, endless = f"conquest-{players}", choices.get("victory") == "domination"
    plain = mode(name, "conquest", all_the_world, empire_knowledge, players=players, **choices)
    rolls = (*OPEN_ROLLS, land.Fought, land.Bombarded, land.FortFired, land.Restocked)
    return dataclasses.replace(
        plain, length=8, guide=half_witted, endless=endless, open_rolls=rolls
    )


def career(name, **choices):
    plain = mode(name, "career", gold_unaccounted_for, **choices)
    return dataclasses.replace(plain, length=3, guide=nine_parts_wise)


def nine_parts_wise(match, dice):
    """A random captain hangs within weeks, and so sees little."""
    legal = [action for action in match.legal() if action.verb != "surrender"]
    if legal and not match.view(0).scene and dice.random() < 0.1:
        return dice.choice(legal)
    return game.bot("career", "hard", 0).choose(match.view(0), match.legal())


def gold_unaccounted_for(state, events):
    stores = [place.store for place in (state.ship, state.stash, state.haven) if place]
    reckoned = sum(event.gold for event in events if isinstance(event, Reckoned))
    return sum(store[Ware.GOLD] for store in stores) - reckoned


def half_witted(match, dice):
    """Random ships seldom find gold or each other, so `easy` steers for two actions in three."""
    legal = match.legal()
    if dice.random() < 1 / 3:
        return dice.choice(legal)
    return game.bot(match.mode, "easy", dice.getrandbits(32)).choose(
        match.view(match.to_act), legal
    )


def all_that_floats(state, events):
    """Every coin, the special treasures, and the ships and crew that are not accounted for."""
    held = [*state.banked, *(ship.coins for ship in state.ships), state.chest, state.lost]
    count = Counter(type(event) for event in events)
    ships = (*state.ships, *state.wrecks)
    crew = sum(map(len, state.ashore)) + sum(len(ship.crew) for ship in ships)
    prizes = any(isinstance(e, TookInTow) and e.captured_from is not None for e in events)
    missing = count[Hired] - count[CrewDied] - crew  # a prize's crew are removed
    return (
        tuple(sorted(coin for coins in held for coin in coins)),
        sum(state.piles) - len(state.chest) + count[Found],
        len(ships) - count[Bought],
        min(missing, 0) if prizes else missing,
    )


def sea_knowledge(state, seat):
    """Everything but the worth of the coins on the islands and in others' holds."""
    ships = tuple(
        replace(ship, coins=ship.coins if ship.seat == seat else len(ship.coins))
        for ship in state.ships
    )
    return replace(state, ships=ships, chest=None)


def all_the_world(state, events):
    """The gold, armies, ships and cards that no event accounts for."""
    ships = {ship.id: ship for ship in (*state.ships, *state.wrecks)}
    gold = sum(state.chest + state.lost) + sum(holding.gold for holding in state.holdings)
    gold += sum(sum(ship.coins) for ship in state.ships)
    gold -= state.options.points * (state.phase == "muster")
    armies = sum(holding.armies for holding in state.holdings) + sum(map(aboard, ships.values()))
    prizes = False
    for event in events:
        match event:
            case land.Taxed(gold=gain) | land.Restocked(gold=gain) | land.Took(coin=gain):
                gold -= gain
            case land.Mustered(unspent=unspent):
                gold += unspent - state.options.points
            case Bought(ship=ship):
                gold += ships[ship].card.cost
            case Hired(name=name):
                gold += CREW[slug(name)].cost
            case land.Built(cost=cost):
                gold += cost
            case land.Recruited():
                gold, armies = gold + 3, armies - 1
            case land.Settled() | land.Levied():
                armies -= getattr(event, "armies", 1)
            case land.Fought(losses=(lost, killed), at_the_fort=fort):
                armies += lost + killed * (not fort)
            case land.Beaten(armies=disbanded):
                armies += disbanded
            case land.Bombarded(shots=shots) if type(event) is land.Bombarded:
                armies += shots[-1].mark == "hit"
            case CrewDied(name="Army"):
                armies += 1
            case TookInTow(captured_from=int()):
                prizes = True  # her armies are removed, and nothing says how many
    cards = tuple(sorted(sum(state.hands, state.deck + state.discards)))
    launched = sum(isinstance(event, Bought) for event in events)
    return gold, max(armies, 0) if prizes else armies, len(ships) - launched, cards


def empire_knowledge(state, seat):
    """As at sea, with which coins are in play, and how many cards others have."""
    hands = tuple(hand if n == seat else len(hand) for n, hand in enumerate(state.hands))
    coins = sorted(sum((ship.coins for ship in state.ships), state.chest))
    return replace(sea_knowledge(state, seat), hands=hands, deck=None, chest=coins)


def ships_unaccounted_for(state, events):
    launched, sunk = (sum(isinstance(e, kind) for e in events) for kind in (Placed, Fired))
    return launched - sunk - len({ship.square for ship in state.ships})


def toy_knowledge(state, seat):
    own = None if seat is None else state.cards[seat]
    return state.gold, state.turn, state.challenged, own, tuple(map(bool, state.cards))


CUTPURSE = Subject(
    "toy", TOY, Board("none", Grid(1, 1), (".",)), TOY.options({}), RandomBot,
    conserved=lambda state, _: sum(state.gold), known=toy_knowledge,
)  # fmt: skip

SUBJECTS = [
    CUTPURSE,
    mode("raid", "raid", ships_unaccounted_for),
    mode("raid-printed", "raid", ships_unaccounted_for, map="queens-gardens", port_guns=False),
    skirmish("quick", 2),
    skirmish("quick", 3, fair_shares=False, last_afloat=True),
    skirmish("quick", 4, teams=True, steady_wind=True),
    skirmish("full", 2, map="serpent-reefs"),
    skirmish("full", 3, free_captains=True),
    skirmish("full", 4, map="sargasso-sea"),
    conquest(2, map="west-indies", victory="domination", points=40),
    conquest(3, map="west-indies", rounds=15, steady_wind=False),
    conquest(4, rounds=5, teams=True, fair_shares=False),
    conquest(5, rounds=4, fair_shares=False, free_captains=True),
    conquest(6, rounds=6, fair_shares=False),
    career("career-long"),
    career("career-short", length="short", captain="bonnet"),
]
