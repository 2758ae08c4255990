"""What a raid and a treasure hunt have in common: a party of the crew, walking and fighting."""

from game.rules.career import crew, melee
from game.rules.career.events import Marched
from game.rules.career.melee import Melee
from game.rules.career.scenes import Ashore
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.ships import Officer


def march(scribe: Scribe, to: str) -> None:
    """One round, in which it moves a space or stays."""
    scene = scene_of(scribe.state, Ashore)
    if to != scene.space:
        scribe.tell(Marched(scene.space, to))
    scribe.amend_scene(space=to, round=scene.round + 1)


def lose(scribe: Scribe, units: int) -> None:
    """The ship's count of her crew takes in those ashore."""
    scene = scene_of(scribe.state, Ashore)
    scribe.amend_scene(party=scene.party - units, dead=scene.dead + units)
    scribe.amend_ship(crew=scribe.state.ship.crew - units)


def clash(scribe: Scribe, fight: Melee) -> tuple[int, Officer | None]:
    killed, lost, leader = melee.clash(scribe, fight)
    lose(scribe, lost)
    return killed, leader


def go_aboard(scribe: Scribe, *, won: bool) -> None:
    crew.count_the_dead(scribe, scene_of(scribe.state, Ashore).dead, won=won)
    scribe.amend(scene=None)
