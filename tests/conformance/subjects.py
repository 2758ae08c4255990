"""List the games that the suite is run on. A new one joins with a line in `SUBJECTS`."""

import dataclasses
from collections import Counter
from functools import cache, partial

from msgspec.structs import replace

import game
from game.bots.base import RandomBot
from game.core.board import Board
from game.core.grid import Grid
from game.core.wording import slug
from game.missions import mission_of
from game.missions.progress import Reinforced
from game.rules.battle.events import Battered, Hit, Rammed, Salvaged
from game.rules.career.data.enums import Ware
from game.rules.career.model.events import Reckoned
from game.rules.conquest import events as land
from game.rules.conquest.state import aboard
from game.rules.naval.events import Boarded, Bought, CrewDied, Diced, Found, Hired, TookInTow, Tried
from game.rules.naval.events import Fired as Shot
from game.rules.naval.roster import CREW
from game.rules.raid.events import Fired, Placed
from tests.conformance.suite import Subject
from tests.conformance.toy import TOY
from tests.missions.boards import EXAMPLES

OPEN_ROLLS = (Boarded, Diced, Shot, Tried)
LAND_ROLLS = (*OPEN_ROLLS, land.Fought, land.Bombarded, land.FortFired, land.Restocked, land.Dealt)


def mode(name, mode, conserved, known=None, **choices):
    @cache
    def set_up():
        match = game.new(mode, **choices)
        return match.rules, match.board, match.options

    return Subject(name, set_up, partial(game.bot, mode, "easy"), conserved, known)


def skirmish(rules, players, name="", length=0, **choices):
    choices |= {"rules": rules, "players": players}
    name = f"skirmish-{name or rules}-{players}"
    plain = mode(name, "skirmish", skirmish_totals, skirmish_knowledge, **choices)
    return dataclasses.replace(
        plain, length=length or players, guide=mostly_easy_bot, open_rolls=OPEN_ROLLS
    )


def conquest(players, name="", **choices):
    name, endless = f"conquest-{name or players}", choices.get("victory") == "domination"
    plain = mode(name, "conquest", conquest_totals, conquest_knowledge, players=players, **choices)
    return dataclasses.replace(
        plain, length=8, guide=mostly_easy_bot, endless=endless, open_rolls=LAND_ROLLS
    )


def career(name, **choices):
    plain = mode(name, "career", gold_unaccounted_for, **choices)
    return dataclasses.replace(plain, length=3, guide=mostly_hard_bot)


def duel(name, **choices):
    plain = mode(name, "duel", hull_unaccounted_for, duel_knowledge, **choices)
    return dataclasses.replace(plain, length=17, guide=mostly_easy_bot, sealed=True)


def mission(name, game_name, known=None, **fields):
    path = EXAMPLES / f"{name}.tmx"
    plain = mode(f"mission-{name}", game_name, mission_ships_unaccounted_for, known, map=path)
    return dataclasses.replace(plain, **fields)


def mission_ships_unaccounted_for(state, events):
    """Return the ships afloat and sunk, less the reinforcements."""
    roles = mission_of(state.waters.board if hasattr(state, "waters") else state.board).ships
    came = sum(isinstance(e, Reinforced) and not roles[e.role].ashore for e in events)
    bought = sum(isinstance(event, Bought) for event in events)
    sunk = len(getattr(state, "wrecks", ())) + sum(isinstance(event, Fired) for event in events)
    return len(state.ships) + sunk - came - bought


def easy_bot_after_gold(match, rng):
    """Let `easy` play as if there were no mission, so that coins are drawn."""
    view = replace(match.view(match.to_act), mission=None)
    return game.bot(match.mode, "easy", rng.getrandbits(32)).choose(view, match.legal())


def hull_unaccounted_for(state, events):
    """Return the harm to hulls that no event explains. The Gauntlet's first wave is counted."""
    if state.gauntlet and state.gauntlet.wave > 1:
        return 0
    harm = sum(e.hull for e in events if isinstance(e, Hit | Rammed | Battered))
    harm += sum(e.own_hull for e in events if isinstance(e, Rammed))
    harm -= sum(e.hull for e in events if isinstance(e, Salvaged))
    return sum(ship.design.hull - ship.hull for ship in state.ships) - harm


def duel_knowledge(state, seat):
    """Return the state without the orders given so far, or the movements of enemies in fog."""
    ships = tuple(
        (ship.hidden, ship.hull, ship.sails, ship.crew)
        if ship.hidden and seat is not None and ship.team != state.ships[seat].team
        else ship
        for ship in state.ships
    )
    return replace(state, orders=None, battle=replace(state.battle, ships=ships))


def mostly_hard_bot(match, rng):
    """Let `hard` choose nine actions in ten, since a random captain hangs within weeks."""
    legal = [action for action in match.legal() if action.verb != "surrender"]
    if legal and not match.view(0).scene and rng.random() < 0.1:
        return rng.choice(legal)
    return game.bot("career", "hard", 0).choose(match.view(0), match.legal())


def gold_unaccounted_for(state, events):
    stores = [place.store for place in (state.ship, state.stash, state.haven) if place]
    reckoned = sum(event.gold for event in events if isinstance(event, Reckoned))
    return sum(store[Ware.GOLD] for store in stores) - reckoned


def mostly_easy_bot(match, rng):
    """Let `easy` choose two actions in three, since random ships seldom meet or find gold."""
    legal = match.legal()
    if rng.random() < 1 / 3:
        return rng.choice(legal)
    return game.bot(match.mode, "easy", rng.getrandbits(32)).choose(match.view(match.to_act), legal)


def skirmish_totals(state, events):
    """Return the coins, the special treasures, and the ships and crew unaccounted for."""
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


def skirmish_knowledge(state, seat):
    """Return the state without others' coins, face-down crew and unlaunched fleets."""
    order = state.turn.order
    if order and state.afloat[order.ship].seat != seat and not order.fired:
        order = replace(order, may_fire=None)  # it would tell of a captain
    state = replace(state, turn=replace(state.turn, order=order))
    ships = tuple(
        ship
        if ship.seat == seat
        else replace(ship, coins=len(ship.coins), crew=[p.face_down or p for p in ship.crew])
        for ship in state.ships
    )
    if drafts := getattr(state, "drafts", ()):
        state = replace(state, drafts=None if seat is None else drafts[seat])
    return replace(state, ships=ships, chest=None)


def conquest_totals(state, events):
    """Return the gold, armies, ships and cards that no event accounts for."""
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
            case land.EarnedPrizeMoney(gold=gain) | land.Blockaded(gold=gain, banked=True):
                gold -= gain
            case land.Garrisoned(lands=lands, armies=each):
                armies -= each * len(lands)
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
            case land.Settled() | land.Levied() | land.Dealt():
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


def conquest_knowledge(state, seat):
    """Return what is known at sea, with the coins in play and the sizes of others' hands."""
    hands = tuple(hand if n == seat else len(hand) for n, hand in enumerate(state.hands))
    coins = sorted(sum((ship.coins for ship in state.ships), state.chest))
    return replace(skirmish_knowledge(state, seat), hands=hands, deck=None, chest=coins)


def ships_unaccounted_for(state, events):
    launched, sunk = (sum(isinstance(e, kind) for e in events) for kind in (Placed, Fired))
    return launched - sunk - len({ship.square for ship in state.ships})


def toy_knowledge(state, seat):
    own = None if seat is None else state.cards[seat]
    return state.gold, state.turn, state.challenged, own, tuple(map(bool, state.cards))


def toy_subject(name, rules):
    parts = rules, Board("none", Grid(1, 1), (".",)), rules.options({})
    return Subject(name, lambda: parts, RandomBot, lambda state, _: sum(state.gold), toy_knowledge)


CUTPURSE = toy_subject("toy", TOY)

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
    skirmish("quick", 2, "printed", length=8, preset="printed"),
    skirmish(
        "full", 2, "secret", 4, preset="arcade", points=30, blind_muster=True, hidden_crew=True
    ),
    conquest(2, "printed", map="west-indies", preset="printed", rounds=10, points=40),
    conquest(3, "arcade", map="west-indies", preset="arcade", rounds=5),
    conquest(2, map="west-indies", victory="domination", points=40),
    conquest(3, map="west-indies", rounds=15, steady_wind=False),
    conquest(4, rounds=5, teams=True, fair_shares=False),
    conquest(5, rounds=4, fair_shares=False, free_captains=True),
    conquest(6, rounds=6, fair_shares=False),
    career("career-long"),
    career("career-short", length="short", captain="bonnet"),
    career("career-arcade", length="short", preset="arcade", fights="dice"),
    duel(
        "duel-3",
        map="ghost-bank",
        players=3,
        teams=True,
        ships="sloop,galleon,fluyt",
        time_limit=12,
    ),
    duel("duel-gauntlet", map="kings-narrows", players=2, gauntlet=True, assist="0", time_limit=12),
    mission(
        "convoy",
        "skirmish",
        skirmish_knowledge,
        length=3,
        guide=easy_bot_after_gold,
        open_rolls=OPEN_ROLLS,
    ),
    mission(
        "landing",
        "conquest",
        conquest_knowledge,
        length=6,
        guide=mostly_easy_bot,
        open_rolls=LAND_ROLLS,
    ),
    mission("plate-ship", "raid", length=3, guide=mostly_easy_bot),
    mission("dispatches", "duel", length=17, guide=mostly_easy_bot),
]
