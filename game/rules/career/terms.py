"""The game's own words."""

from enum import IntEnum, StrEnum

MOST = 5  # of any skill, of Infamy and of loyalty
SEVERE, MORTAL = 3, 4  # points of wounds
MEN_A_UNIT = 20
MOST_SOLDIERS = 16  # units, in a garrison


class Term(StrEnum):
    @property
    def label(self) -> str:
        words = self.replace("-", " ").title().replace(" Of ", " of ")
        return "Fine China" if words == "China" else words


class Rig(Term):
    SLOOP = "sloop"
    SCHOONER = "schooner"
    BRIGANTINE = "brigantine"
    FLUYT = "fluyt"
    FRIGATE = "frigate"
    MAN_OF_WAR = "man-of-war"


class Nation(Term):
    SPAIN = "spain"
    FRANCE = "france"
    ENGLAND = "england"

    @property
    def adjective(self) -> str:
        return {"spain": "Spanish", "france": "French", "england": "English"}[self]


class Skill(Term):
    HAGGLE = "haggle"
    NAVIGATION = "navigation"
    SEAMANSHIP = "seamanship"
    SWIMMING = "swimming"
    SWORDSMANSHIP = "swordsmanship"
    TACTICS = "tactics"


class Trade(Term):
    """What a specialist is."""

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


class Ware(Term):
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
        label = (
            self.label.removesuffix("s") if number == 1 and self in _PEOPLE_AND_GEMS else self.label
        )
        return f"{number:,} {label}"


_PEOPLE_AND_GEMS = (Ware.JEWELS, Ware.PRISONERS, Ware.PIRATES)
_WARES = tuple(Ware)
FREIGHT = _WARES[_WARES.index(Ware.CHINA) : _WARES.index(Ware.CLAY_PIPE)]
GOODS = FREIGHT[: FREIGHT.index(Ware.PRISONERS)]  # the dearest first
MATERIALS = (Ware.LUMBER, Ware.SAILCLOTH)
ITEMS = _WARES[_WARES.index(Ware.CLAY_PIPE) :]
VALUABLES = (Ware.GOLD, Ware.JEWELS, *ITEMS)


class Weather(Term):
    GOOD = "good"
    POOR = "poor"
    BAD = "bad"


class Wind(Term):
    CALM = "calm"
    LIGHT = "light"
    MODERATE = "moderate"
    STRONG = "strong"
    HURRICANE = "hurricane"


class Waters(Term):
    """The kinds of zone."""

    NASSAU = "nassau"
    LANE = "lane"
    SMALL = "small"  # off a small town
    LARGE = "large"
    SHALLOW = "shallow"  # a cove
    DEEP = "deep"


class Aim(Term):
    SAILS = "sails"
    HULL = "hull"
    CREW = "crew"


class Calling(Term):
    """What a strange sail turns out to be."""

    MERCHANT = "merchant"
    WARSHIP = "warship"
    TREASURE = "treasure"
    GHOST = "ghost"
    KRAKEN = "kraken"


class Notable(Term):
    GOVERNOR = "governor"
    HEIR = "heir"


class Topic(Term):
    """What can be known of a town."""

    CANNONS = "cannons"
    GARRISON = "garrison"
    BANK = "bank"
    GOVERNOR = "governor"
    HEIR = "heir"


class Building(Term):
    BANK = "bank"
    BARRACKS = "barracks"
    MANSION = "mansion"


class Work(Term):
    REPAIR = "repair"
    REFIT = "refit"
    UPGRADE = "upgrade"
    HEAL = "heal"


class Errand(Term):
    SMUGGLE = "smuggle"
    KIDNAP = "kidnap"
    ASSASSINATE = "assassinate"


class Hour(IntEnum):
    """The order of a day."""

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
