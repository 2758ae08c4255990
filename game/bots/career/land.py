"""Chooses actions in town raids, treasure hunts and sieges of the haven."""

from msgspec.structs import replace

from game.bots.career.combat import on_boarding
from game.bots.career.legal_actions import LegalActions
from game.bots.career.weights import Weights
from game.rules.career.data.dice import binomial
from game.rules.career.data.enums import Errand, Topic, Ware, Weather
from game.rules.career.data.tables import SHORE
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import sack, siege, treasure
from game.rules.career.model.decisions import Duel, Hunt, Raid
from game.rules.career.model.state import State
from game.rules.career.queries import perils

DIGGERS, _RAIDERS = 6, 7  # the fewest units that the bot goes ashore with
_SURE_AFLOAT, _SURE_ASHORE = 0.6, 0.9  # chances against guns and garrison, to begin a raid
_LONG_SHOT, _CONTINUE_ODDS = 0.25, 0.6  # the same chances, to go on with a raid
_RAID_A_DAY = 450  # gold, below which prizes pay better
_SPARE_TIMBER = 2  # points of hull and sails that should be left after the duel
_RAID_RANGE = 4  # days from Nassau


def silence_chance(state: State, cannons: int) -> float:
    """Return the chance to silence those cannons, allowing for the damage taken meanwhile."""
    ship, hit = state.ship, odds(state, "harbour_shot").probability
    if not cannons:
        return 1
    if not ship.broadside:
        return 0
    taken = (
        cannons * (cannons + 1) / 2 / (ship.guns * hit) * odds(state, "battery_shot").probability
    )
    margin = min(1, min(ship.hull, ship.sails) / (taken + _SPARE_TIMBER))
    return sum(binomial(ship.store[Ware.POWDER], hit)[cannons:]) * margin**2


def storm_chance(state: State, garrison: int) -> float:
    """Return the chance of beating the garrison, counted as 0 if it is as large as the party."""
    outnumbered = garrison and state.ship.crew <= SHORE.garrisons[garrison].soldiers
    return 0 if outnumbered else sack.victory_probability(state, state.ship.crew, garrison)


def fit_to_raid(state: State) -> bool:
    ship = state.ship
    armed = 4 * ship.store[Ware.POWDER] >= 3 * ship.kind.magazine
    return armed and ship.crew >= _RAIDERS and state.captain.hurt < 2


def _gold_per_day(state: State, town: str) -> float:
    """Return the expected gold for each day of raiding, or 0 if the garrison is unknown."""
    known, table = state.known(town), SHORE.towns[state.caribbean.zones[town].kind]
    days = state.caribbean.zones.distance(state.zone, town)
    garrison = known.get(Topic.GARRISON)
    if not garrison or garrison.until < state.day + days:
        return 0
    usual = sum(prices.gold_ashore(state, table.bank)) / 2
    bank = known[Topic.BANK].value if Topic.BANK in known else usual
    if not bank or storm_chance(state, garrison.value) < _SURE_ASHORE:
        return 0
    cannons = {known[Topic.CANNONS].value: 100} if Topic.CANNONS in known else table.cannons
    guns = sum(share / 100 * silence_chance(state, count) for count, share in cannons.items())
    return bank * guns / (days + 2) if guns > _SURE_AFLOAT else 0


def _with_good_weather(state: State) -> State:
    """Return the state with good weather, since a raid waits for a fair day."""
    return replace(state, weather=Weather.GOOD)


def target(state: State, weights: Weights) -> str | None:
    chart, state = state.caribbean, _with_good_weather(state)
    if not weights.scouts:
        unknown = [town for town in chart.towns if not state.known(town)]
        return chart.zones.closest(state.zone, unknown) if unknown else None
    worth, town = max((_gold_per_day(state, town), town) for town in chart.towns)
    return town if worth > _RAID_A_DAY * weights.lives_by_prizes(state) else None


def town_to_scout(state: State, weights: Weights) -> str | None:
    """Return the nearest town to Nassau that might be worth raiding, unless one is known."""
    if not (weights.towns and weights.scouts and fit_to_raid(state)) or target(state, weights):
        return None
    chart, state = state.caribbean, _with_good_weather(state)

    def doubtful(town: str) -> bool:
        known = state.known(town)
        if (
            Topic.CANNONS in known
            and silence_chance(state, known[Topic.CANNONS].value) <= _SURE_AFLOAT
        ):
            return False
        if Topic.GARRISON not in known:
            return True
        weak = storm_chance(state, known[Topic.GARRISON].value) >= _SURE_ASHORE
        return weak and Topic.CANNONS not in known

    reach = _RAID_RANGE if weights.lives_by_prizes(state) else _RAID_RANGE + 2
    near = (town for town in chart.towns if chart.zones.distance(chart.nassau, town) <= reach)
    towns = list(filter(doubtful, near))
    return chart.zones.closest(chart.nassau, towns) if towns else None


def on_duel(state: State, weights: Weights, actions: LegalActions) -> Action:
    cannons, garrison = scene_of(state, Duel).cannons, state.known(state.zone).get(Topic.GARRISON)
    if not cannons:
        hopeless = garrison and storm_chance(state, garrison.value) < _CONTINUE_ODDS
        return actions.first("withdraw" if hopeless else "land")
    if (
        silence_chance(state, cannons) < _LONG_SHOT
        or perils.enemy_fire_risk(state) > 2 * weights.caution
    ):
        return actions.first("withdraw", "fire", "strike")
    return actions.first("fire", "withdraw")


def on_raid(state: State, _weights: Weights, actions: LegalActions) -> Action:
    raid, plan = scene_of(state, Raid), state.caribbean.town
    if raid.broken:
        return actions.first("loot", Errand.KIDNAP, "leave")
    goal = plan.spaces.closest(raid.space, sack.beside_barracks(state))
    blows, steps = sack.melee_in_street(state, goal), plan.spaces.distance(raid.space, goal)
    worn = blows._replace(ours=max(1, raid.party - round(steps * blows.answers * 0.1)))
    # A retreat costs men too, so the bot accepts worse odds deeper in the town.
    min_odds = _CONTINUE_ODDS - 0.12 * plan.spaces.distance(raid.space, plan.entrance)
    if worn.forecast(reinforced=raid.reinforced).win < min_odds or state.captain.hurt >= 3:
        goal = plan.entrance
        if raid.space == goal:
            return actions.first("leave")

    def rank(action: Action) -> tuple[int, int]:
        width = plan.frontage(action.what) * (1 if raid.party > raid.soldiers else -1)
        return -plan.spaces.distance(action.what, goal), width

    return max(actions.all("go"), key=rank)


def on_hunt(state: State, weights: Weights, actions: LegalActions) -> Action:
    hunt, island = scene_of(state, Hunt), state.caribbean.island
    if hunt.warriors:
        outmatched = treasure.melee_on_island(state).forecast().dead > 1
        parley = actions.find("parley") if outmatched else None
        return parley or on_boarding(state, weights, actions)
    spent = hunt.party < 3 or state.captain.hurt >= 2
    goal = island.boats if hunt.chest or spent else hunt.spot
    if hunt.space == goal:
        return actions.first("leave", "go")
    return next(a for a in actions.all("go") if a.what == treasure.safest_step(state, goal))


def on_siege(_state: State, _weights: Weights, actions: LegalActions) -> Action:
    return actions.first("fire", "hold")


def on_assault(state: State, weights: Weights, actions: LegalActions) -> Action:
    blows = siege.melee_at_stockade(state)
    parley = actions.find("parley") if 2 * blows.theirs > blows.ours else None
    return parley or on_boarding(state, weights, actions)
