"""Set up career positions on the shipped map, and play them with forced dice.

career = Career(at="exuma-sound", rig="brigantine", seamanship=3, aboard="drummer")
career.do("patrol 1", merchant=True, rig="fluyt").do("chase", overawe=True)
"""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from game.api import maps
from game.core.chance import Seeded
from game.core.errors import IllegalAction
from game.core.match import Match
from game.core.record import Record
from game.core.saves import Saved
from game.rules.career import RULES
from game.rules.career.data import calendar, dice
from game.rules.career.data.enums import Calling, Nation, Rig, Skill, Topic, Trade, Ware
from game.rules.career.data.map import Caribbean
from game.rules.career.data.tables import CHECKS, HAVEN, SEA, SHIPS, SHORE
from game.rules.career.data.tables.quests import CONTRACTS
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Boarding, Fight, Happening, Payday, Sighting
from game.rules.career.model.events import PIRATES, Logged
from game.rules.career.model.inventory import Store
from game.rules.career.model.ledger import Contract, Ledger
from game.rules.career.model.ships import Officer, Prize, Ship
from game.rules.career.model.state import Captain, Fact, Haven, Specialist, Stash
from game.rules.career.queries import outlook, perils
from game.rules.career.sailing import encounters
from game.rules.career.turn import play

LANE, TOWN = (
    "exuma-sound",
    "tortuga",
)  # the lane is next to Nassau, and the town is small and French
COVE, DEEP_COVE, FAR_COVE = "conch-cove", "wreck-bay", "parrot-cove"

TABLES = {
    "weather": [SEA.weather, SEA.hurricane_weather],
    "wind": list(SEA.winds.values()),
    "nation": [SEA.nations],
    "hit": [SEA.hits],
    "wound": [SEA.wounds],
    "grape": [SEA.grape],
    "cargo": [SEA.cargo],
    "item": [SEA.items],
    "rig": [rigs for sea in SEA.waters.values() for rigs in (sea.merchants, sea.warships)],
    "hostage": [HAVEN.hostage_fate],
    "errand": [SHORE.jobs.kinds],
    **{
        topic: [getattr(town, topic) for town in SHORE.towns.values()]
        for topic in ("cannons", "garrison", "governor", "heir")
    },
}
_TABLE_NAMES = {id(table): name for name, tables in TABLES.items() for table in tables}

# Nothing befalls anybody unless a test asks for it.
QUIET = {"weather": "good", "wind": "moderate", "hostage": "held"} | dict.fromkeys(
    (
        "merchant", "warship", "consort", "treasure_ship", "happening", "story", "quarry",
        "nassau_raided",
        "discovery", "siege", "interior", "enemy_shot", "battery_shot", "siege_shot", "escape",
        "strike", "yield", "grappled", "boarding_answer", "land_answer", "captain_wounded",
        "leader_wounded", "specialist_wounded", "lose_heart", "pox", "ambush", "fever",
        "find_item", "find_jewels", "find_specialist", "second_chest",
    ),
    False,
)  # fmt: skip


@contextmanager
def forced_dice(**forced):
    """Force the dice for whatever is played inside, even by a `Match`. Yield the odds rolled.

    A check of checks.toml, or a happening's `choice`, is True or False; for a round of blows or
    of shots at guns it may be the number that tell. A table of `TABLES`, or `incident`, is one
    of its rows. `pick` is taken from any even draw that holds it. `first` is "us" or "them".
    A list is used in turn, and its last entry stands. None, or no mention, is left to chance.
    """
    if unknown := forced.keys() - {*CHECKS, *TABLES, "choice", "incident", "pick", "first"}:
        raise KeyError(f"no roll is called {min(unknown)}")
    turns = {name: list(it) if isinstance(it, list) else [it] for name, it in forced.items()}
    real = (
        CareerTransition.roll,
        CareerTransition.successes,
        dice.percentile,
        dice.roll_on_table,
        dice.any_of,
        dice.shuffled,
    )
    real_roll, real_successes, real_percentile, real_roll_on_table, real_any_of, real_shuffled = (
        real
    )
    rolled, loaded = [], []

    def wanted(name):
        left = turns.get(name, [None])
        return left.pop(0) if left[1:] else left[0]

    def percentile(chance):
        fair = real_percentile(chance)
        return loaded.pop() if loaded else fair

    def roll(tx, odds, **how):
        rolled.append(odds)
        if (passes := wanted(odds.check)) is not None:
            loaded.append(min(1, odds.percent) if passes else 100)  # even with no chance at all
        return real_roll(tx, odds, **how)

    def successes(tx, odds, tries):
        rolled.append(odds)
        fair, count = real_successes(tx, odds, tries), wanted(odds.check)
        return fair if count is None else tries if count is True else min(tries, int(count))

    def roll_on_table(chance, table):
        made_up = "rig" if isinstance(next(iter(table)), Rig) else "incident"
        fair, row = real_roll_on_table(chance, table), wanted(_TABLE_NAMES.get(id(table), made_up))
        return fair if row is None else list(table)[list(table).index(row)]

    def any_of(chance, options):
        fair = real_any_of(chance, options)
        return next((option for option in options if option == forced.get("pick")), fair)

    def shuffled(chance, things):
        fair = real_shuffled(chance, things)
        if forced.get("first") and isinstance(things[0], int):
            ours = min(things) if PIRATES not in things else PIRATES
            fair.sort(key=lambda unit: (unit == ours) != (forced["first"] == "us"))
        return fair

    patches = {
        "percentile": percentile,
        "roll_on_table": roll_on_table,
        "any_of": any_of,
        "shuffled": shuffled,
    }
    with (
        patch.multiple(CareerTransition, roll=roll, successes=successes),
        patch.multiple(dice, **patches),
    ):
        yield rolled


@cache
def board():
    return maps.read(maps.find("career", None))


@cache
def opening(length="long", captain="plain", preset="classic"):
    options = RULES.options({"length": length, "captain": captain, "preset": preset})
    return RULES.setup(board(), options, Seeded(0))


def _term(name):
    return name.replace("_", "-")


def store(maps=(), **wares):
    return Store({Ware(_term(name)): count for name, count in wares.items() if count}, tuple(maps))


def haven(cove=COVE, pirates=4, *, loyalty=3, discovered=False, farm=False, ready_on=0, **wares):
    return Haven(cove, ready_on, loyalty, pirates, store(**wares), discovered, 0 if farm else None)


def stash(cove=FAR_COVE, **wares):
    return Stash(cove, store(**wares))


def prize(rig="sloop", upgraded=False, sails=None, hull=None, **wares):
    whole = SHIPS[Rig(rig)].strength
    sails, hull = (whole if left is None else left for left in (sails, hull))
    return Prize(
        name_id="Prize",
        rig=Rig(rig),
        sails=sails,
        hull=hull,
        upgraded=upgraded,
        store=store(**wares),
    )


def foe(calling="merchant", rig="sloop", nation="spain", **fields):
    """Return a foe as it would be sighted, with a captain of little skill."""
    calling, tx = Calling(calling), CareerTransition(opening(), Seeded(0))
    legend = SEA.legends.get(calling)
    flag = None if calling in (Calling.GHOST, Calling.KRAKEN) else Nation(nation)
    made = encounters.create_foe(tx, calling, legend.rig if legend else Rig(rig), flag)
    return replace(made, **{"master": Officer(1, 1), **fields})


def man(trade, wounds=0, at_haven=False):
    return Specialist(Trade(trade), wounds, at_haven)


def contract(key, *places, **fields):
    """Return a ledger that holds a contract of this kind for 1,000 gold, due on 22 March."""
    usual = {"patron": next(iter(CONTRACTS.kinds[key].patrons)), "pay": 1000, "days": 20, "due": 80}
    return Ledger(Contract(key=key, places=places, **usual | fields))


class Career:
    """Plays a rich captain with a Sloop, in Nassau on 2 March unless `set` otherwise."""

    def __init__(self, *, length="long", captain="plain", preset="classic", seed=0, **given):
        self.state, self.chance = opening(length, captain, preset), Seeded(seed)
        self.events, self.rolled = [], []  # of the last `do` or `wait`
        date = (3, 2) if length == "long" else (7, 2)
        self.set(**{"date": date, "at": "nassau", "gold": 20_000, "points": 0, **given})

    def set(self, *, date=None, at=None, docked=None, rig=None, upgraded=None, **given):
        """Set any ware, skill, or field of the ship, the captain or the state, by its name.

        `date` is (month, day). `at` docks her in Nassau or a cove, unless `docked` is False.
        `rig` and `upgraded` give a sound ship with all her crew and powder. `aboard` and `posted`
        name specialists, `maps` is coves, and `infamy` is the middle of that level.
        """
        state = self.state
        ship, captain = state.ship, state.captain
        if date:
            state = replace(state, day=calendar.day_of(*date))
            ship = replace(ship, refit_by=state.day + 90)
        if at or date or docked is not None:
            zone, caribbean = at or state.zone, state.caribbean
            docked = zone in (caribbean.nassau, *caribbean.coves) if docked is None else docked
            state = replace(state, zone=zone, docked_on=state.day - 1 if docked else None)
        if rig or upgraded:
            ship = replace(ship, rig=Rig(rig or ship.rig), upgraded=bool(upgraded))
            ship = replace(
                ship, sails=ship.kind.strength, hull=ship.kind.strength, crew=ship.berths
            )
            given.setdefault("powder", ship.kind.magazine)
        for name, value in given.items():
            if _term(name) in list(Ware):
                change = {Ware(_term(name)): value - ship.store[Ware(_term(name))]}
                ship = replace(ship, store=ship.store.plus(change))
            elif name == "maps":
                ship = replace(ship, store=replace(ship.store, maps=tuple(value)))
            elif name in list(Skill):
                captain = replace(captain, skills=captain.skills | {Skill(name): value})
            elif name == "infamy":
                captain = replace(captain, renown=10 * value + 5)
            elif name in ("aboard", "posted"):
                men = (man(trade, at_haven=name == "posted") for trade in value.split())
                state = replace(state, specialists=(*state.specialists, *men))
            elif name in Ship.__struct_fields__:
                ship = replace(ship, **{name: value})
            elif name in Captain.__struct_fields__:
                captain = replace(captain, **{name: value})
            else:
                state = replace(state, **{name: tuple(value) if type(value) is list else value})
        self.state = replace(state, ship=ship, captain=captain)
        return self

    def under(self, **options):
        """Change some options, and leave the position as it is."""
        return self.set(caribbean=Caribbean(board(), replace(self.state.options, **options)))

    # ---- Ways into a scene

    def _at_sea(self, scene):
        return self.set(scene=scene, at=LANE if self.state.docked else None)

    def sights(self, *foes):
        return self._at_sea(Sighting(foes or (foe(),)))

    def fights(self, *foes):
        return self._at_sea(Fight(foes or (foe(),)))

    def boards(self, *foes):
        return self._at_sea(Boarding(foes or (foe(),), mark=0))

    def takes(self, prey=None, **forced):
        """Capture a ship by boarding, which rolls its cargo and opens the Spoils scene."""
        self.boards(replace(prey or foe(), crew=1))
        return self.do("fight", boarding_blow=True, **forced)

    def holds(self, key, *places, **fields):
        return self.under(contracts=True).set(ledger=contract(key, *places, **fields))

    def happens(self, key):
        return self.set(scene=Happening(key))

    def knows(self, town=TOWN, cannons=0, garrison=1, bank=2000, governor=1, heir=1):
        values = zip(Topic, (cannons, garrison, bank, governor, heir), strict=True)
        return self.set(facts=[Fact(town, *value, self.state.day + 20) for value in values])

    def raids(self, town=TOWN, **facts):
        """Begin the duel with the town's guns, or land every man if it has none."""
        self.set(at=town).knows(town, **facts).do("raid")
        return self if self.scene.cannons else self.do(f"land {self.ship.crew}")

    def hunts(self, spot="wreck-beach", party=None):
        self.set(at=COVE, maps=[COVE]).do(f"hunt {party or self.ship.crew - 1}")
        return self.update_scene(spot=spot)

    def update_scene(self, **changes):
        return self.set(scene=replace(self.scene, **changes))

    # ---- Play

    def do(self, *notations, **forced):
        """Play each action in turn. The keywords go to `forced_dice`, and override `QUIET`."""
        self.events = []
        with forced_dice(**QUIET | forced) as self.rolled:
            for notation in notations:
                self._play(notation)
        return self

    def wait(self, days=1, **forced):
        """Let days pass, paying fair wages. Stop at any other decision."""
        self.events, until = [], self.state.day + days
        with forced_dice(**QUIET | forced) as self.rolled:
            while not self.state.ending:
                if isinstance(self.scene, Payday):
                    self._play("pay fair")
                elif self.scene or self.state.day >= until:
                    break
                else:
                    self._play("wait 1")
        return self

    def _play(self, notation):
        action = next((each for each in RULES.legal(self.state) if str(each) == notation), None)
        assert action, f"{notation}: {RULES.why_not(self.state, notation)}"
        self.state, events = RULES.apply(self.state, action, self.chance)
        self.events += events
        assert not RULES.faults(self.state)

    def match(self, seed=0):
        """Return a match from this position with an empty log. It saves, but cannot replay."""
        record = Record(board(), self.state.options, seed, (), [])
        return Match(RULES, Saved(record, 0, self.state, {}))

    # ---- Questions

    def legal(self, verb=None):
        return [str(each) for each in RULES.legal(self.state) if verb in (None, each.verb)]

    def can(self, notation):
        return notation in self.legal()

    def offer(self, notation):
        """Return the action with this notation, even if it is barred."""
        (action,) = (each for each in play.offers(self.state) if str(each) == notation)
        return action

    def refusal(self, notation):
        with pytest.raises(IllegalAction) as refused:
            self.match().play(notation)
        return str(refused.value).removeprefix(f"{notation}: ")

    def odds(self, notation):
        return outlook.odds_of(self.state, self.offer(notation))

    def peril(self, notation):
        return perils.peril(self.state, self.offer(notation))

    def rolls(self, check):
        return [odds for odds in self.rolled if odds.check == check]

    def events_of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def logged(self):
        return [event.entry for event in self.events_of(Logged)]

    def __getitem__(self, ware):
        return self.ship.store[Ware(ware)]

    def __getattr__(self, name):
        """Return the state's attribute, such as `ship`, `captain`, `scene` or `ending`."""
        return getattr(object.__getattribute__(self, "state"), name)

    @property
    def date(self):
        return calendar.month_of(self.state.day), calendar.date_of(self.state.day)

    @property
    def enemy(self):
        return self.scene.foes[0]

    @property
    def trades(self):
        return {str(each.trade): each.wounds for each in self.state.specialists}
