"""Builds the next battle and its events while one beat is played."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.transition import Transition
from game.rules.battle.state import Battle, Cause, Ship


class BattleTransition(Transition[Battle]):
    """Keeps the ships in a list, since they change many times in a beat.

    `state.ships` is as the beat began. All else in `state` is up to date.
    """

    def __init__(self, battle: Battle, chance: Chance) -> None:
        super().__init__(replace(battle, beat=battle.beat + 1), chance)
        self.before, self.beat = battle, battle.beat + 1
        self.ships = list(battle.ships)
        self.last_loss: Cause | None = None

    def change(self, ship: int, **fields: object) -> Ship:
        """Replace a ship with a copy that has these fields changed, and return the copy."""
        changed = self.ships[ship] = replace(self.ships[ship], **fields)
        return changed

    def fighting(self) -> list[Ship]:
        return [ship for ship in self.ships if not ship.fate]

    def new_ids(self, count: int = 1) -> int:
        """Reserve that many ids for balls or flotsam, and return the first."""
        first = self.state.next_id
        self.update(next_id=first + count)
        return first
