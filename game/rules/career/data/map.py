"""Read a board as the career's map: the sea's zones, a town's streets and an island's paths."""

from typing import Literal

from msgspec.structs import replace

from game.core import rules
from game.core.board import Board, Feature, MapValidator
from game.core.wording import did_you_mean
from game.rules.career.data.calendar import START_DAYS
from game.rules.career.data.enums import Building, Nation, Waters
from game.rules.career.data.graph import Network, read_choice
from game.rules.career.data.tables import CAPTAIN, CHECKS, SHORE, Check, Famous, Trait
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.data.tables.quests import STARTS

PLAIN = "plain"
_SPOTS = range(1, 11)  # where treasure may lie


PRESETS: dict[str, dict[str, object]] = {
    "printed": {"visit_stash": True, "nassau_only": True},
    "arcade": {
        "fights": "helm",
        "fair_start": True,
        "convoys": True,
        "hunter": True,
        "varied_ships": True,
        "prize_crews": True,
        "boarding_moves": True,
        "crew_shares": True,
        "knacks": True,
        "contracts": True,
        "perks": True,
        "stories": True,
        "rich_shores": True,
        "dear_pardon": True,
    },
}


class Options(rules.Options, frozen=True, kw_only=True):
    length: Literal["long", "short"] = "long"
    captain: str = PLAIN
    visit_stash: bool = False  # a castaway draws on the stash only in its own cove
    nassau_only: bool = False  # once Nassau is closed, a castaway can neither buy nor sell
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    fights: Literal["dice", "helm"] = "dice"
    fair_start: bool = False  # no storm sinks her in the first fortnight, except on `hard`
    convoys: bool = False  # named convoys, the treasure fleet and rival pirates sail the chart
    hunter: bool = False  # a named hunter pursues an infamous captain
    varied_ships: bool = False  # ships of a class differ in cargo, crew, trait and temper
    prize_crews: bool = False  # a prize that is sent in takes men with her
    boarding_moves: bool = False  # boarders may also throw grenades or offer quarter
    crew_shares: bool = False  # the crew expect more after a rich month, and loyalty matters more
    knacks: bool = False  # each skill and class of ship has a further use
    contracts: bool = False  # three are on offer whenever the captain holds none
    perks: bool = False  # officers, relics and fittings are offered as he gains levels
    stories: bool = False  # stories that remember take the place of random events
    start: str = PLAIN  # or a key of starts.toml
    rich_shores: bool = False  # banks and buried treasure grow with the captain's level
    dear_pardon: bool = False  # a bribe counts for less, to match a richer sea

    def __post_init__(self) -> None:
        for option, keys in (("captain", CAPTAIN.famous), ("start", STARTS)):
            if (given := getattr(self, option)) not in (known := [PLAIN, *keys]):
                hint = did_you_mean(given, known) or f"; they are {', '.join(known)}"
                raise ValueError(f'there is no {option} "{given}"{hint}')

    @property
    def opening(self) -> int:
        """Return the first day of the campaign."""
        return START_DAYS[self.length]

    @property
    def famous(self) -> Famous | None:
        return CAPTAIN.famous.get(self.captain)


def _checks_under(options: Options) -> dict[str, Check]:
    """Return the checks, with the further reasons that these options add."""
    checks = dict(CHECKS)
    for option, additions in VARIETY.reasons.items():
        for name, more in additions.items() if getattr(options, option) else ():
            had = checks[name].reasons
            reasons = had | {reason: had.get(reason, 0) + each for reason, each in more.items()}
            checks[name] = replace(checks[name], reasons=reasons)
    return checks


class TownPlan:
    """Holds the street map that is used for a raid on any town."""

    def __init__(self, validator: MapValidator) -> None:
        self.board = validator.board
        self.spaces: Network[str] = Network(
            validator,
            {
                "entrance": lambda _: "entrance",
                "site": lambda _: "site",
                "street": lambda street: read_choice(
                    validator, street, "ground", list(SHORE.frontage)
                ),
            },
        )
        self.entrance = self.spaces.only(validator, "entrance")
        self.sites = self.spaces.of_kind("site")
        if len(self.sites) != len(Building):
            validator.faults.append(
                f'it needs 3 objects of class "site", and has {len(self.sites)}'
            )

    def frontage(self, space: str) -> int:
        """Return how many units on each side can fight in this space."""
        return SHORE.frontage.get(self.spaces[space].kind, SHORE.frontage["street"])


class IslandPlan:
    """Holds the map of paths that is used for every treasure hunt."""

    def __init__(self, validator: MapValidator) -> None:
        self.board, grounds = validator.board, list(SHORE.treasure.ground)
        self.spaces: Network[str] = Network(
            validator,
            {
                "boats": lambda _: "boats",
                "clearing": lambda it: read_choice(validator, it, "ground", grounds),
            },
        )
        self.boats = self.spaces.only(validator, "boats")
        numbered = sorted(
            (validator.number(space.feature, "number", None, _SPOTS), space.key)
            for space in self.spaces
            if "number" in space.feature.properties and space.key != self.boats
        )
        if [number for number, _ in numbered] != list(_SPOTS):
            validator.faults.append("it needs ten clearings, with each number from 1 to 10")
        self.spots = [key for _, key in numbered]


class Caribbean(rules.StaticData[Options]):
    """Holds the validated map and the options, which every state of one career shares."""

    def __init__(self, board: Board, options: Options) -> None:
        super().__init__(board, options)
        self.checks = _checks_under(options)
        self.difficulty = VARIETY.difficulty.levels[options.difficulty]
        self.traits: tuple[Trait, ...] = (
            *((options.famous.gift, options.famous.flaw) if options.famous else ()),
            *((self.difficulty,) if self.difficulty.checks else ()),
        )
        validator = MapValidator(
            board, ("nassau", "lane", "town", "cove", "link"), ("town", "island")
        )

        def cove(feature: Feature) -> Waters:
            return Waters.DEEP if validator.switch(feature, "deep") else Waters.SHALLOW

        self.zones: Network[Waters] = Network(
            validator,
            {
                "nassau": lambda _: Waters.NASSAU,
                "lane": lambda _: Waters.LANE,
                "town": lambda town: Waters(
                    read_choice(validator, town, "size", ["small", "large"])
                ),
                "cove": cove,
            },
        )
        self.nassau = self.zones.only(validator, Waters.NASSAU)
        self.towns = self.zones.of_kind(Waters.SMALL, Waters.LARGE)
        self.coves = self.zones.of_kind(Waters.SHALLOW, Waters.DEEP)
        self.nations = {
            town: Nation(read_choice(validator, self.zones[town].feature, "nation", list(Nation)))
            for town in self.towns
        }
        for kind, found in (("town", self.towns), ("cove", self.coves)):
            if not found:
                validator.faults.append(f'it needs at least one object of class "{kind}"')
        for key in self.coves:
            if len(links := self.zones.links[key]) > 1 or set(links) & set(self.coves):
                validator.fault(self.zones[key].feature, "a cove has one link, to open water")

        ashore = {
            name: MapValidator(board.submaps[name], kinds, ())
            for name, kinds in (
                ("town", ("entrance", "street", "site", "link")),
                ("island", ("boats", "clearing", "link")),
            )
            if name in board.submaps
        }
        if len(ashore) < 2:
            validator.fault(None, '"town" and "island" must each be a file that names a map')
            validator.refuse_if_faulty()
        self.town, self.island = TownPlan(ashore["town"]), IslandPlan(ashore["island"])
        for name, part in ashore.items():
            validator.faults += [f"in its {name} map, {fault}" for fault in part.faults]
        validator.refuse_if_faulty()

    def name(self, zone: str) -> str:
        return self.zones[zone].name
