"""Define the game's enums and fixed limits. Saves hold the enums' values, so those must stay."""

from enum import IntEnum, StrEnum

MAX_RATING = 5  # of any skill, of Infamy and of loyalty
SEVERE, MORTAL = 3, 4  # points of wounds
MEN_PER_UNIT = 20
MAX_SOLDIERS = 16  # units, in a garrison


class LabelledEnum(StrEnum):
    """Gives each member a `label` to show, made from its value."""

    @property
    def label(self) -> str:
        words = self.replace("-", " ").title().replace(" Of ", " of ")
        return "Fine China" if words == "China" else words


class Rig(LabelledEnum):
    """Names the classes of ship."""

    SLOOP = "sloop"
    SCHOONER = "schooner"
    BRIGANTINE = "brigantine"
    FLUYT = "fluyt"
    FRIGATE = "frigate"
    MAN_OF_WAR = "man-of-war"


class Nation(LabelledEnum):
    SPAIN = "spain"
    FRANCE = "france"
    ENGLAND = "england"

    @property
    def adjective(self) -> str:
        return {"spain": "Spanish", "france": "French", "england": "English"}[self]


class Skill(LabelledEnum):
    HAGGLE = "haggle"
    NAVIGATION = "navigation"
    SEAMANSHIP = "seamanship"
    SWIMMING = "swimming"
    SWORDSMANSHIP = "swordsmanship"
    TACTICS = "tactics"


class Trade(LabelledEnum):
    """Names the kinds of specialist."""

    ASSASSIN = "assassin"
    CARPENTER = "carpenter"
    DRUMMER = "drummer"
    FOREMAN = "foreman"
    HAVEN_COMMANDER = "haven-commander"
    MASTER_GUNNER = "master-gunner"
    NATIVE_GUIDE = "native-guide"
    SPY = "spy"
    SAILMAKER = "sailmaker"
    SURGEON = "surgeon"


class Ware(LabelledEnum):
    GOLD = "gold"
    JEWELS = "jewels"
    POWDER = "powder"

    CHINA = "china"
    SPICES = "spices"
    RUM = "rum"
    GOODS = "goods"
    SAILCLOTH = "sailcloth"
    SUGAR = "sugar"
    LUMBER = "lumber"
    FLOUR = "flour"
    PRISONERS = "prisoners"
    CANNON = "cannon"  # for the haven
    PIRATES = "pirates"  # for the haven too: they do not fight while aboard

    CLAY_PIPE = "clay-pipe"
    COMPASS = "compass"
    CUTLASS = "cutlass"
    CRUCIFIX = "crucifix"
    MEDICINE = "medicine"
    RING = "ring"
    SKELETON_KEY = "skeleton-key"
    SPYGLASS = "spyglass"
    SHRUNKEN_HEAD = "shrunken-head"
    TREASURE_MAP = "treasure-map"

    def counted(self, number: int) -> str:
        """Return an amount of this ware as text, such as "1 Jewel" or "1,200 Gold"."""
        number *= MEN_PER_UNIT if self in PEOPLE else 1
        label = "Jewel" if number == 1 and self is Ware.JEWELS else self.label
        return f"{number:,} {label}"


PEOPLE = (Ware.PRISONERS, Ware.PIRATES)  # held in units, like the crew
_WARES = tuple(Ware)
FREIGHT = _WARES[_WARES.index(Ware.CHINA) : _WARES.index(Ware.CLAY_PIPE)]
GOODS = FREIGHT[: FREIGHT.index(Ware.PRISONERS)]  # the dearest first
MATERIALS = (Ware.LUMBER, Ware.SAILCLOTH)
ITEMS = _WARES[_WARES.index(Ware.CLAY_PIPE) :]
VALUABLES = (Ware.GOLD, Ware.JEWELS, *ITEMS)


class Weather(LabelledEnum):
    GOOD = "good"
    POOR = "poor"
    BAD = "bad"


class Wind(LabelledEnum):
    CALM = "calm"
    LIGHT = "light"
    MODERATE = "moderate"
    STRONG = "strong"
    HURRICANE = "hurricane"


class Waters(LabelledEnum):
    """Names the kinds of zone."""

    NASSAU = "nassau"
    LANE = "lane"
    SMALL = "small"  # off a small town
    LARGE = "large"
    SHALLOW = "shallow"  # a cove
    DEEP = "deep"


class Aim(LabelledEnum):
    SAILS = "sails"
    HULL = "hull"
    CREW = "crew"


class Calling(LabelledEnum):
    """Names what a sighted ship can turn out to be."""

    MERCHANT = "merchant"
    WARSHIP = "warship"
    TREASURE = "treasure"
    GHOST = "ghost"
    KRAKEN = "kraken"
    PIRATE = "pirate"  # a rival


class Notable(LabelledEnum):
    GOVERNOR = "governor"
    HEIR = "heir"


class Topic(LabelledEnum):
    """Names the things that can be known about a town."""

    CANNONS = "cannons"
    GARRISON = "garrison"
    BANK = "bank"
    GOVERNOR = "governor"
    HEIR = "heir"


class Building(LabelledEnum):
    BANK = "bank"
    BARRACKS = "barracks"
    MANSION = "mansion"


class Work(LabelledEnum):
    REPAIR = "repair"
    REFIT = "refit"
    UPGRADE = "upgrade"
    HEAL = "heal"


class Errand(LabelledEnum):
    """Names the kinds of job that the Pirate Governor offers."""

    SMUGGLE = "smuggle"
    KIDNAP = "kidnap"
    ASSASSINATE = "assassinate"


class Hour(IntEnum):
    """Lists the phases of a day, in order."""

    CALENDAR = 0
    PAY = 1
    HAVEN_PAY = 2
    WEATHER = 3
    HAPPENING = 4
    HELM = 5
    LOOKOUT = 6
    HAVEN = 7
    MUTINY = 8
    NIGHT = 9
