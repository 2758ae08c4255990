"""Checks that names, marks and rings neither hide a thing nor stray from it."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect, Surface

import game
from game.client.board.labels import LabelLayout, Piece
from game.client.tutorial.lesson_controller import LessonController
from game.client.tutorial.lessons import lessons
from game.client.tutorial.screens import Lessons
from game.client.ui import palette
from game.core.grid import Square
from game.rules.raid.actions import Move
from tests.career_positions import Career
from tests.client.board_faults import board_faults
from tests.conquest_positions import ConquestGame, ship
from tests.raid_positions import raid


def count_pixels(rig, rect, colour):
    part = rig.app.window.screen.subsurface(rect)
    return pygame.mask.from_threshold(part, colour, (6, 6, 6, 255)).count()


@pytest.mark.parametrize("town", ["nassau", "havana", "tortuga"])
def test_the_names_on_the_careers_chart_keep_off_the_ship(rig, town):
    rig.app.settings.reduced_motion = True
    rig.begin(Career(at=town, docked=False).match(), "human")
    stage = rig.table.stage
    for _ in range(2):
        names = {label.key: label.rect for label in stage.labels.placed}
        assert town in names and stage.ship_rect.collidepoint(stage.pixel(town) - (0, 4))
        assert stage.ship_rect.collidelist(list(names.values())) < 0
        rig.table.camera_controller.look(stage.spot(town), 2)
        rig.wait(0.1)


def test_a_name_with_no_room_near_its_place_is_left_out():
    labels, place = LabelLayout(), Rect(200, 200, 20, 20)
    labels.begin(Rect(0, 0, 500, 500))
    labels.avoid(Piece(place.inflate(70, 70)))
    assert not labels.add("name", Surface((60, 20)), place, rings=4, leader=False)
    assert labels.add("badge", Surface((60, 20)), place, rings=4)


@pytest.mark.parametrize("hemmed_in", [False, True])
def test_a_badge_goes_under_a_neighbour_only_as_a_last_resort_and_with_a_line(hemmed_in):
    labels, ours, theirs = LabelLayout(), Rect(200, 200, 40, 40), Rect(235, 200, 40, 40)
    labels.begin(Rect(0, 0, 500, 500))
    for rect in (ours, theirs):
        labels.avoid(Piece(rect, pygame.Mask(rect.size, fill=True)))
    labels.avoid(Piece(Rect(0, 0, 226, 500) if hemmed_in else Rect(150, 230, 76, 30)))
    badge = labels.add("badge", Surface((30, 10)), ours, rings=4)
    assert (badge.centerx > 238) == hemmed_in
    assert labels.placed[0].leader or not hemmed_in


def test_ships_in_empires_keep_off_the_land_and_one_another(rig):
    rig.begin(ConquestGame(ship(0, "j6"), ship(0, "j7"), ship(0, "j4")).match(1), "human", "human")
    view = rig.table.view
    pieces = [each.piece(view.camera, 1, view.least) for each in rig.table.animator.sprites]
    for one, other in combinations(pieces, 2):
        offset = other.rect.x - one.rect.x, other.rect.y - one.rect.y
        assert one.mask.overlap_area(other.mask, offset) < 0.1 * one.mask.count()
    shore = view.camera.rect(Square.named("i6"))
    assert all(piece.rect.left > shore.right - 0.15 * shore.width for piece in pieces)


def test_a_lessons_ring_goes_round_the_badges(rig, monkeypatch):
    lesson = next(each for each in lessons("raid") if each.title == "Firing")
    controller, rings = LessonController(lesson, Lessons.reopen), []
    controller.begin(rig.app)
    rig.wait(0.3)
    monkeypatch.setattr(controller, "draw_ring", lambda _, __, rect: rings.append(rect))
    rig.app.draw()
    badges = [label.rect.inflate(8, 8) for label in rig.table.view.labels.placed]
    touched = [(ring, badge) for ring in rings for badge in badges if ring.colliderect(badge)]
    assert len(touched) >= 2 and all(ring.contains(badge) for ring, badge in touched)


def test_no_badge_covers_a_coordinate_while_a_raid_is_set_up(rig):
    rig.begin(game.new("raid", seed=1), "human", "human")
    assert rig.table.view.chart.coordinates and board_faults(rig.table) == []


def test_in_a_crowd_a_warning_touches_its_own_square_and_a_hint_shows(rig):
    rows = [". . . . . . . . . . . P", *[". " * 12] * 4, ". . . f" + " ." * 8, ". " * 12]
    rows += [". T F" + " ." * 9, "C . G" + " ." * 9, ". " * 12]
    rig.begin(raid("\n".join(rows)), "human", "human")
    rig.wait(1)
    view = rig.table.view
    warnings = [label for label in view.labels.placed if label.key[0] == "warning"]
    assert warnings
    for label in warnings:
        assert label.rect.colliderect(view.camera.rect(view.camera.square_at(label.owner.center)))
    move = Move(Square.named("c3"), Square.named("c4"))
    rig.table.offer_hint(move)
    rig.table.refresh()
    rig.wait(0.1)
    assert count_pixels(rig, view.camera.rect(move.origin), palette.hint()) > 10
