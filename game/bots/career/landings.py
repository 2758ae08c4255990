"""How a captain attacks a town, hunts treasure, and holds his haven."""

from heapq import heappop, heappush

from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Options
from game.bots.career.tactics import hand_to_hand
from game.rules.career import melee, outlook, sack, siege, treasure
from game.rules.career.actions import Action
from game.rules.career.checks import odds
from game.rules.career.dice import spread
from game.rules.career.scenes import Duel, Hunt, Raid
from game.rules.career.scribe import scene_of
from game.rules.career.ships import Officer
from game.rules.career.state import State
from game.rules.career.tables import SHORE
from game.rules.career.terms import Errand, Topic, Ware

_MIDDLING = Officer(swordsmanship=3, tactics=3)
_MARCH_DEAD = 0.35  # units lost on the way in, for each soldier of the garrison


def silencing(state: State, cannons: int) -> float:
    """The chance that her powder is enough, less for what they will do to her meanwhile."""
    ship, hit = state.ship, odds(state, "harbour_shot").share
    if not cannons:
        return 1
    if not ship.broadside:
        return 0
    taken = cannons * (cannons + 1) / 2 / (ship.guns * hit) * odds(state, "battery_shot").share
    margin = min(1, min(ship.hull, ship.sails) / (taken * 0.9 + 2))
    return sum(spread(ship.store[Ware.POWDER], hit)[cannons:]) * margin**2


def storming(state: State, garrison: int) -> float:
    soldiers = SHORE.garrisons[garrison]
    party = state.ship.crew - round(soldiers.soldiers * _MARCH_DEAD)
    if not garrison or party < 1:
        return float(not garrison)
    sides = (party, max(soldiers.reinforced, soldiers.soldiers - 2))
    blows = melee.ashore(state, sides, SHORE.frontage["street"], _MIDDLING, (), led=False)
    return blows.forecast(reinforced=soldiers.reinforced).win


def raid_worth(state: State, town: str) -> float:
    """The gold to be hoped for, by what is known and the tables for the rest."""
    known, table = state.known(town), SHORE.towns[state.caribbean.zones[town].kind]

    def likely(topic: Topic) -> dict[int, int]:
        return {known[topic].value: 100} if topic in known else getattr(table, topic)

    bank = known[Topic.BANK].value if Topic.BANK in known else sum(table.bank) / 2
    guns = sum(share / 100 * silencing(state, n) for n, share in likely(Topic.CANNONS).items())
    if not bank or guns < 0.3:
        return 0
    wins = {garrison: storming(state, garrison) for garrison in likely(Topic.GARRISON)}
    streets = sum(
        n / 100 * wins[size] for size, n in likely(Topic.GARRISON).items() if wins[size] > 0.85
    )
    return bank * guns * streets


def under_the_guns(state: State, doctrine: Doctrine, options: Options) -> Action:
    cannons, garrison = scene_of(state, Duel).cannons, state.known(state.zone).get(Topic.GARRISON)
    if not cannons:
        hopeless = doctrine.scouts and garrison and storming(state, garrison.value) < 0.8
        return options.first("withdraw" if hopeless else "land")
    poor = silencing(state, cannons) < (0.45 if doctrine.scouts else 0.1)
    if poor or outlook.under_fire(state) > doctrine.caution:
        return options.first("withdraw", "fire", "strike")
    return options.first("fire", "withdraw")


def in_the_streets(state: State, doctrine: Doctrine, options: Options) -> Action:
    raid, plan = scene_of(state, Raid), state.caribbean.town
    if raid.broken:
        job = state.job if state.job and state.job.town == state.zone else None
        hired = job and job.target and options.find(job.errand, job.target)
        return hired or options.first("loot", Errand.KIDNAP, "leave")
    goal = plan.spaces.closest(raid.space, sack.beside_barracks(state))
    blows, steps = sack.in_the_street(state, goal), plan.spaces.distance(raid.space, goal)
    worn = blows._replace(ours=max(1, raid.party - round(steps * blows.answers * 0.1)))
    nerve = (0.8 if doctrine.scouts else 0.4) - 0.15 * plan.spaces.distance(
        raid.space, plan.entrance
    )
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
    win, dead = siege.at_the_stockade(state).forecast()
    parley = options.find("parley") if win < 0.9 or dead > 4 else None
    return parley or hand_to_hand(state, doctrine, options)
