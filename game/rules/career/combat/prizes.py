"""Work out a prize's crew and her ransom, under the option `prize_crews`."""

from game.rules.career.captain import flagship
from game.rules.career.data.enums import Skill
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine import prices
from game.rules.career.model.ships import BaseShip, Foe
from game.rules.career.model.state import State


def crew_for(state: State, ship: BaseShip) -> int:
    """Return the units that would leave the crew to sail her in."""
    return VARIETY.prizes.crews[ship.rig] if state.options.prize_crews else 0


def ransom_percent(state: State, foe: Foe) -> int:
    """Return the percent of her worth that her master would pay to keep her."""
    own = sum(quirk.ransom for quirk in foe.quirks)
    haggled = VARIETY.prizes.haggle * state.captain.skill(Skill.HAGGLE)
    return max(0, min(100, VARIETY.prizes.ransom + own + haggled))


def ransom(state: State, foe: Foe) -> int:
    """Return the gold that a captured ship's master would pay to keep her and her cargo."""
    worth = prices.prize_price(state, flagship.as_prize(foe, foe.store))
    return worth * ransom_percent(state, foe) // 100


def pressable(state: State, foe: Foe) -> int:
    """Return how many units of her sailors could be pressed."""
    most = VARIETY.prizes.pressed if state.options.prize_crews else foe.crew
    return min(most, foe.crew, state.ship.free_berths)
