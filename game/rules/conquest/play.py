"""Sets up a game of Empires of Sail, and applies the actions that `choices` lists."""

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
    prize_money,
    rounds,
    scenario,
    transport,
    truces,
)
from game.rules.conquest.actions import DIPLOMACY, PREPARATIONS, PURCHASES, LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.options import Options
from game.rules.conquest.state import Holding, Phase, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.conquest.world import World
from game.rules.naval import gestures, orders
from game.rules.naval.actions import END, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.events import Docked, Drew, Explored, Found, Spent
from game.rules.naval.roster import TREASURES
from game.rules.naval.sea import Turn
from game.rules.naval.ships import Shore
from game.rules.naval.treasure import INSTANT_CURSES


def setup(board: Board, options: Options, chance: Chance) -> State:
    world, players = World.cached(board, options), options.players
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
    tx = ConquestTransition(empty, chance)
    if board.all("garrison") or board.all("ship"):
        rounds.begin(tx, scenario.place_pieces(tx))
    return tx.state


def to_act(state: State) -> int | None:
    return None if state.ending else state.decider


def apply(state: State, choice: Choice, chance: Chance) -> tuple[State, list[Event]]:
    tx = ConquestTransition(state, chance)
    is_order = not state.questions and choice.verb not in (*PREPARATIONS, *DIPLOMACY)
    if state.phase is Phase.BUYING and is_order:
        tx.update(phase=Phase.ORDERS)
    if isinstance(choice, LandAction):
        _HANDLERS[choice.verb](tx, choice)
        if choice.verb is LandVerb.MEND:  # a gun standing makes the land held
            armies.restore_home_harbour(tx)
        if (detachment := tx.state.campaign.detachment) and detachment.least == detachment.most:
            _send(tx, LandAction(LandVerb.SEND, detail=str(detachment.most)))
        orders.apply_forced(tx, choices.legal)
    elif choice != END:
        orders.apply(tx, choice, choices.legal)
        _note_explorers(tx)
        _bank(tx)
        prize_money.pay_for_action(tx)
    endings.check_eliminations(tx)
    if not tx.state.ending and (choice == END or tx.seat in tx.state.beaten):
        rounds.end_turn(tx)
    _return_treasures(tx)
    return tx.state, tx.events


def begins_gesture(state: State, choice: Choice) -> bool:
    """Return whether undo may stop just before this action.

    Saying how many armies go is part of their order, and finishing a ship that has only moved is
    part of its move.
    """
    if isinstance(choice, LandAction):
        return choice.verb is not LandVerb.SEND
    if choice.verb is Verb.DONE:
        return not _has_only_moved(state)
    return gestures.begins_gesture(state, choice)


def _has_only_moved(state: State) -> bool:
    """Return whether a ship is in mid-action, and has not fired, rammed or explored in it."""
    order = state.turn.order
    if not order or order.fired or order.rammed is not None:
        return False
    return state.afloat[order.ship].shore is not Shore.ASHORE


def _send(tx: ConquestTransition, action: LandAction) -> None:
    detachment, count = tx.state.campaign.detachment, int(action.detail)
    assert detachment
    tx.update_campaign(detachment=None)
    match detachment.origin, detachment.to, detachment.ship:
        case int(origin), int(to), None:
            armies.cross(tx, origin, to, count, with_gold=detachment.gold)
        case int(origin), None, int(ship):
            transport.go_aboard(tx, origin, tx.state.afloat[ship], count)
        case None, int(to), int(ship):
            transport.go_ashore(tx, tx.state.afloat[ship], to, count)


def _name_harbour(tx: ConquestTransition, action: LandAction) -> None:
    armies.name_harbour(tx, action.land.number)
    rounds.collect_income(tx)


_HANDLERS: dict[LandVerb, Callable[[ConquestTransition, LandAction], None]] = {
    LandVerb.HOME: rounds.choose_home,
    LandVerb.READY: rounds.finish_muster,
    LandVerb.HARBOUR: _name_harbour,
    LandVerb.TRADE: cards.trade,
    LandVerb.PLACE: cards.place,
    **dict.fromkeys(PURCHASES, market.purchase),
    LandVerb.MARCH: armies.march,
    LandVerb.ATTACK: armies.attack,
    LandVerb.SEND: _send,
    LandVerb.LOAD: transport.load,
    LandVerb.UNLOAD: transport.unload,
    LandVerb.INVADE: transport.invade,
    LandVerb.FIGHT: transport.fight_on,
    LandVerb.WITHDRAW: transport.withdraw,
    LandVerb.STOW: transport.stow,
    LandVerb.CACHE: transport.cache,
    LandVerb.MEND: forts.mend,
    LandVerb.BOMBARD: bombardment.fire,
    LandVerb.SHELL: bombardment.fire,
    LandVerb.SALVO: forts.salvo,
    LandVerb.TRUCE: truces.offer,
    LandVerb.ACCEPT: truces.answer,
    LandVerb.REFUSE: truces.answer,
    LandVerb.BREAK: truces.breach,
}


def _note_explorers(tx: ConquestTransition) -> None:
    """Track the ships whose explorer lets them load or land on the turn that they dock."""
    for event in tx.events:
        explorers = tx.state.campaign.explorers
        if isinstance(event, Docked) and tx.state.afloat[event.ship].has(Ability.EXPLORER):
            tx.update_campaign(explorers=(*explorers, event.ship))
        elif isinstance(event, Explored | Drew):
            tx.update_campaign(explorers=tuple(s for s in explorers if s != event.ship))


def _bank(tx: ConquestTransition) -> None:
    """Add the coins that ships have unloaded to each harbour's gold."""
    state = tx.state
    if any(state.banked):
        for harbour, coins in zip(state.homes, state.banked, strict=True):
            tx.pay(harbour, sum(coins))
        tx.update(banked=((),) * len(state.banked))


def _return_treasures(tx: ConquestTransition) -> None:
    """Put the special treasures that were used up back among those to be found."""
    for event in tx.events:
        if isinstance(event, Spent) or (
            isinstance(event, Found) and event.treasure.ability in INSTANT_CURSES
        ):
            tx.update(unfound=(*tx.state.unfound, event.treasure))
