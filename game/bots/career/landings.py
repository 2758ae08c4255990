"""How a captain attacks a town, hunts treasure, and holds his haven."""

from heapq import heappop, heappush

from msgspec.structs import replace

from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Options
from game.bots.career.tactics import hand_to_hand
from game.rules.career import perils, sack, siege, treasure
from game.rules.career.actions import Action
from game.rules.career.checks import odds
from game.rules.career.dice import spread
from game.rules.career.scenes import Duel, Hunt, Raid
from game.rules.career.scribe import scene_of
from game.rules.career.state import State
from game.rules.career.tables import SHORE
from game.rules.career.terms import Errand, Topic, Ware, Weather

DIGGERS, _RAIDERS = 6, 7  # the fewest units that he will go ashore with
_SURE_AFLOAT, _SURE_ASHORE = 0.6, 0.9  # chances against guns and garrison, to begin a raid
_LONG_SHOT, _NERVE = 0.25, 0.6  # and to go on with one
_RAID_A_DAY = 450  # gold, below which prizes pay better
_SPARE_TIMBER = 2  # points of hull and sails that he wants left after the duel
_RAID_RANGE = 4  # days from Nassau


def silencing(state: State, cannons: int) -> float:
    """The chance that her powder is enough, less for what they will do to her meanwhile."""
    ship, hit = state.ship, odds(state, "harbour_shot").share
    if not cannons:
        return 1
    if not ship.broadside:
        return 0
    taken = cannons * (cannons + 1) / 2 / (ship.guns * hit) * odds(state, "battery_shot").share
    margin = min(1, min(ship.hull, ship.sails) / (taken + _SPARE_TIMBER))
    return sum(spread(ship.store[Ware.POWDER], hit)[cannons:]) * margin**2


def storming(state: State, garrison: int) -> float:
    """He does not count on beating a garrison as large as his party."""
    outnumbered = garrison and state.ship.crew <= SHORE.garrisons[garrison].soldiers
    return 0 if outnumbered else sack.prospect(state, state.ship.crew, garrison)


def fit_to_raid(state: State) -> bool:
    ship = state.ship
    armed = 4 * ship.store[Ware.POWDER] >= 3 * ship.kind.magazine
    return armed and ship.crew >= _RAIDERS and state.captain.hurt < 2


def _a_day(state: State, town: str) -> float:
    """The gold to be hoped for from a town whose garrison is known, for each day it would take."""
    known, table = state.known(town), SHORE.towns[state.caribbean.zones[town].kind]
    days = state.caribbean.zones.distance(state.zone, town)
    garrison = known.get(Topic.GARRISON)
    if not garrison or garrison.until < state.day + days:
        return 0
    bank = known[Topic.BANK].value if Topic.BANK in known else sum(table.bank) / 2
    if not bank or storming(state, garrison.value) < _SURE_ASHORE:
        return 0
    cannons = {known[Topic.CANNONS].value: 100} if Topic.CANNONS in known else table.cannons
    guns = sum(share / 100 * silencing(state, count) for count, share in cannons.items())
    return bank * guns / (days + 2) if guns > _SURE_AFLOAT else 0


def _on_a_fair_day(state: State) -> State:
    """A raid is planned for one, and waits for one."""
    return replace(state, weather=Weather.GOOD)


def target(state: State, doctrine: Doctrine) -> str | None:
    chart, state = state.caribbean, _on_a_fair_day(state)
    if not doctrine.scouts:
        unknown = [town for town in chart.towns if not state.known(town)]
        return chart.zones.closest(state.zone, unknown) if unknown else None
    worth, town = max((_a_day(state, town), town) for town in chart.towns)
    return town if worth > _RAID_A_DAY * doctrine.lives_by_prizes(state) else None


def worth_asking_about(state: State, doctrine: Doctrine) -> str | None:
    """Until he has a target, the closest town to Nassau that might be one."""
    if not (doctrine.towns and doctrine.scouts and fit_to_raid(state)) or target(state, doctrine):
        return None
    chart, state = state.caribbean, _on_a_fair_day(state)

    def doubtful(town: str) -> bool:
        known = state.known(town)
        if Topic.CANNONS in known and silencing(state, known[Topic.CANNONS].value) <= _SURE_AFLOAT:
            return False
        if Topic.GARRISON not in known:
            return True
        weak = storming(state, known[Topic.GARRISON].value) >= _SURE_ASHORE
        return weak and Topic.CANNONS not in known

    reach = _RAID_RANGE if doctrine.lives_by_prizes(state) else _RAID_RANGE + 2
    near = (town for town in chart.towns if chart.zones.distance(chart.nassau, town) <= reach)
    towns = list(filter(doubtful, near))
    return chart.zones.closest(chart.nassau, towns) if towns else None


def under_the_guns(state: State, doctrine: Doctrine, options: Options) -> Action:
    cannons, garrison = scene_of(state, Duel).cannons, state.known(state.zone).get(Topic.GARRISON)
    if not cannons:
        hopeless = garrison and storming(state, garrison.value) < _NERVE
        return options.first("withdraw" if hopeless else "land")
    if silencing(state, cannons) < _LONG_SHOT or perils.under_fire(state) > 2 * doctrine.caution:
        return options.first("withdraw", "fire", "strike")
    return options.first("fire", "withdraw")


def in_the_streets(state: State, _doctrine: Doctrine, options: Options) -> Action:
    raid, plan = scene_of(state, Raid), state.caribbean.town
    if raid.broken:
        return options.first("loot", Errand.KIDNAP, "leave")
    goal = plan.spaces.closest(raid.space, sack.beside_barracks(state))
    blows, steps = sack.in_the_street(state, goal), plan.spaces.distance(raid.space, goal)
    worn = blows._replace(ours=max(1, raid.party - round(steps * blows.answers * 0.1)))
    nerve = _NERVE - 0.12 * plan.spaces.distance(raid.space, plan.entrance)  # retreat costs too
    if worn.forecast(reinforced=raid.reinforced).win < nerve or state.captain.hurt >= 3:
        goal = plan.entrance
        if raid.space == goal:
            return options.first("leave")

    def merit(action: Action) -> tuple[int, int]:
        width = plan.frontage(action.what) * (1 if raid.party > raid.soldiers else -1)
        return -plan.spaces.distance(action.what, goal), width

    return max(options.all("go"), key=merit)


def on_the_island(state: State, doctrine: Doctrine, options: Options) -> Action:
    hunt, island = scene_of(state, Hunt), state.caribbean.island
    if hunt.warriors:
        outmatched = treasure.in_the_bush(state).forecast().dead > 1
        parley = options.find("parley") if outmatched else None
        return parley or hand_to_hand(state, doctrine, options)
    spent = hunt.party < 3 or state.captain.hurt >= 2
    goal = island.boats if hunt.chest or spent else hunt.spot
    if hunt.space == goal:
        return options.first("leave", "go")
    return next(a for a in options.all("go") if a.what == _safest_step(state, hunt.space, goal))


def _safest_step(state: State, origin: str, goal: str) -> str:
    frontier, seen = [(0, goal, goal)], set()
    while True:
        cost, space, towards = heappop(frontier)
        if space == origin:
            return towards
        if space not in seen:
            seen.add(space)
            dangers = filter(None, (treasure.ambush(state, space), treasure.fever(state, space)))
            cost += 1 + sum(danger.percent for danger in dangers)
            for other in state.caribbean.island.spaces.links[space]:
                heappush(frontier, (cost, other, space))


def besieged(_state: State, _doctrine: Doctrine, options: Options) -> Action:
    return options.first("fire", "hold")


def assaulted(state: State, doctrine: Doctrine, options: Options) -> Action:
    blows = siege.at_the_stockade(state)
    parley = options.find("parley") if 2 * blows.theirs > blows.ours else None
    return parley or hand_to_hand(state, doctrine, options)
