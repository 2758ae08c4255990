"""Values every way in which one ship's order could end: each square, and what it does there."""

from collections.abc import Callable
from functools import cache, partial
from statistics import fmean

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes, Mask
from game.bots.skirmish.combat import Ram, Shot
from game.bots.skirmish.evaluation import Evaluator
from game.bots.skirmish.position import Field, Position, Variations
from game.core.board import Terrain
from game.core.chance import Seeded
from game.rules.naval import contact, damage, gunnery, harbour, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition
from game.rules.skirmish import RULES, bounties, endings
from game.rules.skirmish.state import State

Edit = Callable[[NavalTransition[State]], object]

_GUESSES = 4  # at the unseen coins, where they could decide the game
_EAGERNESS = 0.004  # in log odds: a shot that does no harm to its own side is taken


def nudged(chance: Floats | float, log_odds: float) -> Floats:
    """Return the chance, moved by a small step in log odds."""
    return np.asarray(chance + log_odds * chance * (1 - chance))


class OrderPlan:
    """Holds the chance of winning for each square in `reached`, in arrays over the whole board."""

    def __init__(
        self, evaluator: Evaluator, state: State, ship: Ship, reached: Mask, fights: bool
    ) -> None:
        self.state, self.ship, self.reached = state, ship, reached
        self._evaluator = evaluator
        self._position = position = Position(state, ship)
        self._tables = tables = position.chart.tables
        self._here = tables.indexes([ship.square])
        squares, variations = reached.nonzero()[0], Variations(position)
        resting = variations.add(squares)
        exposed = np.zeros_like(reached)
        exposed[squares] = position.mover_hides(squares) == 0
        foes = self._foes(squares) if fights else []
        self.shots = self._add_shots(variations, foes, exposed)
        rams = self._add_rams(variations, foes, exposed)
        mishaps = self._add_mishaps(variations) if (tables.hazards & reached).any() else None

        values, verdict = evaluator.values(variations), cache(self._verdict)
        self.resting = np.full(len(reached), -1.0)  # with nothing more done there
        self.resting[squares] = values[resting]
        self._value_landing()
        self.stopping = self.resting.copy()  # with the best shot or tow there
        for shot in self.shots.values():
            shot.evaluate(values, self.resting, verdict)
            if may_fire_after_moving(state, ship):
                self._improve(shot.squares, nudged(shot.careful, _EAGERNESS))
        self.tows = self._value_tows()
        self.rams = {ram.foe.id: ram.gain(values, verdict) for ram in rams}
        self.pointing = self._value_headings(exposed)
        self.entering = self._hazard_costs(values[mishaps]) if mishaps else None

    def after(self, edit: Edit, squares: Indexes, state: State | None = None) -> Floats:
        """Return the values on those squares once the edit is made and the order is over."""
        edited = self._conclude(edit, state or self.state)
        if edited.ending or self.ship.id not in edited.afloat:
            return np.full(len(squares), self._evaluator.value(edited))
        variations = Variations(Position(edited, edited.afloat[self.ship.id]))
        variations.add(squares)
        return self._evaluator.values(variations)

    def after_guessing(self, edit: Edit) -> float:
        """Return the mean value here of an edit that may turn up unseen coins."""
        unseen = any(0 in ship.coins for ship in self.state.ships)
        guesses = (RULES.guess(self.state, Seeded(n)) for n in range(_GUESSES if unseen else 1))
        return fmean(self.after(edit, self._here, guess)[0] for guess in guesses)

    def _conclude(self, edit: Edit, state: State) -> State:
        """Make the edit, and have the rules pay for it and see whether it ends the game."""
        tx = NavalTransition(state, Seeded(0))
        edit(tx)
        bounties.pay_for_action(tx, state)
        tx.update(questions=(), stirred=state.stirred)
        tx.update_turn(order=None)
        ship = tx.state.afloat.get(self.ship.id) or next(iter(tx.state.ships))
        return RULES.apply(tx.state, Action(Verb.DONE, ship.square), tx.chance)[0]

    def _improve(self, squares: Indexes, values: Floats) -> None:
        self.stopping[squares] = np.maximum(self.stopping[squares], values)

    def _foes(self, squares: Indexes) -> list[Ship]:
        """Return the enemies that are exposed, and within range of one of those squares."""
        state, position = self.state, self._position
        east, north = position.chart.fire.offsets(position.squares[:, None], squares)
        gaps = np.maximum(np.abs(east), np.abs(north)).min(axis=1).tolist()
        reach = max(1, gunnery.longest_range(self.ship))
        return [
            other
            for other, gap in zip(state.ships, gaps, strict=True)
            if gap <= reach
            and state.hostile(self.ship.seat, other.seat)
            and not state.out_of_reach(other)
        ]

    def _add_shots(
        self, variations: Variations, foes: list[Ship], exposed: Mask
    ) -> dict[int, Shot]:
        if not may_fire_after_moving(self.state, self.ship):
            if self.state.order_of(self.ship):
                return {}
            exposed = exposed & (np.arange(len(exposed)) == self._here)
        shots = (Shot(variations, self.ship, foe, exposed) for foe in foes)
        return {shot.target.id: shot for shot in shots if shot.volleys}

    def _add_rams(self, variations: Variations, foes: list[Ship], exposed: Mask) -> list[Ram]:
        rams = []
        for foe in foes if self.state.options.full else ():
            beside = self._beside(foe, exposed)
            if len(beside) and (foe.masts or contact.has_spoils(self.ship, foe)):
                rams.append(Ram(variations, self.ship, foe, beside[:1]))
        return rams

    def _beside(self, other: Ship, allowed: Mask) -> Indexes:
        squares = self._tables.beside[:, self._tables.index[other.square]]
        return squares[allowed[squares]]

    def _value_headings(self, exposed: Mask) -> Floats | None:
        """Return the value of stopping by heading and square, if any heading offers a good ram."""
        gains = {foe: gain for foe, gain in self.rams.items() if gain > 0}
        if not gains:
            return None
        beside = self._tables.beside
        pointing = np.full(beside.shape, -1.0)
        for foe, gain in gains.items():
            at = self._tables.index[self.state.afloat[foe].square]
            for heading, square in enumerate(np.roll(beside[:, at], len(beside) // 2)):
                if exposed[square]:
                    pointing[heading, square] = min(1, self.stopping[square] + gain)
        return pointing

    def _add_mishaps(self, variations: Variations) -> slice | None:
        """Add the ship as it is, then tangled, and then short of one mast, two and so on."""
        ship = self.ship
        if ship.has(Ability.PILOT):
            return None
        first = last = variations.add(self._here)
        variations.add(self._here, (Field.STUCK, ship, 1))
        for masts in range(1, max(2, sailing.trial_beat(ship) + 1)):
            last = variations.add(self._here, (Field.MASTS, ship, -min(masts, ship.masts)))
        return slice(first.start, last.stop)

    def _hazard_costs(self, values: Floats) -> Floats:
        beat, terrain = sailing.trial_beat(self.ship), self._tables.terrain
        tangled, *wrecked = np.maximum(values[0] - values[1:], 0)
        turns_stuck = 1 / max(0.1, gunnery.chance_to_beat(sailing.untangle_beat(self.ship)))
        reef, weed = sum(wrecked[:beat]) / 6, beat / 6 * (turns_stuck + 0.5) * tangled
        costs: Floats = terrain[Terrain.REEF] * reef + terrain[Terrain.SARGASSO] * weed
        return costs

    def _value_landing(self) -> None:
        state, ship = self.state, self.ship
        home = self._position.chart.beaches[state.homes[ship.seat]]
        berths = home[self.reached[home] & (home != self._here)]
        if len(berths) and (self._position.cargo(ship) or ship.tow is not None or ship.treasures):
            berth = self._tables.squares[berths[0]]
            self.resting[berths] = self.after(
                lambda tx: harbour.dock(tx, tx.update_ship(ship, square=berth)), berths
            )

    def _value_tows(self) -> dict[int, Floats]:
        """Return the value, by square, of ending the order by taking each derelict in tow."""
        state, ship, tows = self.state, self.ship, {}
        clear = self.reached & ~self._tables.terrain[Terrain.FOG]
        for derelict in state.ships if state.options.full else ():
            if derelict.derelict and len(squares := self._beside(derelict, clear)):
                there, moved = state.supposing(ship, self._tables.squares[squares[0]])
                if not contact.why_no_tow(there, moved, derelict):
                    take = partial(contact.take_in_tow, ship=moved, derelict=derelict)
                    tows[derelict.id] = np.full(len(clear), -1.0)
                    tows[derelict.id][squares] = values = self.after(take, squares, there)
                    self._improve(squares, values)
        return tows

    def _verdict(self, target: Ship, harm: int) -> float | None:
        """Return the value of that harm by the rules themselves, if it may end the game."""
        state, sinks = self.state, harm > target.masts
        if harm < target.masts:
            return None

        def strike(tx: NavalTransition[State]) -> None:
            hit = damage.fell(tx, tx.state.afloat[target.id], target.standing)
            if sinks:
                damage.sink(tx, hit, tx.state.afloat[self.ship.id])
                bounties.pay(tx, self.ship, target)

        others = (other for other in state.fleet(target.seat) if other.id != target.id)
        if not any(endings.can_sail_again(state, other) for other in others):
            return self.after_guessing(strike)
        gold = [state.gold(seat) for seat in range(state.options.players)]
        swing = bounties.price(state, target, self.ship.seat) + self._position.cargo(target)
        if sinks and swing and max(gold) - min(gold) + swing >= self._position.buried:
            ends = self._conclude(strike, RULES.guess(state, Seeded(0))).ending
            return self.after_guessing(strike) if ends else None
        return None


def may_fire_after_moving(state: State, ship: Ship) -> bool:
    order = state.order_of(ship)
    return order.may_fire if order else state.has_captain(ship)
