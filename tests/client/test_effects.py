"""Tests how fights look on the board, and the controls that all the games with ships share."""

from itertools import pairwise

import pygame
import pytest

import game
from game.client.board.overlays import FallingMast
from game.client.board.particles import ParticleKind
from game.client.modes.naval.boarders import Boarding
from game.client.ui import pointer
from game.rules.naval.events import Boarded, Fired, Mark
from tests import conquest_positions
from tests.core.test_saves import FIXTURE
from tests.raid_positions import raid
from tests.skirmish_positions import Game, full, ship

GUNS = "2S 3S 4S 3S 2S"


def duel():
    return Game(ship(0, "d4", GUNS), ship(1, "f4", GUNS), ship(1, "a8"), ship(0, "a3")).match(3)


def alongside():
    return full(ship(0, "b4"), ship(1, "f4", coins=(1,)), ship(1, "a8")).go("b4", "e4")


def steps(rig, match, action):
    """Play an action with nothing drawn, and yield the animator at each step of its animation."""
    rig.begin(match, "human", "human")
    rig.app.draw = rig.lay_out
    rig.table.play(action)
    rested = 0
    while rested < 10:  # long enough for a forced action to follow
        rig.frame(1 / 60)
        rested = 0 if rig.table.animating else rested + 1
        yield rig.table.animator


def particles_made(animators):
    """Return the kind of each particle that appeared, and the step at which it did."""
    seen = {}
    for step, animator in enumerate(animators):
        for particle in animator.effects.particles:
            seen.setdefault(id(particle), (particle, step))
    return [(particle.kind, step) for particle, step in seen.values()]


def count(made, kind):
    return sum(each is kind for each, _ in made)


def test_each_gun_fires_in_turn_and_each_ball_lands_as_its_die_says(rig):
    made = particles_made(steps(rig, match := duel(), "fire d4 f4"))
    (shots,) = (event.shots for event in match.events() if isinstance(event, Fired))
    hits = sum(shot.mark is not Mark.MISS for shot in shots)
    assert 0 < hits < len(shots)
    assert len({step for kind, step in made if kind is ParticleKind.FLASH}) == len(shots)
    assert count(made, ParticleKind.FIREBALL) == hits
    animator = rig.table.animator
    assert [die.face for die in animator.tray.roll.dice] == [shot.roll for shot in shots]
    assert [type(item) for item in animator.overlays.items] == [FallingMast] * hits
    assert animator.afloat[1].fires == hits and not animator.afloat[0].fires
    (caption,) = animator.overlays.captions
    assert caption.about is animator.afloat[1] and str(hits) in caption.words


def test_a_hit_stops_time_and_flashes_at_most_three_times_a_second(rig):
    kicks, flashes, ages = [], [], []
    position = Game(ship(0, "d4", "1S " * 6), ship(1, "f4", GUNS), ship(1, "a8"))
    for animator in steps(rig, position.match(3), "fire d4 f4"):
        kicks.append(animator.effects.shake_offset.length())
        flashes.append(animator.afloat[1].flash if 1 in animator.afloat else 0)
        ages.append([particle.age for particle in animator.effects.particles[:1]])
    starts = [step for step, (before, now) in enumerate(pairwise(flashes)) if now > before]
    assert len(starts) > 1 and min(b - a for a, b in pairwise(starts)) > 20
    assert ages[starts[0] + 1] == ages[starts[0] + 4] and max(kicks) > 0


def test_reduced_motion_has_no_kick_and_no_flash(rig):
    rig.app.settings.reduced_motion = True
    rig.app.apply_settings()
    kinds = set()
    for animator in steps(rig, duel(), "fire d4 f4"):
        assert not animator.effects.shake_offset and not any(
            each.flash for each in animator.sprites
        )
        kinds |= {particle.kind for particle in animator.effects.particles}
    assert ParticleKind.SPLINTER in kinds
    assert not kinds & {ParticleKind.FLASH, ParticleKind.FIREBALL, ParticleKind.SPARK}


def test_only_the_blow_that_ends_the_game_is_slowed(rig):
    usual, last = (
        sum(1 for _ in steps(rig, raid(board), "a1c1"))
        for board in ("T . . P\n. . . .\n. . . c\nF . c .", "T . . P\n. . . .\n. . . .\nF . c .")
    )
    assert rig.table.match.result and last > usual + 60


def test_wreckage_outlasts_smoke_and_goes_with_an_undo(rig):
    list(steps(rig, game.load(FIXTURE), "e4c6"))
    effects = rig.table.animator.effects
    rig.wait(2)
    assert ParticleKind.SMOKE in {particle.kind for particle in effects.particles}
    rig.wait(8)
    assert {each.kind for each in effects.particles} == {ParticleKind.PLANK, ParticleKind.BARREL}
    rig.press("Undo")
    assert not effects.particles


@pytest.mark.parametrize(
    ("position", "action"), [(duel, "fire d4 f4"), (lambda: game.load(FIXTURE), "e4c6")]
)
def test_after_a_close_up_the_board_shows_only_the_aftermath(rig, position, action):
    rig.app.settings.close_ups = "always"
    kinds = {kind for kind, _ in particles_made(steps(rig, position(), action))}
    assert {ParticleKind.SMOKE, ParticleKind.PLANK} <= kinds and ParticleKind.SHOT not in kinds


def test_a_ram_backs_off_strikes_and_returns(rig):
    places = [each.afloat[0].place.x for each in steps(rig, alongside().match(), "ram e4 f4")]
    assert min(places) < 4 and places[-1] == 4.5
    assert ParticleKind.PLANK in {each.kind for each in rig.table.animator.effects.particles}


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_crew_that_cheers_is_the_one_that_won(rig, seed):
    match = alongside().do("ram e4 f4", 1).match(seed)
    shown = {item for each in steps(rig, match, "board e4 f4") for item in each.overlays.items}
    (boarding,), (event,) = shown, (e for e in match.events() if isinstance(e, Boarded))
    ours, theirs = event.totals
    assert isinstance(boarding, Boarding)
    assert boarding.winner == (0 if ours > theirs else 1 if theirs > ours else None)


def test_pointing_at_a_target_shows_that_shot_alone_with_its_dice(rig):
    position = Game(ship(0, "d4", "2S 4S"), ship(1, "f4"), ship(1, "d7"))
    rig.begin(position.match(), "human", "human")
    assert len(rig.table.marks.shots) == 2 and rig.table.marks.prospects
    rig.point(rig.pixel_of("f4"))
    marks = rig.table.marks
    assert len(marks.shots) == len(marks.aimed) == 1 and not (marks.prospects or marks.covered)
    assert {"3+", "67%", "5+", "33%"} <= set(rig.words)


def test_a_ships_card_keeps_to_one_place_off_the_board(rig):
    rig.begin(Game(ship(0, "d4"), ship(1, "a8"), ship(1, "o4")).match(), "human", "human")
    places = []
    for square in ("a8", "o4"):
        rig.point(rig.pixel_of(square))
        places += [each.rect for each in rig.scene.widgets if each.name == f"Ship {square}"]
    assert places[0] == places[1] and not places[0].colliderect(rig.table.camera.area)


@pytest.mark.parametrize(
    ("position", "origin", "to"),
    [
        (lambda: Game(ship(0, "a8"), ship(0, "d4"), steady_wind=True), "d4", "f4"),
        (lambda: Game(ship(0, "d4"), ship(0, "a8"), steady_wind=True), "d4", "f4"),
        (
            lambda: conquest_positions.ConquestGame(
                conquest_positions.ship(0, "j6"), steady_wind=True
            ),
            "j6",
            "l6",
        ),
    ],
    ids=["not yet selected", "selected", "in an empire"],
)
def test_a_ship_is_dragged_to_where_she_is_to_sail(rig, position, origin, to):
    match = rig.begin(position().match(), "human", "human")
    rig.wait(0.3)
    rig.click(rig.pixel_of(origin), release_at=rig.pixel_of(to))
    rig.wait(1)
    assert [entry.notation for entry in match.log][:2] == [f"move {origin}", f"sail {origin} {to}"]


@pytest.mark.parametrize("position", [duel, lambda: game.load(FIXTURE)])
def test_one_key_goes_round_the_ships_that_can_act(rig, position):
    rig.begin(position(), "human", "human")
    controller, visited = rig.table.ship_controller, []
    for _ in range(len(controller.ready) + 1):
        rig.key(pygame.K_n)
        visited.append(controller.selected)
    assert set(visited) == set(controller.ready) and visited[0] == visited[-1] != visited[1]


def test_a_tooltip_goes_where_it_covers_no_ship(rig, monkeypatch):
    plain = pygame.Surface((240, 120))
    plain.fill("magenta")
    monkeypatch.setattr(pointer, "tooltip", lambda *_: plain)
    rig.begin(Game(ship(0, "d1"), ship(1, "k8")).match(), "human", "human")
    (ours, _), token = (
        sorted(rig.table.view.ship_rects.values()),
        min(
            rig.scene.tooltip_rects,
            key=lambda rect: (
                rect.top < rig.table.camera.area[3],
                abs(rect.x - rig.pixel_of("d1")[0]),
            ),
        ),
    )
    assert plain.get_rect(midbottom=token.midtop).colliderect(ours)
    rig.point(token.center)
    rig.wait(0.6)
    (tip,) = pygame.mask.from_threshold(
        rig.app.window.screen, "magenta", (1, 1, 1)
    ).get_bounding_rects()
    assert not tip.colliderect(ours) and not tip.collidepoint(token.center)
