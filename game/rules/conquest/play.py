"""Setting a game up, and carrying out what `choices` offers."""

from collections.abc import Callable

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.rules.conquest import (
    armies,
    bombardment,
    cards,
    choices,
    endings,
    forts,
    market,
    rounds,
    scenario,
    transport,
)
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import PREPARATIONS, PURCHASES, Decree, Deed
from game.rules.conquest.options import Options
from game.rules.conquest.state import Chronicle, Holding, Phase, State
from game.rules.conquest.world import World
from game.rules.naval import orders
from game.rules.naval.actions import END
from game.rules.naval.cards import Ability
from game.rules.naval.events import Docked, Drew, Explored, Found, Spent
from game.rules.naval.roster import TREASURES
from game.rules.naval.sea import Turn
from game.rules.naval.treasure import AT_ONCE


def setup(board: Board, options: Options, chance: Chance) -> State:
    world, players = World.laid(board, options), options.players
    empty = State(
        waters=world,
        holdings=(Holding(),) * len(world.lands),
        homes=(0,) * players,
        piles=(0,) * len(world.lands),
        chest=(),
        unfound=tuple(TREASURES.values()),
        banked=((),) * players,
        ashore=((),) * players,
        turn=Turn(0),
        deck=cards.deck(world),
        hands=((),) * players,
        points=(0,) * players,
        adrift=(0,) * players,
    )
    log = Chronicle(empty, chance)
    if board.all("garrison") or board.all("ship"):
        rounds.begin(log, scenario.set_out(log))
    return log.sea


def to_act(state: State) -> int | None:
    return None if state.ending else state.decider


def apply(state: State, choice: Choice, chance: Chance) -> tuple[State, list[Event]]:
    log = Chronicle(state, chance)
    if state.phase is Phase.BUYING and not state.questions and choice.verb not in PREPARATIONS:
        log.change(phase=Phase.ORDERS)
    if isinstance(choice, Decree):
        _DEEDS[choice.verb](log, choice)
        if choice.verb is Deed.MEND:  # a gun standing makes the land held
            armies.come_home(log)
        if (going := log.sea.campaign.detachment) and going.least == going.most:
            _send(log, Decree(Deed.SEND, detail=str(going.most)))
        orders.carry_on(log, choices.legal)
    elif choice != END:
        orders.obey(log, choice, choices.legal)
        _note_explorers(log)
        _bank(log)
    endings.reckon(log)
    if not log.sea.ending and (choice == END or log.seat in log.sea.beaten):
        rounds.end_turn(log)
    _return_treasures(log)
    return log.sea, log.events


def _send(log: Chronicle, decree: Decree) -> None:
    going, count = log.sea.campaign.detachment, int(decree.detail)
    assert going
    log.change_campaign(detachment=None)
    match going.origin, going.to, going.ship:
        case int(origin), int(to), None:
            armies.cross(log, origin, to, count, with_gold=going.gold)
        case int(origin), None, int(ship):
            transport.go_aboard(log, origin, log.sea.afloat[ship], count)
        case None, int(to), int(ship):
            transport.go_ashore(log, log.sea.afloat[ship], to, count)


def _name_harbour(log: Chronicle, decree: Decree) -> None:
    armies.name_harbour(log, decree.land.number)
    rounds.tax(log)


_DEEDS: dict[Deed, Callable[[Chronicle, Decree], None]] = {
    Deed.HOME: rounds.settle,
    Deed.READY: rounds.finish_muster,
    Deed.HARBOUR: _name_harbour,
    Deed.TRADE: cards.trade,
    Deed.PLACE: cards.place,
    **dict.fromkeys(PURCHASES, market.purchase),
    Deed.MARCH: armies.march,
    Deed.ATTACK: armies.attack,
    Deed.SEND: _send,
    Deed.LOAD: transport.load,
    Deed.UNLOAD: transport.unload,
    Deed.INVADE: transport.invade,
    Deed.FIGHT: transport.fight_on,
    Deed.WITHDRAW: transport.withdraw,
    Deed.STOW: transport.stow,
    Deed.CACHE: transport.cache,
    Deed.MEND: forts.mend,
    Deed.BOMBARD: bombardment.fire,
    Deed.SHELL: bombardment.fire,
    Deed.SALVO: forts.salvo,
}


def _note_explorers(log: Chronicle) -> None:
    """An explorer's ship that has just docked may use her explore action on armies or gold."""
    for event in log.events:
        explorers = log.sea.campaign.explorers
        if isinstance(event, Docked) and log.sea.afloat[event.ship].has(Ability.EXPLORER):
            log.change_campaign(explorers=(*explorers, event.ship))
        elif isinstance(event, Explored | Drew):
            log.change_campaign(explorers=tuple(s for s in explorers if s != event.ship))


def _bank(log: Chronicle) -> None:
    """Coins that are landed at a harbour become its gold."""
    state = log.sea
    if any(state.banked):
        for harbour, coins in zip(state.homes, state.banked, strict=True):
            log.pay(harbour, sum(coins))
        log.change(banked=((),) * len(state.banked))


def _return_treasures(log: Chronicle) -> None:
    for event in log.events:
        if isinstance(event, Spent) or (
            isinstance(event, Found) and event.treasure.ability in AT_ONCE
        ):
            log.change(unfound=(*log.sea.unfound, event.treasure))
