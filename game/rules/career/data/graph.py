"""Read a graph of named places and links, which is how the sea, towns and islands are mapped."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.core.board import Feature, MapValidator
from game.core.wording import did_you_mean, slug

Kind = TypeVar("Kind")

_MAX_PLACES = 500


class Place(NamedTuple, Generic[Kind]):
    key: str  # its name, as it is written in an action
    name: str
    kind: Kind
    feature: Feature


class Network(Generic[Kind]):
    """Holds a map's places, their links, and the shortest route between every two."""

    def __init__(
        self, validator: MapValidator, kinds: Mapping[str, Callable[[Feature], Kind]]
    ) -> None:
        """Read the places and links from the validator's board, and report faults to it.

        `kinds` maps each class of object that is a place to a function that reads its kind.
        """
        self.places: dict[str, Place[Kind]] = {}
        for feature in validator.board.features:
            if feature.kind not in kinds:
                continue
            key = slug(feature.name)
            if not key or key in self.places:
                validator.fault(feature, "it needs a name that no other place has")
            elif feature.square not in validator.board.grid:
                validator.fault(feature, "it must be on the map")
            else:
                kind = kinds[feature.kind](feature)
                self.places[key] = Place(key, feature.name.strip(), kind, feature)
        if len(self.places) > _MAX_PLACES:  # a route is worked out between every two
            validator.faults.append(f"it has more than {_MAX_PLACES} places")
            validator.refuse_if_faulty()
        self.links = self._read_links(validator)
        self._routes = {key: self._routes_to(key) for key in self.places}
        reached = self._routes[next(iter(self.places))] if self.places else {}
        for place in self:
            if place.key not in reached:
                first = next(iter(self)).name
                validator.fault(place.feature, f"no chain of links joins {place.name} to {first}")

    def __getitem__(self, key: str) -> Place[Kind]:
        return self.places[key]

    def __iter__(self) -> Iterator[Place[Kind]]:
        return iter(self.places.values())

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [place.key for place in self if place.kind in kinds]

    def only(self, validator: MapValidator, kind: Kind) -> str:
        """Return the key of the one place of this kind. Report a fault if there is not just one."""
        found = self.of_kind(kind)
        if len(found) != 1:
            validator.faults.append(f'it needs one object of class "{kind}", and has {len(found)}')
        return next(iter(found), "")

    def distance(self, origin: str, goal: str) -> int:
        return self._routes[goal][origin][0]

    def route(self, origin: str, goal: str) -> list[str]:
        """Return the places on a shortest route, leaving out the origin."""
        route = [origin]
        while route[-1] != goal:
            route.append(self._routes[goal][route[-1]][1])
        return route[1:]

    def closest(self, origin: str, among: list[str]) -> str:
        """Return the place nearest the origin. A tie goes to the first key in the alphabet."""
        return min(among, key=lambda key: (self.distance(origin, key), key))

    def _read_links(self, validator: MapValidator) -> dict[str, list[str]]:
        on = {place.feature.square: place.key for place in self}
        links: dict[str, set[str]] = {key: set() for key in self.places}
        for link in validator.board.all("link"):
            ends = [on[square] for square in link.ends if square in on]
            if len(set(ends)) != 2:
                validator.fault(link, "a link is a polyline with each end on the square of a place")
                continue
            links[ends[0]].add(ends[1])
            links[ends[1]].add(ends[0])
        return {key: sorted(others) for key, others in links.items()}

    def _routes_to(self, goal: str) -> dict[str, tuple[int, str]]:
        """Return, for each place, its distance from the goal and the next place on the route."""
        routes, frontier = {goal: (0, goal)}, deque([goal])
        while frontier:
            here = frontier.popleft()
            for other in self.links[here]:
                if other not in routes:
                    routes[other] = (routes[here][0] + 1, here)
                    frontier.append(other)
        return routes


def read_choice(validator: MapValidator, feature: Feature, name: str, allowed: list[str]) -> str:
    """Return a property that must be one of the allowed words. Report a fault if it is not."""
    given = str(feature.properties.get(name, "")).strip().lower()
    if given in allowed:
        return given
    hint = did_you_mean(given, allowed) or f"; it must be one of: {', '.join(allowed)}"
    validator.fault(feature, f'{name} is "{given}"{hint}')
    return allowed[0]
