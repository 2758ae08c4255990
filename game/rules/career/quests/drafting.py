"""Draw up the contracts that are offered: their places, counts, time and pay."""

from itertools import islice, pairwise

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.career.data import dice
from game.rules.career.data.enums import Calling, Nation, Rig, Waters
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.quests import CONTRACTS, ContractKind
from game.rules.career.model.ledger import Contract
from game.rules.career.model.state import State
from game.rules.career.quests import needs, outcomes
from game.rules.career.sailing import passages

_OFFERED = 3
_DAYS_A_LINK = 2  # allowed for each day's sail, which leaves time for calms and prizes
# The classes that are hunted, by a small crew and by one that can fill a deck.
_QUARRY = {
    Calling.MERCHANT: ((Rig.SLOOP, Rig.SCHOONER), (Rig.BRIGANTINE, Rig.FLUYT)),
    Calling.WARSHIP: ((Rig.SLOOP,), (Rig.SLOOP, Rig.SCHOONER)),
}


def draft_offers(state: State, chance: Chance) -> tuple[Contract, ...]:
    """Return contracts of three kinds and from three patrons, or as many as the map allows."""
    keys = [
        key
        for key, kind in CONTRACTS.kinds.items()
        if key != state.ledger.last and not needs.why_unmet(state, kind.needs)
    ]
    busy: set[str] = set()
    drafts = (_draft(state, chance, key, busy) for key in dice.shuffled(chance, keys))
    return tuple(islice(filter(None, drafts), _OFFERED))


def route(state: State, places: tuple[str, ...]) -> list[str]:
    """Return the places in the order in which to call at them, always the closest next."""
    left, stops = list(places), [state.zone]
    while left:
        stops.append(state.caribbean.zones.closest(stops[-1], left))
        left.remove(stops[-1])
    return stops[1:]


def sailing_days(state: State, places: tuple[str, ...]) -> int:
    legs = pairwise([state.zone, *route(state, places)])
    return sum(state.caribbean.zones.distance(*leg) for leg in legs)


def _draft(state: State, chance: Chance, key: str, busy: set[str]) -> Contract | None:
    """Return a contract of this kind and mark its patron as busy, or None if there can be none."""
    kind = CONTRACTS.kinds[key]
    count, candidates = dice.roll_between(chance, kind.count), _places(state, kind)
    wanted = count if kind.goal == "call" else bool(kind.where)
    patrons = [who for who in kind.patrons if who not in busy]
    named = prey_on_chart(state, kind)
    if len(candidates) < wanted or not patrons or (kind.prey and not named):
        return None
    places = tuple(dice.shuffled(chance, candidates)[:wanted])
    sailing = sailing_days(state, places)
    contract = Contract(
        key=key,
        patron=dice.any_of(chance, patrons),
        pay=_pay(state, kind, count, sailing),
        days=min(CONTRACTS.longest, kind.days + _DAYS_A_LINK * sailing),
        count=count,
        places=places,
        ware=dice.any_of(chance, kind.wares) if kind.wares else None,
        name_id=dice.any_of(chance, named) if named else "",
    )
    busy.add(contract.patron)
    return _with_enemy(state, chance, contract) if kind.goal in ("take", "quarry") else contract


def prey_on_chart(state: State, kind: ContractKind) -> list[str]:
    """Return the keys of the named ships of the kind's prey that the ship could still meet."""
    if kind.prey == "hunter":
        return [state.hunter.key] if state.hunter and state.hunter.zone else []
    spared = {trait.spares for trait in state.traits if trait.spares}
    sought = (
        passage
        for passage in state.passages
        if passage.kind == kind.prey and passage.foes[0].nation not in spared
    )
    return [passage.key for passage in sought if passages.first_meeting(state, passage)]


def _places(state: State, kind: ContractKind) -> list[str]:
    chart, (nearest, farthest) = state.caribbean, kind.reach
    known = {fact.town for fact in state.facts} if kind.intelligence else set()
    among = {
        "": [],
        "town": [town for town in chart.towns if town not in known],
        "lane": chart.zones.of_kind(Waters.LANE),
        "map": [
            cove
            for cove in dict.fromkeys(state.ship.store.maps)
            if state.ship.kind.shallow or chart.zones[cove].kind is Waters.DEEP
        ],
    }[kind.where]
    return [zone for zone in among if nearest <= chart.zones.distance(state.zone, zone) <= farthest]


def _pay(state: State, kind: ContractKind, count: int, sailing: int) -> int:
    percent = state.rate("contracts")
    percent += CONTRACTS.streak_percent * min(CONTRACTS.longest_streak, state.ledger.streak)
    percent += CONTRACTS.skill_percent * state.captain.skill(kind.skill) if kind.skill else 0
    gold = kind.pay + kind.each * count + CONTRACTS.a_day * sailing
    return outcomes.stakes(state, gold * percent // 100)


def _with_enemy(state: State, chance: Chance, contract: Contract) -> Contract:
    """Return the contract with the nation that it is against, and any ship that it names."""
    spared = [trait.spares for trait in state.traits]
    nation = dice.any_of(chance, [nation for nation in Nation if nation not in spared])
    if not (calling := contract.kind.calling):
        return replace(contract, nation=nation)
    names = SEA.names[f"{nation}{'-navy' * (calling is Calling.WARSHIP)}"]
    taken = [ship.name_id for ship in (state.ship, *state.prizes)]
    return replace(
        contract,
        nation=nation,
        rig=dice.any_of(chance, _QUARRY[calling][state.ship.crew > SEA.deck]),
        name_id=dice.any_of(chance, [name for name in names if name not in taken]),
    )
