"""Lists the games that the window offers, in the title screen's order."""

from game.client.modes.career import spec as career
from game.client.modes.conquest import spec as conquest
from game.client.modes.duel import spec as duel
from game.client.modes.raid import spec as raid
from game.client.modes.skirmish import spec as skirmish

MODE_SPECS = {
    "duel": duel.SPEC,
    "raid": raid.SPEC,
    "skirmish": skirmish.SPEC,
    "conquest": conquest.SPEC,
    "career": career.SPEC,
}
