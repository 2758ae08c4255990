"""Finds what is covered on a board, from the pixels of each piece when it is drawn by itself."""

from copy import copy
from itertools import combinations

import pygame
from pygame import Mask, Rect, Surface

from game.client.board.overlays import Caption

SOLID = 200  # the least opacity of a pixel that is part of a piece, and not of its shadow
ESSENTIAL = ("badges", "range", "warning", "odds", "armies", "coins")


def pieces_drawn(scene):
    """Draw the scene, and return a mask of the pixels of its ships, forts and soldiers."""
    view, screen = scene.view, scene.app.window.screen
    alone, put_piece = Surface(screen.size, pygame.SRCALPHA), view.put_piece
    alone.set_clip(view.camera.area)

    def spy(target, picture, centre):
        view.put(alone, picture, centre)
        return put_piece(target, picture, centre)

    view.put_piece = spy
    scene.draw(screen, 1)
    del view.put_piece
    for sprite in map(copy, scene.animator.sprites):
        sprite.fires, sprite.opacity = 0, 1
        sprite.draw(alone, view.camera, scene.app.ambient_time, scene.animator.blend(1), view.least)
    return pygame.mask.from_surface(alone, SOLID)


def name_of(key):
    return f"the caption {key.words!r}" if isinstance(key, Caption) else f"the label {key}"


def gap(one, other):
    return max(
        one.left - other.right,
        other.left - one.right,
        one.top - other.bottom,
        other.top - one.bottom,
        0,
    )


def board_faults(scene):
    """List each caption, die or badge that covers something, is missing or is misplaced."""
    pieces, view = pieces_drawn(scene), scene.view
    shown = [(name_of(label.key), label.rect) for label in view.labels.placed]
    tray = getattr(scene.animator, "tray", None)
    dice = tray.widgets if tray else []
    shown += [(f"the dice tray's {each.name or 'die'!r}", each.rect) for each in dice]

    faults = [
        f"{name} covers a piece"
        for name, rect in shown
        if pieces.overlap(Mask(rect.size, fill=True), rect.topleft)
    ]
    faults += [
        f"{one} covers {other}"
        for (one, a), (other, b) in combinations(shown, 2)
        if a.colliderect(b)
    ]
    coordinates = [rect for _, rect in view.chart.coordinates]
    faults += [
        f"{name} covers a coordinate" for name, at in shown if at.collideobjects(coordinates)
    ]
    faults += [f"{each.name!r} is clipped" for each in dice if each.cut]
    faults += [
        f"{name_of(key)} has no room"
        for key, owner in view.labels.dropped
        if (isinstance(key, Caption) or key[0] in ESSENTIAL) and in_plain_view(view, owner)
    ]
    ships = list(view.ship_rects.values())
    for label in view.labels.placed:
        if label.owner in ships and not label.leader:
            nearest = min(gap(label.rect, ship) for ship in ships)
            if gap(label.rect, label.owner) > nearest + view.size / 2:
                faults.append(f"{name_of(label.key)} sits by the wrong ship")
    return faults


def in_plain_view(view, rect):
    return Rect(view.camera.area).contains(rect) and rect.collidelist(view.covered) < 0


def faults_while_animating(rig, seconds=0.15):
    """Look at the board every so often until the animation ends, and list what was ever wrong."""
    faults, draw = [], rig.app.draw
    assert rig.table.animating
    rig.app.draw = rig.lay_out
    while rig.table.animating:
        rig.frame(seconds)
        faults += board_faults(rig.table)
    rig.app.draw = draw
    return sorted(set(faults))
