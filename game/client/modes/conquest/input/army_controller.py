"""Turns a player's clicks into orders for armies and forts, and sees a battle through."""

from msgspec.structs import replace

from game.client.modes.conquest.input.intents import BattlePlan
from game.client.modes.conquest.orders import roads
from game.client.modes.conquest.orders.planner import Expedition, Planner
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import March
from game.client.modes.naval.ship_controller import Refusal
from game.core.wording import sentence
from game.rules.conquest import armies, battles, transport
from game.rules.conquest.actions import WITH_GOLD, LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import Detachment, State

_WORRYING = 0.4  # an enemy's chance of taking the harbour


class ArmyInputController:
    def __init__(self, state: State, orders: StandingOrders, planner: Planner) -> None:
        self.state, self.orders, self._planner = state, orders, planner
        self.legal: list[LandAction] = []
        self.land: int | None = None  # the selected land
        self.count = 0  # how many are to go, or to be placed
        self.with_gold = False
        self.battle: BattlePlan | None = None
        self._fighting_on = False
        self._sending: int | None = None
        self._marched_from: int | None = None  # the land that a click has just marched armies from
        self._levies = 0  # that were left to place when `count` was last set for them

    def sync(self, state: State, legal: list[Choice]) -> None:
        """Take the new state. `legal` is empty while the player waits."""
        before, self.state = self.state, state
        self.legal = [choice for choice in legal if isinstance(choice, LandAction)]
        detachment, landing = state.campaign.detachment, state.campaign.landing
        if state.turn.seat != before.turn.seat:
            self.choose(None)
        if detachment and (detachment != before.campaign.detachment or not self.count):
            self.count = self._default_count(detachment)
        if (levies := len(state.campaign.levies)) != self._levies:
            self.count = self._levies = levies
        if landing and not self.battle:  # the game was saved in the middle of it
            self.battle = BattlePlan(
                LandAction(LandVerb.INVADE, state.waters.lands[landing.land].place), 0
            )
        if legal and before.holdings != state.holdings and self._marched_from is not None:
            self._reselect(self._marched_from)
        if legal and self.battle and not (landing or self.battle.opening in legal):
            self.land, self.battle, self._fighting_on = None, None, False

    def offers(self, *verbs: LandVerb) -> list[LandAction]:
        """Return the legal actions that have one of those verbs."""
        return [action for action in self.legal if action.verb in verbs]

    def choose(self, land: int | None) -> None:
        """Select a land or none. Its gold marches too by default, unless it is the harbour."""
        state, self.land, self.battle, self._fighting_on = self.state, land, None, False
        if land is not None and state.round and not state.campaign.levies:
            self.count = self.usual_count(land)
            self.with_gold = land != state.harbour(state.turn.seat)

    def cancel_pending(self) -> None:
        self._fighting_on, self._sending, self._marched_from = False, None, None

    def usual_count(self, land: int) -> int:
        """Return how many go unless the player says otherwise: all that the land can do without."""
        return self.unassigned(land) or self.free(land) or self.state.spare(land)

    def free(self, land: int) -> int:
        return roads.free_armies(self.state, land)

    def unassigned(self, land: int) -> int:
        """Return how many of the land's free armies have no standing order."""
        return max(0, self.free(land) - self.orders.reserved(self.state, land))

    @property
    def threat_to_harbour(self) -> int | None:
        """Return the neighbour that would likeliest take the selected harbour once `count` go."""
        state, land, seat = self.state, self.land, self.state.turn.seat
        if land is None or land != state.harbour(seat):
            return None
        held = state.holdings[land]
        left = max(0, held.armies - self.count)
        chances = {
            near: battles.odds(state.holdings[near].armies, left, held.walls).wins
            for near in state.waters.lands[land].borders
            if (holder := state.holders[near]) is not None and state.hostile(seat, holder)
        }
        worst = max(chances, key=chances.__getitem__, default=None)
        return worst if worst is not None and chances[worst] >= _WORRYING else None

    def intent_for(self, to: int) -> BattlePlan | March | Expedition | Refusal:
        """Return what a click on that land would mean for the selected land's armies."""
        state, origin, seat = self.state, self.land, self.state.turn.seat
        assert origin is not None
        here, there = state.waters.lands[origin], state.waters.lands[to]
        enemy = state.is_enemy(seat, to)
        if cause := armies.why_none_spare(state, origin) or (
            None if enemy else armies.why_no_entry(state, to)
        ):
            return Refusal(sentence(cause))
        if enemy and to in here.borders:
            attack = LandAction(LandVerb.ATTACK, here.place, there.place)
            return BattlePlan(attack, state.spare(origin) - self.count)
        way = (roads.road_to_border if enemy else roads.land_route)(state, seat, origin, to)
        march = March(seat, origin, way[-1], self.count, self.with_gold) if way else None
        if march and not enemy:
            return march
        by_sea = self._planner.expedition(origin, to, self.count)
        if (
            isinstance(by_sea, Expedition)
            and by_sea.armies == self.count
            and by_sea.turns < len(way)
        ):
            return by_sea
        return march or by_sea

    def battle_for(self, target: int) -> BattlePlan | None:
        """Return the strongest attack that can be made on a land, or None."""
        attack = roads.strongest_attack(self.state, target)
        if not attack or attack not in self.legal:
            return None
        origin, by_land = attack.land.number, attack.verb is LandVerb.ATTACK
        return BattlePlan(
            attack, self.state.spare(origin) - self.usual_count(origin) if by_land else 0
        )

    def weigh_up(self, battle: BattlePlan) -> None:
        if battle.by_land and self.land != battle.opening.land.number:
            self.choose(battle.opening.land.number)
        self.battle = battle

    def take_over(self, land: int, count: int) -> None:
        """End a land's other orders, if that many of its armies cannot go without them."""
        if count > self.unassigned(land):
            rested = [m for m in self.orders.marches if m not in self.orders.due(self.state)]
            self.orders.halt(land)
            self.orders.marches += [march for march in rested if march.at == land]

    def order_march(self, march: March) -> LandAction:
        """Begin a march that the player has just asked for."""
        self.take_over(march.at, march.armies)
        self._marched_from = march.at
        return self._cross_border(march)

    def resume_march(self, march: March) -> LandAction:
        self.orders.marches.remove(march)
        return self._cross_border(march)

    def _cross_border(self, march: March) -> LandAction:
        """Return the action that crosses the first border, and keep the rest as an order."""
        state, lands = self.state, self.state.waters.lands
        to = roads.land_route(state, march.seat, march.at, march.goal)[0]
        count, self.land = min(march.armies, state.spare(march.at)), None
        if to != march.goal:
            self.orders.marches.append(replace(march, at=to, armies=count, round=state.round))
        gold = WITH_GOLD * (march.with_gold and state.holdings[march.at].gold > 0)
        action = LandAction(LandVerb.MARCH, lands[march.at].place, lands[to].place, detail=gold)
        return self.send(action, count)

    def send(self, action: LandAction, count: int) -> LandAction:
        """Return the action, and answer with `count` if it then asks how many go."""
        self._sending = count
        return action

    def _reselect(self, land: int) -> None:
        """Select the land again if it has armies to spare, so that they are quickly split."""
        self._marched_from = None
        if self.state.holders[land] == self.state.turn.seat and self.unassigned(land):
            self.choose(land)

    @property
    def force(self) -> int:
        """Return how many armies could fight in the battle."""
        state, battle = self.state, self.battle
        assert battle
        if landing := state.campaign.landing:
            return transport.on_the_beach(state, landing)
        if battle.by_land:
            return state.spare(battle.opening.land.number)
        return roads.landing_force(state, battle.opening)

    @property
    def odds(self) -> battles.Odds:
        """Return the battle's odds.

        Armies kept back on land roll no dice. On a beach, all roll until the limit is reached.
        """
        assert self.battle
        holding, keep = self.state.holdings[self.battle.target], self.battle.keep
        if self.battle.by_land:
            return battles.odds(max(0, self.force - keep), holding.armies, holding.walls)
        return battles.odds(self.force, holding.armies, holding.walls, keep)

    def roll(self, *, fight_on: bool) -> LandAction | None:
        """Return the next roll of the battle, or None if the limit allows no more."""
        battle, self._fighting_on = self.battle, False
        if not battle or not self.legal or self.force <= battle.keep:
            return None
        self._fighting_on = fight_on
        if self.state.campaign.landing:
            return LandAction(LandVerb.FIGHT)
        dice = self.force - battle.keep
        fewer = battle.by_land and dice < min(battles.ATTACK_DICE, self.force)
        return replace(battle.opening, detail=str(dice)) if fewer else battle.opening

    def next_step(self) -> LandAction | None:
        """Return the next action of the last click, if it has one."""
        sending, self._sending = self._sending, None
        if sending and (action := LandAction(LandVerb.SEND, detail=str(sending))) in self.legal:
            return action
        if not self._fighting_on:
            return None
        roll = self.roll(fight_on=True)
        if self.battle and self.battle.by_land and not roll:  # the limit is reached
            self.choose(None)
        return roll

    def _default_count(self, detachment: Detachment) -> int:
        """Return all that can be spared, less those that a battle's limit kept back."""
        if self.battle:
            wanted = detachment.most - self.battle.keep
        else:
            wanted = detachment.most if detachment.origin is None else self.free(detachment.origin)
        return max(detachment.least, min(detachment.most, wanted))
