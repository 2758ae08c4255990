"""The figures of a melee are all baked, take an owner's colour, and fall as the events say."""

import numpy as np
import pygame
import pytest

from game.client.audio import Cue
from game.client.base import assets, layers
from game.client.board import figures
from game.client.board.figures import Pose
from game.client.modes.career.view import looks, people
from game.client.modes.career.view.ranks import Band, Ranks
from game.core.errors import FileError
from game.rules.career.data.enums import Nation
from game.rules.career.data.tables import CAPTAIN
from game.rules.career.model.events import Clashed
from tests.career_positions import foe

MEN = (*figures.PIRATES, *figures.SAILORS, *figures.SOLDIERS, *figures.ISLANDERS, *figures.GHOSTS)
LEADERS = (
    *figures.OFFICERS,
    *figures.MASTERS,
    figures.GHOST_CAPTAIN,
    figures.CAPTAIN,
    *CAPTAIN.famous,
)

pytestmark = pytest.mark.usefixtures("display")


def pixels(layer):
    return pygame.surfarray.array3d(layer.picture).astype(int)


def test_every_look_has_every_pose_and_every_leader_a_portrait():
    for look in (*MEN, *LEADERS):
        assert set(Pose) <= layers.names(f"figures/{look}"), look
    assert [look for look in LEADERS if not assets.path(looks.bust(look)).exists()] == []


@pytest.mark.parametrize("look", MEN)
def test_a_figure_stands_on_its_anchor_in_its_owners_colour(look):
    red, blue = (figures.figure(look, Pose.STAND, 200, 1, dye) for dye in ("red", "blue"))
    assert 0 <= red.rect.bottom < 16 and 185 < -red.rect.top < 235
    dyed = (pixels(red) - pixels(blue))[..., 0] > 100
    assert 0.03 < dyed.sum() / (pygame.surfarray.array_alpha(red.picture) > 200).sum() < 0.6
    left = figures.figure(look, Pose.STAND, 200, -1, "red")
    assert left.rect.right == -red.rect.left and np.array_equal(pixels(left)[::-1], pixels(red))


def test_a_missing_sheet_is_a_file_error():
    with pytest.raises(FileError, match="install the game again"):
        figures.figure("nobody", Pose.STAND, 100, 1, "red")


@pytest.mark.parametrize(
    ("ours", "theirs", "killed", "lost", "led"),
    [(5, 4, 0, 0, False), (5, 4, 2, 1, True), (1, 1, 1, 1, False), (2, 20, 11, 0, True),
     (7, 1, 1, 0, False), (1, 6, 0, 1, True)],
)  # fmt: skip
def test_as_many_fall_as_the_event_says(ours, theirs, killed, lost, led):
    sounds = []
    pirates, soldiers = Band(figures.PIRATES, "red", -1, 9), Band(figures.SOLDIERS, "blue", 1, 9)
    ranks = Ranks(pirates, soldiers, lambda cue, x=None: sounds.append(cue))
    pirates.sync(ours, figures.CAPTAIN)
    soldiers.sync(theirs)
    survivors, poses = pirates.men[lost:], set()
    for _ in ranks.clash(Clashed(killed, lost, led)):
        ranks.update()
        poses |= {fighter.pose(0) for fighter in pirates.standing}
    assert (pirates.units, soldiers.units) == (ours - lost, theirs - killed)
    assert (len(pirates.fallen), len(soldiers.fallen)) == (lost, min(killed, 9))
    assert pirates.men == survivors and len(soldiers.men) == min(theirs - killed, 9)
    assert {Pose.WIND_UP, Pose.STRIKE} <= poses and Cue.STEEL in sounds


def test_an_enemy_captain_keeps_one_face_and_others_have_their_own():
    assert people.crew(foe("warship")).face == people.crew(foe("warship", crew=1, sails=0)).face
    faces = {people.soldiers(Nation.SPAIN, f"town-{number}").face for number in range(40)}
    assert len(faces) == len(figures.OFFICERS)
