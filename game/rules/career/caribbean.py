"""A map as this game reads it: the sea's zones, a town's streets and an island's paths."""

from typing import Literal

from game.core import rules
from game.core.board import Board, Feature, Survey
from game.core.wording import did_you_mean
from game.rules.career.almanac import OPENINGS
from game.rules.career.network import Network, word
from game.rules.career.tables import CAPTAIN, SHORE, Famous
from game.rules.career.terms import Building, Nation, Waters

PLAIN = "plain"
_SPOTS = range(1, 11)  # where treasure may lie


class Options(rules.Options, frozen=True, kw_only=True):
    length: Literal["long", "short"] = "long"
    captain: str = PLAIN

    def __post_init__(self) -> None:
        known = [PLAIN, *CAPTAIN.famous]
        if self.captain not in known:
            hint = did_you_mean(self.captain, known) or f"; they are {', '.join(known)}"
            raise ValueError(f'there is no captain "{self.captain}"{hint}')

    @property
    def opening(self) -> int:
        return OPENINGS[self.length]

    @property
    def famous(self) -> Famous | None:
        return CAPTAIN.famous.get(self.captain)


class TownPlan:
    def __init__(self, survey: Survey) -> None:
        self.board = survey.board
        self.spaces: Network[str] = Network(
            survey,
            {
                "entrance": lambda _: "entrance",
                "site": lambda _: "site",
                "street": lambda street: word(survey, street, "ground", list(SHORE.frontage)),
            },
        )
        self.entrance = self.spaces.only(survey, "entrance")
        self.sites = self.spaces.of_kind("site")
        if len(self.sites) != len(Building):
            survey.faults.append(f'it needs 3 objects of class "site", and has {len(self.sites)}')

    def frontage(self, space: str) -> int:
        return SHORE.frontage.get(self.spaces[space].kind, SHORE.frontage["street"])


class IslandPlan:
    def __init__(self, survey: Survey) -> None:
        self.board, grounds = survey.board, list(SHORE.treasure.ground)
        self.spaces: Network[str] = Network(
            survey,
            {
                "boats": lambda _: "boats",
                "clearing": lambda it: word(survey, it, "ground", grounds),
            },
        )
        self.boats = self.spaces.only(survey, "boats")
        numbered = sorted(
            (survey.number(space.feature, "number", None, _SPOTS), space.key)
            for space in self.spaces
            if "number" in space.feature.properties and space.key != self.boats
        )
        if [number for number, _ in numbered] != list(_SPOTS):
            survey.faults.append("it needs ten clearings, with each number from 1 to 10")
        self.spots = [key for _, key in numbered]


class Caribbean(rules.Table[Options]):
    def __init__(self, board: Board, options: Options) -> None:
        super().__init__(board, options)
        self.traits = (options.famous.gift, options.famous.flaw) if options.famous else ()
        survey = Survey(board, ("nassau", "lane", "town", "cove", "link"), ("town", "island"))

        def cove(feature: Feature) -> Waters:
            return Waters.DEEP if survey.switch(feature, "deep") else Waters.SHALLOW

        self.zones: Network[Waters] = Network(
            survey,
            {
                "nassau": lambda _: Waters.NASSAU,
                "lane": lambda _: Waters.LANE,
                "town": lambda town: Waters(word(survey, town, "size", ["small", "large"])),
                "cove": cove,
            },
        )
        self.nassau = self.zones.only(survey, Waters.NASSAU)
        self.towns = self.zones.of_kind(Waters.SMALL, Waters.LARGE)
        self.coves = self.zones.of_kind(Waters.SHALLOW, Waters.DEEP)
        self.nations = {
            town: Nation(word(survey, self.zones[town].feature, "nation", list(Nation)))
            for town in self.towns
        }
        for kind, found in (("town", self.towns), ("cove", self.coves)):
            if not found:
                survey.faults.append(f'it needs at least one object of class "{kind}"')
        for key in self.coves:
            if len(links := self.zones.links[key]) > 1 or set(links) & set(self.coves):
                survey.fault(self.zones[key].feature, "a cove has one link, to open water")

        ashore = {
            name: Survey(board.submaps[name], kinds, ())
            for name, kinds in (
                ("town", ("entrance", "street", "site", "link")),
                ("island", ("boats", "clearing", "link")),
            )
            if name in board.submaps
        }
        if len(ashore) < 2:
            survey.fault(None, '"town" and "island" must each be a file that names a map')
            survey.refuse_if_faulty()
        self.town, self.island = TownPlan(ashore["town"]), IslandPlan(ashore["island"])
        for name, part in ashore.items():
            survey.faults += [f"in its {name} map, {fault}" for fault in part.faults]
        survey.refuse_if_faulty()

    def name(self, zone: str) -> str:
        return self.zones[zone].name
