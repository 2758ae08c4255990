"""Choose the faces and uniforms of a career's people, so that each keeps them between scenes."""

from typing import NamedTuple
from zlib import crc32

from game.client.board import figures
from game.client.modes.career.view import looks
from game.rules.career.data.enums import Calling, Nation
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State

_COLOURS = {Nation.ENGLAND: "#27479c", Nation.FRANCE: "#7fb2ec", Nation.SPAIN: "#f5c62c"}


class Company(NamedTuple):
    """Describes how one side in a fight looks."""

    men: tuple[str, ...]
    colour: str
    leader: str = ""  # the name of both a figure and a portrait

    @property
    def face(self) -> str:
        """Return the name of the leader's portrait, or an empty string if there is no leader."""
        return self.leader and looks.bust(self.leader)


ISLANDERS = Company(figures.ISLANDERS, "#2fb0a8")


def pirates(state: State) -> Company:
    return Company(figures.PIRATES, "#cf2a22", looks.captain_name(state))


def soldiers(nation: Nation, post: str) -> Company:
    """Return the soldiers of a town or ship, whose name decides the officer's face."""
    return Company(figures.SOLDIERS, _COLOURS[nation], _pick(figures.OFFICERS, post))


def crew(foe: Foe) -> Company:
    if foe.calling is Calling.PIRATE:
        return Company(figures.PIRATES, "#3f8f5a", foe.known_as)
    if not foe.nation:
        return Company(
            figures.GHOSTS, "#68ac94", figures.GHOST_CAPTAIN * (foe.calling is Calling.GHOST)
        )
    if foe.calling is Calling.MERCHANT:
        return Company(figures.SAILORS, _COLOURS[foe.nation], _pick(figures.MASTERS, foe.name_id))
    marines = soldiers(foe.nation, foe.known_as or foe.name_id)  # a hunter changes ships
    return marines._replace(men=(*marines.men[:3], *figures.SAILORS[:2], *marines.men[3:]))


def _pick(faces: tuple[str, ...], name: str) -> str:
    return faces[crc32(name.encode()) % len(faces)]
