"""Makes the README's pictures from the real window: `python -m tests.gallery`. It needs Pillow."""

import os
import tempfile
import time
from collections.abc import Callable
from typing import NamedTuple

import pygame
from PIL import Image

import game
from game.api import folders
from game.client.closeup.player import LOADER
from tests.client import duel_driver
from tests.client.driver import Rig

SIZE, FILM_SIZE, FILM_RATE = (1280, 720), (800, 450), 15


class Shot(NamedTuple):
    mode: str
    options: dict
    wanted: Callable  # says whether an action's events are the ones to show
    after: int  # actions to let pass first
    seconds: float  # into showing it
    close_up: bool = False


def volley(guns):
    return lambda events: any(len(getattr(event, "shots", ())) >= guns for event in events)


def sinking(events):
    return volley(3)(events) and {"MastsFell", "Sank"} <= {type(e).__name__ for e in events}


def landing(events):
    return any(len(getattr(event, "attack", ())) > 2 and event.ships for event in events)


SHOTS = (
    Shot("raid", {"seed": 9}, lambda events: hasattr(events[0], "victim"), 20, 1.25),
    Shot("skirmish", {"seed": 3, "preset": "arcade"}, volley(3), 40, 1.3),
    Shot("conquest", {"seed": 1, "players": 5}, landing, 300, 1.75, close_up=True),
    Shot("career", {"seed": 3}, volley(4), 150, 0.7),
)
FILM = Shot("skirmish", {"seed": 3, "preset": "arcade"}, sinking, 0, 6.5, close_up=True)


def played_up_to(shot):
    for attempt in range(1, 50):  # a game may end without one
        match, bot = game.new(shot.mode, **shot.options), game.bot(shot.mode, "normal", attempt)
        while match.to_act is not None:
            events = match.play(bot.choose(match.view(match.to_act), match.legal()))
            if len(match.log) > shot.after and events and shot.wanted(events):
                return match
    raise SystemExit(f"No game of {shot.mode} had the action that its picture shows.")


def frames(rig, shot):
    """Have bots play up to the first such action, and yield the frames as a player gives it."""
    match = played_up_to(shot)
    last = match.log[-1]
    holders = ["human" if seat == last.seat else "normal" for seat in range(match.players)]
    rig.app.settings.close_ups = "always" if shot.close_up else "never"
    rig.begin(match.after(len(match.log) - 1), *holders)
    rig.wait(1)
    rig.table.play(last.notation)
    for _ in range(round(shot.seconds * FILM_RATE)):
        rig.frame(1 / FILM_RATE)
        LOADER.submit(int).result()
        rig.until_painted()
        yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(rig.app.window.screen, "RGB"))


def at_the_helm(rig):
    """Return the moment in Broadside when the player's frigate fires on a galleon."""
    places = (
        {"x": 9.0, "y": 9.4, "heading": 1250, "sails": 1000},
        {"x": 8.35, "y": 7.1, "heading": 2300, "hull": 800},
        {"x": 14.2, "y": 5.2, "heading": 2750},
    )
    match = duel_driver.position(*places, arena="gallows-rock", ships="frigate,galleon,schooner")
    scene = duel_driver.begin(rig, match, "human", "easy", "easy")
    duel_driver.run(rig, 0.6)
    duel_driver.tap(rig, pygame.K_x)
    duel_driver.run(rig, 0.7)
    while not scene.view.sea.painted:
        time.sleep(0.05)
        rig.frame()
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(rig.app.window.screen, "RGB"))


def main():
    rig = Rig(SIZE)
    rig.app.settings.follow_camera = True
    at_the_helm(rig).save(folders.DOCS / "duel.jpg", quality=88)
    for shot in SHOTS:
        *_, last = frames(rig, shot)
        last.save(folders.DOCS / f"{shot.mode}.jpg", quality=88)
    first, *rest = (each.resize(FILM_SIZE, Image.Resampling.LANCZOS) for each in frames(rig, FILM))
    film = folders.DOCS / "broadside.webp"
    first.save(film, save_all=True, append_images=rest, duration=1000 // FILM_RATE, quality=62)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        main()
