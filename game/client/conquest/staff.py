"""Turns a player's clicks into orders for armies and forts, and sees a battle through."""

from typing import NamedTuple

from msgspec.structs import replace

from game.client.conquest.standing_orders import March, StandingOrders, road
from game.client.naval.helm import Refusal
from game.rules.conquest import armies, battles, transport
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

    def take(self, state: State, legal: list[Decree]) -> None:
        """A new moment."""
        before, self.state, self.legal = self.state, state, legal
        going, landing = state.campaign.detachment, state.campaign.landing
        if state.turn.seat != before.turn.seat:
            self.choose(None)
        if going and (going != before.campaign.detachment or not self.count):
            self.count = self._usual(going)
        if landing and not self.battle:  # the game was saved in the middle of it
            self.battle = Battle(Decree(Deed.INVADE, state.waters.lands[landing.land].place), 0)
        if legal and self.battle and not (landing or self.battle.opening in legal):
            self.land, self.battle, self._pressing = None, None, False

    def offers(self, *deeds: Deed) -> list[Decree]:
        return [decree for decree in self.legal if decree.verb in deeds]

    def choose(self, land: int | None) -> None:
        self.land, self.battle, self.with_gold, self._pressing = land, None, False, False
        held = (
            land is not None
            and self.state.round
            and self.state.holders[land] == self.state.turn.seat
        )
        self.count = (self.free(land) or self.state.spare(land)) if held and land is not None else 0

    def forget(self) -> None:
        self._pressing, self._sending = False, None

    def free(self, land: int) -> int:
        """Those that can leave and still have the land held."""
        holding = self.state.holdings[land]
        return max(0, min(self.state.spare(land), holding.armies - (not holding.walls)))

    def wish(self, to: int) -> Decree | Battle | March | Refusal:
        """What a click on that land would mean for the chosen one's armies."""
        state, origin = self.state, self.land
        assert origin is not None
        here, there = state.waters.lands[origin], state.waters.lands[to]
        if cause := armies.why_none_spare(state, origin):
            return Refusal(f"{cause[0].upper()}{cause[1:]}.")
        if to in here.borders and state.is_enemy(state.turn.seat, to):
            return Battle(
                Decree(Deed.ATTACK, here.place, there.place), state.spare(origin) - self.count
            )
        if way := road(state, state.turn.seat, origin, to):
            march = March(state.turn.seat, to, self.count, self.with_gold)
            return self._stride(origin, march) if len(way) == 1 else march
        return Refusal(f"No open road leads to {there.name}. Armies cross water only in ships.")

    def march(self, origin: int, march: March) -> Decree:
        """One border of it. The rest stands as an order."""
        decree = self._stride(origin, march)
        self._sending = min(march.armies, self.state.spare(origin))
        self.orders.marches.pop(origin, None)
        if decree.to.number != march.goal:
            self.orders.marches[decree.to.number] = replace(march, armies=self._sending)
        self.land = None
        return decree

    def _stride(self, origin: int, march: March) -> Decree:
        state, lands = self.state, self.state.waters.lands
        to = road(state, march.seat, origin, march.goal)[0]
        gold = WITH_GOLD * (march.with_gold and state.holdings[origin].gold > 0)
        return Decree(Deed.MARCH, lands[origin].place, lands[to].place, detail=gold)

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
