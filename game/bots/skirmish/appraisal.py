"""What ships, and harm to them, are worth in gold to one player."""

from statistics import fmean

from game.bots.skirmish.doctrine import Doctrine
from game.core.board import Terrain
from game.rules.naval import contact, gunnery, sailing
from game.rules.naval.cards import Crew
from game.rules.naval.gunnery import Volley
from game.rules.naval.ships import Ship
from game.rules.skirmish import endings
from game.rules.skirmish.state import State

_VICTORY = 40.0
_MOST_STAKE = 30.0
_NERVE_ROUNDS = 8


class Appraisal:
    def __init__(self, state: State, seat: int, doctrine: Doctrine) -> None:
        self.state, self.seat, self.doctrine = state, seat, doctrine
        self.coin = fmean(state.chest) if state.chest else 0.0  # one that it has not seen
        self.enemies = [ship for ship in state.ships if state.hostile(seat, ship.seat)]
        self.friends = [ship for ship in state.ships if not state.hostile(seat, ship.seat)]
        coins = sum(state.piles) - state.hidden_treasures
        self.coin_share = coins / max(1, sum(state.piles))
        afloat = sum(map(self.cargo, state.ships))
        stake = coins * self.coin + afloat / 2
        self.stake = min(_MOST_STAKE, max(doctrine.least_stake, stake))
        # Nobody wins by hiding for ever, so nerve grows while nothing happens.
        self.caution = doctrine.caution * max(0.0, 1 - state.idle_rounds / _NERVE_ROUNDS)
        self._harms: dict[int, list[float]] = {}
        self._menace = {ship.id: self._threat_to_cargo(ship) for ship in self.enemies}

    def cargo(self, ship: Ship) -> float:
        return sum(coin or self.coin for coin in ship.coins)

    def hull(self, ship: Ship) -> float:
        """With all her masts."""
        return self.stake * self.doctrine.ship_share * (0.55 + 0.15 * len(ship.card.guns))

    def hand(self, person: Crew) -> float:
        return self.stake * self.doctrine.ship_share * person.cost / 12

    def speed(self, ship: Ship) -> float:
        return sailing.speed(self.state, ship)

    def harms(self, ship: Ship) -> list[float]:
        """What it costs her owner to lose no mast, one, and so on to all; and last, to sink."""
        if ship.id not in self._harms:
            whole = self.hull(ship) + self._menace.get(ship.id, 0)
            cargo, last = self.cargo(ship), self._finishing(ship)
            crippled = whole * ship.masts / len(ship.card.guns) + cargo * self.doctrine.cargo_loss
            wound = self.doctrine.wounding * crippled
            steps = [wound * (n / ship.masts) ** 1.2 for n in range(ship.masts)]
            if ship.derelict:
                self._harms[ship.id] = [0.0, 0.15 * whole + 0.3 * cargo + last]
            else:
                self._harms[ship.id] = [*steps, crippled + last, crippled + 0.15 * whole + last]
        return self._harms[ship.id]

    def volley(self, ship: Ship, target: Ship, guns: Volley) -> float:
        """What those guns cost the target's owner, and win for hers."""
        if not guns.aims:
            return 0.0
        outcomes = gunnery.outcomes(guns)
        harm = sum(map(float.__mul__, outcomes, self.harms(target)))
        return harm + outcomes[-1] * self._wreck(ship, target)

    def broadside(self, ship: Ship, target: Ship, far: int) -> float:
        return self.volley(ship, target, gunnery.volley(self.state, ship, target, far))

    def ram(self, ship: Ship, foe: Ship) -> float:
        """With the boarding that follows, less the turn that she may lose by being pinned."""
        felled = gunnery.chance_to_beat(contact.ram_beat(ship, foe)) * self.harms(foe)[1]
        pinned = 0.0 if foe.derelict else 0.08 * (self.hull(ship) + self.cargo(ship))
        boarding = self.boarding(ship, foe)
        return felled - pinned + (boarding if boarding < 0 or self.spoils(ship, foe) else 0)

    def boarding(self, ship: Ship, foe: Ship) -> float:
        wins, losses = contact.boarding_odds(ship, foe)
        return wins * self.spoils(ship, foe) - losses * self.spoils(foe, ship)

    def spoils(self, ship: Ship, foe: Ship) -> float:
        return max(self.loot(ship, foe), max(map(self.hand, foe.crew), default=0))

    def loot(self, ship: Ship, foe: Ship) -> float:
        """A coin that changes hands counts on both sides."""
        coins = contact.coins_won(ship, foe)
        return coins and 1.6 * coins * self.cargo(foe) / len(foe.coins)

    def bounty(self, ship: Ship, enemy: Ship) -> float:
        """What a chase may come to. A win that keeps slipping away is not worth all else."""
        return min(max(0.0, self.broadside(ship, enemy, 2)), self.hull(enemy) + self.cargo(enemy))

    def delivery(self, gold: float) -> float:
        """What that much is worth at home: more, if nobody could then catch up."""
        ours, theirs = self._race()
        clinches = ours + gold > theirs + self.state.gold_in_play - gold
        return gold + clinches * bool(gold) * _VICTORY / 8

    def prize(self, derelict: Ship) -> float:
        return self.cargo(derelict) + 0.35 * self.hull(derelict)

    def peril(self, ship: Ship, hazard: Terrain) -> float:
        beat, harms = sailing.trial_beat(ship), self.harms(ship)
        if hazard is Terrain.REEF:
            return sum(harms[min(masts, ship.masts)] for masts in range(1, beat + 1)) / 6
        stuck = 1 / max(0.1, gunnery.chance_to_beat(sailing.untangle_beat(ship)))
        return beat / 6 * (stuck + 0.5) * 0.16 * (self.cargo(ship) + 2 * self.hull(ship))

    def _wreck(self, ship: Ship, target: Ship) -> float:
        """The coins that the sinker saves. Those she has no room for are lost to both."""
        if not target.coins:
            return 0.0
        saved = min(ship.room, len(target.coins)) / len(target.coins)
        return self.cargo(target) * (saved - 0.25) * self.doctrine.salvage

    def _finishing(self, ship: Ship) -> float:
        """If losing her ends the game: the whole of it, for or against her owner."""
        state = self.state
        others = (other for other in state.fleet(ship.seat) if other.id != ship.id)
        if state.waters.options.last_afloat or any(
            endings.can_sail_again(state, other) for other in others
        ):
            return 0.0
        ours, theirs = self._race()
        if state.hostile(self.seat, ship.seat):
            return _VICTORY * (1 if ours >= theirs else -1)
        prospects = sum(map(self.cargo, self.friends)) + sum(state.piles) * self.coin / 2
        hopeful = ours <= theirs and ours + prospects > theirs + max(
            map(self.cargo, self.enemies), default=0
        )
        return hopeful * _VICTORY / 8

    def _race(self) -> tuple[int, int]:
        """This side's gold at home, and the best rival's."""
        state, seats = self.state, range(self.state.options.players)
        gold = [sum(map(state.gold, state.partners(seat))) for seat in seats]
        return gold[self.seat], max(gold[seat] for seat in seats if state.hostile(self.seat, seat))

    def _threat_to_cargo(self, enemy: Ship) -> float:
        """An escort's first care is whoever can reach a laden friend."""
        reach = self.speed(enemy) + gunnery.longest_range(enemy)
        near = (
            self.cargo(friend)
            for friend in self.friends
            if max(abs(friend.square.x - enemy.square.x), abs(friend.square.y - enemy.square.y))
            <= reach
        )
        return self.doctrine.escort * max(near, default=0) * min(1, enemy.masts / 4)
