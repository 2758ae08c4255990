"""Makes the README's pictures from the real window: `python -m tests.gallery`. It needs Pillow."""

import os
import tempfile

import pygame
from PIL import Image

import game
from game.api import folders
from tests.client.rig import Rig

SIZE, FILM_SIZE, FILM_RATE = (1280, 720), (640, 360), 15

# A game, the action to stop at, how many actions to let pass first, and seconds into showing it.
SHOTS = {
    "raid": ({"seed": 9}, lambda e: getattr(e, "victim", None) and e.ship.range > 2, 0, 0.62),
    "skirmish": (
        {"seed": 3, "map": "misty-keys"}, lambda e: len(getattr(e, "shots", ())) > 2, 30, 1.05,
    ),
    "conquest": ({"seed": 1, "players": 5}, lambda e: len(getattr(e, "attack", ())) > 2, 900, 1.1),
    "career": ({"seed": 3}, lambda e: len(getattr(e, "shots", ())) > 3, 150, 0.6),
}  # fmt: skip


def played_up_to_it(mode):
    options, wanted, after, _ = SHOTS[mode]
    for attempt in range(1, 50):  # a game may end without one
        match, bot = game.new(mode, **options), game.bot(mode, "normal", attempt)
        while match.to_act is not None:
            events = match.play(bot.choose(match.view(match.to_act), match.legal()))
            if len(match.log) > after and any(map(wanted, events)):
                return match
    raise SystemExit(f"No game of {mode} had the action that its picture shows.")


def stage(rig, mode):
    """Bots play up to the first such action, and a player then gives it."""
    match = played_up_to_it(mode)
    last = match.log[-1]
    holders = ["human" if seat == last.seat else "normal" for seat in range(match.players)]
    rig.begin(match.after(len(match.log) - 1), *holders)
    rig.wait(1)
    return last.notation


def picture(rig):
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(rig.app.window.screen, "RGB"))


def main():
    rig = Rig(SIZE)
    rig.frame_time = 1 / 30
    for mode, (*_, seconds) in SHOTS.items():
        order = stage(rig, mode)
        rig.table.play(order)
        rig.wait(seconds)
        rig.until_painted()
        picture(rig).save(folders.DOCS / f"{mode}.jpg", quality=88)

    order, frames = stage(rig, "career"), []
    for number in range(3 * FILM_RATE):
        if number == 4:
            rig.table.play(order)
        rig.frame(1 / FILM_RATE)
        frames.append(picture(rig).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    film = folders.DOCS / "broadside.webp"
    frames[0].save(film, save_all=True, append_images=frames[1:], duration=1000 // FILM_RATE)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        main()
