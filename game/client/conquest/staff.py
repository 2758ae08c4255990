"""Turns a player's clicks into orders for armies and forts, and sees a battle through."""

from typing import NamedTuple

from msgspec.structs import replace

from game.client.conquest.standing_orders import March, StandingOrders, road
from game.client.naval.helm import Refusal
from game.core.wording import sentence
from game.rules.conquest import armies, battles, transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import WITH_GOLD, Decree, Deed
from game.rules.conquest.state import Detachment, State


class Battle(NamedTuple):
    """One that is being weighed up, or fought."""

    opening: Decree  # an attack or an invasion
    keep: int  # armies that are not to be risked

    @property
    def target(self) -> int:
        return (self.opening.to if self.by_land else self.opening.land).number

    @property
    def by_land(self) -> bool:
        return self.opening.verb is Deed.ATTACK


class Staff:
    def __init__(self, state: State, orders: StandingOrders) -> None:
        self.state, self.orders = state, orders
        self.legal: list[Decree] = []
        self.land: int | None = None  # the chosen one
        self.count = 0  # how many are to go
        self.with_gold = False
        self.battle: Battle | None = None
        self._pressing = False
        self._sending: int | None = None
        self._marched: int | None = None  # from here, by a click

    def take(self, state: State, legal: list[Choice]) -> None:
        """A new moment. Nothing is `legal` while the player waits."""
        before, self.state = self.state, state
        self.legal = [choice for choice in legal if isinstance(choice, Decree)]
        going, landing = state.campaign.detachment, state.campaign.landing
        if state.turn.seat != before.turn.seat:
            self.choose(None)
        if going and (going != before.campaign.detachment or not self.count):
            self.count = self._usual(going)
        if landing and not self.battle:  # the game was saved in the middle of it
            self.battle = Battle(Decree(Deed.INVADE, state.waters.lands[landing.land].place), 0)
        if legal and before.holdings != state.holdings and self._marched is not None:
            self._go_on_from(self._marched)
        if legal and self.battle and not (landing or self.battle.opening in legal):
            self.land, self.battle, self._pressing = None, None, False

    def offers(self, *deeds: Deed) -> list[Decree]:
        return [decree for decree in self.legal if decree.verb in deeds]

    def choose(self, land: int | None) -> None:
        """Gold that lies away from the harbour goes with its armies, unless the player says not."""
        state, self.land, self.battle, self._pressing = self.state, land, None, False
        if land is not None and state.round:
            self.count = self.unassigned(land) or self.free(land) or state.spare(land)
            self.with_gold = land != state.harbour(state.turn.seat)

    def forget(self) -> None:
        self._pressing, self._sending = False, None

    def free(self, land: int) -> int:
        """Those that can leave and still have the land held."""
        holding = self.state.holdings[land]
        return max(0, min(self.state.spare(land), holding.armies - (not holding.walls)))

    def unassigned(self, land: int) -> int:
        """Those of them that are not on a march already."""
        marching = sum(march.armies for march in self.orders.due(self.state) if march.at == land)
        return max(0, self.free(land) - marching)

    def wish(self, to: int) -> Battle | March | Refusal:
        """What a click on that land would mean for the chosen one's armies."""
        state, origin = self.state, self.land
        assert origin is not None
        here, there = state.waters.lands[origin], state.waters.lands[to]
        if cause := armies.why_none_spare(state, origin):
            return Refusal(sentence(cause))
        if to in here.borders and state.is_enemy(state.turn.seat, to):
            return Battle(
                Decree(Deed.ATTACK, here.place, there.place), state.spare(origin) - self.count
            )
        if road(state, state.turn.seat, origin, to):
            return March(state.turn.seat, origin, to, self.count, self.with_gold)
        if state.is_enemy(state.turn.seat, to):
            return Refusal(f"{here.name} has no border with {there.name}, so cannot attack it.")
        return Refusal(f"No open road leads to {there.name}. Armies cross water only in ships.")

    def march(self, march: March) -> Decree:
        """One border of it. The rest stands as an order."""
        state, lands, orders = self.state, self.state.waters.lands, self.orders
        to = road(state, march.seat, march.at, march.goal)[0]
        self._sending, self.land = min(march.armies, state.spare(march.at)), None
        if march in orders.marches:
            orders.marches.remove(march)
        else:
            self._marched = march.at
            if march.armies > self.unassigned(march.at):  # it takes armies that had other orders
                taken = [each for each in orders.due(state) if each.at == march.at]
                orders.marches = [each for each in orders.marches if each not in taken]
        if to != march.goal:
            orders.marches.append(replace(march, at=to, armies=self._sending, round=state.round))
        gold = WITH_GOLD * (march.with_gold and state.holdings[march.at].gold > 0)
        return Decree(Deed.MARCH, lands[march.at].place, lands[to].place, detail=gold)

    def _go_on_from(self, land: int) -> None:
        """It stays chosen while it has armies to spare, so that a host is quickly split."""
        self._marched = None
        if self.state.holders[land] == self.state.turn.seat and self.unassigned(land):
            self.choose(land)

    @property
    def force(self) -> int:
        """All that could fight in the battle."""
        state, battle = self.state, self.battle
        assert battle
        if landing := state.campaign.landing:
            return transport.on_the_beach(state, landing)
        if battle.by_land:
            return state.spare(battle.opening.land.number)
        return sum(transport.fresh(state, ship) for ship in transport.force(state, battle.opening))

    @property
    def odds(self) -> battles.Odds:
        """Those kept back on land roll no dice. On a beach, all roll until the limit is reached."""
        assert self.battle
        holding, keep = self.state.holdings[self.battle.target], self.battle.keep
        if self.battle.by_land:
            return battles.odds(max(0, self.force - keep), holding.armies, holding.walls)
        return battles.odds(self.force, holding.armies, holding.walls, keep)

    def roll(self, *, press_on: bool) -> Decree | None:
        """The next roll of the battle, if the limit allows one."""
        battle, self._pressing = self.battle, False
        if not battle or not self.legal or self.force <= battle.keep:
            return None
        self._pressing = press_on
        if self.state.campaign.landing:
            return Decree(Deed.FIGHT)
        dice = self.force - battle.keep
        fewer = battle.by_land and dice < min(battles.ATTACK_DICE, self.force)
        return replace(battle.opening, detail=str(dice)) if fewer else battle.opening

    def carry_on(self) -> Decree | None:
        """The next action of the last click, if it has one."""
        sending, self._sending = self._sending, None
        if sending and (decree := Decree(Deed.SEND, detail=str(sending))) in self.legal:
            return decree
        return self.roll(press_on=True) if self._pressing else None

    def _usual(self, going: Detachment) -> int:
        free = going.most if going.origin is None else self.free(going.origin)
        return max(going.least, min(going.most, free))
