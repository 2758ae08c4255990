"""A player's whole turn: which stage it is at, what a click means, and what follows by itself."""

from collections.abc import Iterator
from enum import Enum, auto

from game.client.conquest.helm import FleetHelm
from game.client.conquest.staff import Battle, Staff
from game.client.conquest.standing_orders import March, StandingOrders
from game.client.naval.helm import Attack, Course, Refusal, Select, Wish
from game.core.grid import Square
from game.rules.conquest import cards, choices, rounds, transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.state import Phase, State, aboard
from game.rules.naval import sailing
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.ships import Ship

_SHIPS_DEEDS = (
    Deed.INVADE, Deed.UNLOAD, Deed.BOMBARD, Deed.SHELL, Deed.LOAD, Deed.MEND, Deed.CACHE, Deed.STOW,
)  # fmt: skip
_STEERING = (Verb.SAIL, Verb.HOLD, Verb.DONE)


class Stage(Enum):
    WAITING = auto()
    HOME = auto()
    MUSTER = auto()
    QUESTION = auto()
    SEND = auto()
    HARBOUR = auto()
    TRADE = auto()
    PLACE = auto()
    BATTLE = auto()
    SHIP = auto()
    LAND = auto()
    SHOPPING = auto()
    FREE = auto()


class Pick(int):
    """A land to be chosen."""


Desire = Wish | Decree | Battle | March | Pick | None  # None lets go of what is chosen
Unit = Ship | int  # or a land, for its armies and fort


class Council:
    def __init__(self, state: State, helm: FleetHelm, orders: StandingOrders) -> None:
        self.state, self.helm, self.orders = state, helm, orders
        self.staff = Staff(state, orders)
        self.shopping = True
        self.executing = False  # standing orders are being carried out
        self._closing = False  # a ship is to finish when she has sailed her course
        self._passed: set[tuple[bool, int]] = set()
        self._obeyed: set[int] = set()  # ships

    def take(self, state: State, legal: list[Choice]) -> None:
        if (state.turn.seat, state.round) != (self.state.turn.seat, self.state.round):
            self.shopping, self.executing, self._closing = True, False, False
            self._passed, self._obeyed = set(), set()
            self.helm.choose(None)
        self.state = state
        self.staff.take(state, legal)
        if legal and not state.campaign.detachment:
            self.orders.review(state)

    @property
    def stage(self) -> Stage:
        state, staff = self.state, self.staff
        if not (self.helm.legal or staff.legal):
            return Stage.WAITING
        stages = (
            (state.phase is Phase.HOMES, Stage.HOME),
            (state.phase is Phase.MUSTER, Stage.MUSTER),
            (state.questions, Stage.QUESTION),
            (state.campaign.detachment, Stage.SEND),
            (staff.battle, Stage.BATTLE),
            (state.turn.order, Stage.SHIP),
            (rounds.needs_harbour(state), Stage.HARBOUR),
            (cards.must_trade(state), Stage.TRADE),
            (state.campaign.levies, Stage.PLACE),
            (self.helm.selected, Stage.SHIP),
            (staff.land is not None, Stage.LAND),
            (self.shopping and state.phase is Phase.BUYING, Stage.SHOPPING),
        )
        return next((stage for holds, stage in stages if holds), Stage.FREE)

    def decrees(self, ship: Ship) -> list[Decree]:
        """Those that she has a part in, the likeliest first."""
        return [
            decree
            for deed in _SHIPS_DEEDS
            for decree in self.staff.offers(deed)
            if (decree.square == ship.square and deed is not Deed.INVADE)
            or (not decree.square and ship in transport.force(self.state, decree))
        ]

    def choose(self, unit: Unit | None) -> None:
        self.helm.choose(unit if isinstance(unit, Ship) else None)
        self.staff.choose(unit if isinstance(unit, int) else None)
        self.shopping &= unit is None or self.stage not in (Stage.SHIP, Stage.LAND)

    def desire(self, square: Square) -> Desire:
        """What a click there would mean."""
        state, stage = self.state, self.stage
        land, ship = state.waters.island_near.get(square), state.on.get(square)
        if stage in (Stage.HOME, Stage.HARBOUR, Stage.PLACE):
            return self._naming(Deed(stage.name.lower()), land)
        if (
            stage in (Stage.QUESTION, Stage.SEND, Stage.TRADE, Stage.MUSTER)
            or state.campaign.landing
        ):
            return Refusal("First make the choice on the panel.")
        if stage is Stage.SHIP and (selected := self.helm.selected):
            return self._for_ship(selected, square, land)
        if ship and ship.seat == state.turn.seat:
            return Select(ship.id)
        origin = self.staff.land
        if origin is not None and ship and state.holdings[origin].walls:
            return self._checked(
                Decree(Deed.SALVO, state.waters.lands[origin].place, square=square)
            )
        if land is None or land == origin:  # it may have been chosen for the player
            return None if land is None else Pick(land)
        if origin is not None and state.spare(origin):
            wish = self.staff.wish(land)
            ours = state.holders[land] == state.turn.seat
            return Pick(land) if ours and isinstance(wish, Refusal) else wish
        return Pick(land) if state.holders[land] == state.turn.seat else None

    def _checked(self, decree: Decree) -> Decree | Refusal:
        return (
            decree if decree in self.staff.legal else Refusal(choices.refusal(self.state, decree))
        )

    def _naming(self, deed: Deed, land: int | None) -> Desire:
        if land is None:
            return None
        decree = self._checked(Decree(deed, self.state.waters.lands[land].place))
        return decree if deed is Deed.PLACE or isinstance(decree, Refusal) else Pick(land)

    def _for_ship(self, ship: Ship, square: Square, land: int | None) -> Desire:
        state, other, helm = self.state, self.state.on.get(square), self.helm
        if other and other.id == ship.id:
            return next(iter(helm.offers(Verb.DONE)), None) if state.turn.order else Select(ship.id)
        if (
            other
            and other.seat == ship.seat
            and not any(a.target == square for a in helm.offers(Verb.TOW))
        ):
            return Select(other.id)
        if land is not None and not other:
            here = [d for d in self.decrees(ship) if land in (d.land.number, state.island_of(ship))]
            for decree in here if square in state.waters.land_at else ():
                if decree.verb is Deed.INVADE:
                    return Battle(decree, 0)
                firing = decree.verb in (Deed.BOMBARD, Deed.SHELL) and decree.land.number == land
                # With armies aboard and way on, a click on a coast means to sail for it.
                if decree.verb is Deed.UNLOAD or (
                    firing and not (aboard(ship) and helm.offers(Verb.MOVE))
                ):
                    return decree
            ours, busy = state.holders[land] == ship.seat, ship.id in state.turn.done
            if ours and (
                land == state.island_of(ship) or (busy and square == state.waters.lands[land].heart)
            ):
                return Pick(land)
        return helm.wish(square)

    def grant(
        self, desire: Action | Course | Attack | Select | Decree | Battle | March | Pick | None
    ) -> Choice | None:
        """The first action of it. `next_step` gives the rest."""
        state, helm, staff, ship = self.state, self.helm, self.staff, self.helm.selected
        self.executing = False
        match desire:
            case None | Pick() | Select():
                done = helm.offers(Verb.DONE) if state.turn.order else []
                self.choose(state.afloat[desire.ship] if isinstance(desire, Select) else desire)
                return next(iter(done), None)
            case Battle():
                staff.battle = desire
            case March():
                return staff.march(desire)
            case Decree():
                return desire
            case Action() | Course() | Attack() if ship:
                if desire not in helm.offers(Verb.DONE):
                    self.orders.release(ship)
                if isinstance(desire, Course):
                    self.orders.courses[ship.id] = desire
                return self._steer(desire)
        return None

    def _steer(self, wish: Action | Course | Attack) -> Action | None:
        self._closing = isinstance(wish, Course | Attack)
        step = self.helm.grant(wish)
        self.helm.courses.clear()  # the standing orders keep them
        return step

    def next_step(self) -> Choice | None:
        state, helm = self.state, self.helm
        if self.stage in (Stage.WAITING, Stage.QUESTION):
            return None
        if step := helm.carry_on() or self.staff.carry_on():
            return step
        ship, closing, self._closing = helm.selected, self._closing, False
        if ship and state.turn.order and closing:
            if self.executing and ship.id in self.orders.ferries and helm.offers(Verb.EXPLORE):
                self._closing = True
                return helm.offers(Verb.EXPLORE)[0]
            if all(a.verb in _STEERING for a in helm.offers()) and not self.decrees(ship):
                return helm.offers(Verb.DONE)[0]
        self.executing &= not state.turn.order  # she has a shot, and the player must decide
        return self._execute() if self.executing else None

    def tidy(self) -> None:
        """Lets go of a ship that has just finished, unless she has business ashore."""
        ship = self.helm.selected
        if ship and ship.id in self.state.turn.done and not self._ashore(ship):
            self.helm.choose(None)

    def _ashore(self, ship: Ship) -> bool:
        return any(d.verb in (Deed.INVADE, Deed.UNLOAD, Deed.LOAD) for d in self.decrees(ship))

    @property
    def due(self) -> list[Ship | March]:
        """The standing orders that have yet to be carried out this turn."""
        waiting = (
            s for s in self.state.ready if s.id not in self._obeyed and not self.state.order_of(s)
        )
        ships = (ship for ship in waiting if sailing.may_move(self.state, ship))
        return [
            *(s for s in ships if self.orders.duty(self.state, s)),
            *self.orders.due(self.state),
        ]

    def _execute(self) -> Choice | None:
        for unit in self.due:
            if isinstance(unit, March):
                self.choose(None)
                return self.staff.march(unit)
            self.choose(unit)
            self._obeyed.add(unit.id)
            if (duty := self.orders.duty(self.state, unit)) and (step := self._steer(duty)):
                return step
        self.executing = False
        self.choose(None)
        return None

    def forget(self) -> None:
        self.staff.forget()
        self.executing, self._closing, self._obeyed = False, False, set()

    @property
    def idle(self) -> list[Unit]:
        """Those that could do something, have no orders, and have not been passed over."""
        return [
            unit for unit in dict.fromkeys(self._unemployed()) if _key(unit) not in self._passed
        ]

    def _unemployed(self) -> Iterator[Unit]:
        state, staff = self.state, self.staff
        if END not in self.helm.legal and not state.turn.order:
            return
        yield from (decree.land.number for decree in staff.offers(Deed.SALVO))
        for ship in state.fleet(state.turn.seat):
            waiting = (
                ship.id not in state.turn.done and ship.masts and not self.orders.duty(state, ship)
            )
            landing = any(
                d.verb is Deed.INVADE or (d.verb is Deed.UNLOAD and not state.at_home(ship))
                for d in self.decrees(ship)
            )
            if waiting or landing:
                yield ship
        for land in state.held(state.turn.seat):
            if staff.unassigned(land) and state.waters.lands[land].borders:
                yield land

    @property
    def forgotten(self) -> list[Unit]:
        """The idle, less armies that face an enemy, which may well be meant to stay."""
        state, salvos = self.state, [d.land.number for d in self.staff.offers(Deed.SALVO)]

        def on_guard(land: int) -> bool:
            near = state.waters.lands[land].borders
            return land not in salvos and any(state.is_enemy(state.turn.seat, n) for n in near)

        return [unit for unit in self.idle if isinstance(unit, Ship) or not on_guard(unit)]

    def next_unit(self) -> Unit | None:
        """Passes over the chosen one."""
        chosen = self.helm.selected or self.staff.land
        if chosen is not None:
            self._passed.add(_key(chosen))
        self.shopping = False
        return next(iter(self.idle), None)


def _key(unit: Unit) -> tuple[bool, int]:
    return (True, unit.id) if isinstance(unit, Ship) else (False, unit)
