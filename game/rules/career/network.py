"""Named places joined by links, as the sea, a town and an island all are."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.core.board import Feature, Survey
from game.core.wording import did_you_mean, slug

Kind = TypeVar("Kind")

_MOST_PLACES = 500


class Place(NamedTuple, Generic[Kind]):
    key: str  # its name, as it is written in an action
    name: str
    kind: Kind
    feature: Feature


class Network(Generic[Kind]):
    def __init__(self, survey: Survey, kinds: Mapping[str, Callable[[Feature], Kind]]) -> None:
        """`kinds` has the classes of object that are places, and how each is read."""
        self.places: dict[str, Place[Kind]] = {}
        for feature in survey.board.features:
            if feature.kind not in kinds:
                continue
            key = slug(feature.name)
            if not key or key in self.places:
                survey.fault(feature, "it needs a name that no other place has")
            elif feature.square not in survey.board.grid:
                survey.fault(feature, "it must be on the map")
            else:
                kind = kinds[feature.kind](feature)
                self.places[key] = Place(key, feature.name.strip(), kind, feature)
        if len(self.places) > _MOST_PLACES:  # a way is worked out between every two
            survey.faults.append(f"it has more than {_MOST_PLACES} places")
            survey.refuse_if_faulty()
        self.links = self._read_links(survey)
        self._ways = {key: self._ways_to(key) for key in self.places}
        reached = self._ways[next(iter(self.places))] if self.places else {}
        for place in self:
            if place.key not in reached:
                first = next(iter(self)).name
                survey.fault(place.feature, f"no chain of links joins {place.name} to {first}")

    def __getitem__(self, key: str) -> Place[Kind]:
        return self.places[key]

    def __iter__(self) -> Iterator[Place[Kind]]:
        return iter(self.places.values())

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [place.key for place in self if place.kind in kinds]

    def only(self, survey: Survey, kind: Kind) -> str:
        found = self.of_kind(kind)
        if len(found) != 1:
            survey.faults.append(f'it needs one object of class "{kind}", and has {len(found)}')
        return next(iter(found), "")

    def distance(self, origin: str, goal: str) -> int:
        return self._ways[goal][origin][0]

    def route(self, origin: str, goal: str) -> list[str]:
        """The places after the origin, on a shortest way."""
        route = [origin]
        while route[-1] != goal:
            route.append(self._ways[goal][route[-1]][1])
        return route[1:]

    def closest(self, origin: str, among: list[str]) -> str:
        """Of equals, the first by name."""
        return min(among, key=lambda key: (self.distance(origin, key), key))

    def _read_links(self, survey: Survey) -> dict[str, list[str]]:
        on = {place.feature.square: place.key for place in self}
        links: dict[str, set[str]] = {key: set() for key in self.places}
        for link in survey.board.all("link"):
            ends = [on[square] for square in link.ends if square in on]
            if len(set(ends)) != 2:
                survey.fault(link, "a link is a polyline with each end on the square of a place")
                continue
            links[ends[0]].add(ends[1])
            links[ends[1]].add(ends[0])
        return {key: sorted(others) for key, others in links.items()}

    def _ways_to(self, goal: str) -> dict[str, tuple[int, str]]:
        """From each place: how far it is, and the next place on the way."""
        ways, frontier = {goal: (0, goal)}, deque([goal])
        while frontier:
            here = frontier.popleft()
            for other in self.links[here]:
                if other not in ways:
                    ways[other] = (ways[here][0] + 1, here)
                    frontier.append(other)
        return ways


def word(survey: Survey, feature: Feature, name: str, allowed: list[str]) -> str:
    """A property that must be one of a few words."""
    given = str(feature.properties.get(name, "")).strip().lower()
    if given in allowed:
        return given
    hint = did_you_mean(given, allowed) or f"; it must be one of: {', '.join(allowed)}"
    survey.fault(feature, f'{name} is "{given}"{hint}')
    return allowed[0]
