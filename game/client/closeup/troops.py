"""Draws the people in a close-up, and the boats that carry them."""

from collections.abc import Iterable, Iterator, Sequence
from math import sin

from pygame import Surface, Vector2

from game.client.base import assets
from game.client.base.clock import STEP, Script, after, over, together, wait
from game.client.board import figures
from game.client.board.camera import Camera
from game.client.board.figures import Pose

MOST_SHOWN = 12  # of an army; its plate gives the whole number
_RANK = 4


class Person:
    def __init__(
        self,
        look: str,
        colour: str,
        place: Vector2,
        facing: int,
        height: float,
        scale: int,
        poses: Iterable[Pose] = Pose,
    ) -> None:
        self.look, self.colour, self.facing, self.height = look, colour, facing, height
        self.place = Vector2(place)
        self.pose = Pose.STAND
        self.lift = 0.0  # above the ground, or below the gunwale or the water if negative
        self.fallen = False
        for pose in poses:  # now, on the loading thread
            figures.figure(look, pose, round(height * scale), facing, colour)

    @property
    def chest(self) -> Vector2:
        return self.place + Vector2(0, self.height * 0.55)

    @property
    def muzzle(self) -> Vector2:
        x, y = figures.MUZZLE * self.height
        return self.place + Vector2(x * self.facing, -y)

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        height, clip = round(self.height * camera.scale), screen.get_clip()
        if self.lift < 0:
            screen.set_clip(clip.move_to(height=camera.pixel(self.place).y - clip.top).clip(clip))
        picture = figures.figure(self.look, self.pose, height, self.facing, self.colour)
        picture.draw(screen, camera.pixel(self.place, self.lift))
        screen.set_clip(clip)

    def run(self, to: Vector2, seconds: float, leap: float = 0) -> Script:
        start = Vector2(self.place)
        for progress in over(seconds):
            self.place, self.lift = start.lerp(to, progress), leap * 4 * progress * (1 - progress)
            self.pose = figures.running(progress * seconds + start.y)
            yield
        self.pose = Pose.STAND

    def hold(self, pose: Pose, seconds: float, slide: float = 0) -> Script:
        """Take a pose for that long, sliding forward by `slide`."""
        self.pose = pose
        for _ in over(seconds):
            self.place.x += self.facing * slide * STEP / seconds
            yield

    def fall(self, thrown: float = 0.3) -> Script:
        self.fallen, start = True, self.place.x
        for progress in over(0.45):
            self.pose = figures.falling(progress * 0.45)
            self.place.x = start - self.facing * thrown * progress
            self.lift = thrown * 2 * progress * (1 - progress)
            yield

    def cheer(self, delay: float = 0) -> Script:
        yield from wait(delay)
        self.pose = Pose.CHEER
        for progress in over(0.55):
            self.lift = 0.16 * abs(sin(progress * 6.28))
            yield


def cheer(people: Sequence[Person]) -> Script:
    standing = (person for person in people if not person.fallen)
    return together(*(person.cheer(number % 3 * 0.05) for number, person in enumerate(standing)))


def formation(front: Vector2, facing: int, men: int, depth: float = 0.5) -> Iterator[Vector2]:
    """Yield places in ranks of four behind `front`. The first are the easiest to see."""
    for number in range(min(men, MOST_SHOWN)):
        rank, file = divmod(number, _RANK)
        across = file * 0.9 - facing * rank * 2.1 - 1.3  # slanting as the beach does
        yield front + Vector2(across, file - 1.5 + (men < 3) * 0.7) * depth


def company(
    looks: Sequence[str],
    colour: str,
    places: Iterable[Vector2],
    facing: int,
    size: tuple[float, int],
) -> list[Person]:
    """Return someone for each place. `size` is their height in units, and the camera's scale."""
    return [
        Person(looks[number % len(looks)], colour, place, facing, *size)
        for number, place in enumerate(places)
    ]


def advance(people: Sequence[Person], by: float, seconds: float) -> Script:
    """Bring the people to where they stand, running from `by` units farther back."""
    runs = []
    for number, person in enumerate(people):
        goal = Vector2(person.place)
        person.place.x -= by * person.facing
        runs.append(after(number % 3 * 0.03, person.run(goal, seconds)))
    return together(*runs)


class Boat:
    """Carries people to a beach. They are drawn by the boat until they jump out."""

    def __init__(self, place: Vector2, rowers: Sequence[Person], scale: int) -> None:
        self.place, self.aboard = Vector2(place), list(rowers)
        self._picture = assets.fitted("closeup/boat", round(2.9 * scale), scale)

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        bob = 0.025 * sin(time * 5 + self.place.y * 3)
        for seat, person in enumerate(self.aboard):
            person.place = self.place + Vector2(0.75 - 0.52 * seat, 0.2 + bob)
            person.lift = -0.25 * person.height
            person.draw(screen, camera, time)
        at = camera.pixel(self.place, bob + 0.3)
        screen.blit(self._picture, self._picture.get_rect(center=at))
