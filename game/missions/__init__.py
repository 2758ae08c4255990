"""Carries out missions: maps whose objects set objectives, triggers, reinforcements and dialogue.

`with_missions` wraps a game's `Rules`, with the help of that game's `Adapter`. A mission's states
and views are the game's own, with a `Progress` in their field `mission`. What never changes is a
`Mission`, which `mission_of` reads from the board. The player is always seat 0.
"""

from game.missions.layer import with_missions
from game.missions.reader import is_mission, mission_of

__all__ = ["is_mission", "mission_of", "with_missions"]
