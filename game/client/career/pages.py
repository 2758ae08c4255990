"""The pages that open over the stage, as lists of rows: counters ashore, and the ship's books."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.client.career import looks, words
from game.client.career.labels import Label
from game.client.career.menu import Choice, Offers
from game.core.wording import counted, sentence
from game.rules.career import almanac, company, haven, jobs, pardon, prices, scenes
from game.rules.career.state import State
from game.rules.career.tables import HAVEN, OMENS, PORT
from game.rules.career.terms import FREIGHT, Building, Ware

Row = Choice | Label  # something to do, or only to know


class Page(NamedTuple):
    title: str
    tabs: dict[str, list[Row]]
    words: str = ""  # under the title
    empty: str = "Nothing to be done here."


def _rows(offers: Offers, *verbs: str) -> list[Row]:
    return list(offers.of(*verbs))


def _hold(state: State) -> str:
    ship = state.ship
    return (
        f"Hold {ship.store.freight} of {ship.hold}. Powder {ship.store[Ware.POWDER]} of "
        f"{ship.kind.magazine}."
    )


def _works(state: State) -> str:
    return f"She can sail on {almanac.written(state.ready_on)}." * bool(state.tasks)


def _market(state: State, offers: Offers) -> Page:
    """What is sold on every visit is kept apart from what would be missed."""
    spoils = [
        *offers.of("free"),
        *offers.of("sell", what="prize"),
        *offers.of("sell", what="cargo"),
    ]
    others = [choice for choice in offers.of("sell", "sell-map") if choice not in spoils]
    tabs: dict[str, list[Row]] = {
        "Prizes and cargo": [*spoils],
        "Buy": _rows(offers, "buy"),
        "Sell other things": [*others],
    }
    if state.scene:
        del tabs["Buy"]
    return Page("The Market", tabs, _hold(state), "You have nothing to sell.")


def _shipwright(state: State, offers: Offers) -> Page:
    tabs = {
        "Works": _rows(offers, "repair", "refit", "upgrade"),
        "Ships": _rows(offers, "launch", "command"),
    }
    return Page("The Shipwright", tabs, _works(state))


def _tavern(state: State, offers: Offers) -> Page:
    tabs = {
        "The taproom": _rows(offers, "hire", "gamble", "carouse"),
        "Gossip": _rows(offers, "gossip"),
    }
    return Page("The Tavern", tabs, f"The crew's loyalty is {state.ship.loyalty} of 5.")


def _hospital(state: State, offers: Offers) -> Page:
    return Page(
        "The Hospital", {"": _rows(offers, "heal", "dose")}, _works(state), "Nobody needs a bed."
    )


def _governor(state: State, offers: Offers) -> Page:
    rows = [*_job(state), *offers.of("ask", "accept")]
    return Page("The Pirate Governor", {"": rows}, f"Your Infamy is {state.captain.infamy}.")


def _town(state: State, offers: Offers) -> Page:
    rows = _rows(offers, "raid", "spy", "kidnap", "assassinate")
    return Page(state.here.name, {"": rows}, words.known_of(state, state.zone))


def _stash(state: State, offers: Offers) -> Page:
    about = "Nothing buried can be lost, and it all counts towards the bribe."
    if state.stash:
        return Page(
            "The Stash",
            {"Bury": _rows(offers, "bury"), "Dig up": _rows(offers, "dig", "lift")},
            about,
        )
    zones = state.caribbean.zones
    coves = sorted(
        offers.of("stash"), key=lambda choice: zones.distance(state.zone, choice[0].what)
    )
    return Page("Choose a stash", {"": list(coves)}, about)


def _stores(state: State, offers: Offers) -> Page:
    tabs = {"Land": _rows(offers, "store"), "Load": _rows(offers, "free", "fetch")}
    return Page(
        "The Stores", tabs, f"{_hold(state)} Gold left here does not count towards the bribe."
    )


def _hall(state: State, offers: Offers) -> Page:
    tabs = {
        "Men": _rows(offers, "settle", "embark"),
        "Specialists": _rows(offers, "post", "recall"),
        "Sick bay": _rows(offers, "heal"),
    }
    return Page("The Hall", tabs, _haven_state(state))


def _slip(state: State, offers: Offers) -> Page:
    return Page("The Slip", {"": _rows(offers, "repair", "refit", "upgrade")}, _works(state))


def _farm(state: State, offers: Offers) -> Page:
    return Page("The Farm", {"": [*_farming(state), *offers.of("plant")]})


def _pen(state: State, _: Offers) -> Page:
    about = (
        f"Room for {HAVEN.hostages} governors and {HAVEN.hostages} heirs. A ransom may come on "
        "any Sunday."
    )
    return Page("The Lock-up", {"": list(_hostages(state))}, about, "Nobody is held.")


def _treasure(_: State, offers: Offers) -> Page:
    about = "Choose how many units to land. One must stay aboard."
    return Page("Buried treasure", {"": _rows(offers, "hunt")}, about)


def _building(building: Building) -> Callable[[State, Offers], Page]:
    def page(state: State, offers: Offers) -> Page:
        rows: list[Row] = list(offers.of("loot", "burn", what=building))
        if building is Building.MANSION and isinstance(state.scene, scenes.Raid):
            rows += offers.of("kidnap", "assassinate")
        return Page(f"The {building.label}", {"": rows})

    return page


def _books(state: State, offers: Offers) -> Page:
    ship, chart = state.ship, state.caribbean
    thrown: dict[str, Row] = {choice[0].what: choice for choice in offers.of("jettison")}
    hold = [
        thrown.get(ware) or _held(state, ware)
        for ware in ship.store.held()
        if ware is not Ware.GOLD
    ]
    prizes: list[Row] = [
        Label(
            looks.portrait(prize.rig),
            f"{prize.name}, {prize.rig.label}: worth {prices.prize_price(state, prize):,}",
            f"Sails {prize.sails}, hull {prize.hull}. With {prize.store}.",
        )
        for prize in state.prizes
    ]
    men: list[Row] = [
        Label(
            looks.bust(man.trade),
            f"{man.trade.label}: {company.health(man.wounds)}, "
            f"{'at the haven' if man.at_haven else 'aboard'}",
            words.TRADES[man.trade],
        )
        for man in state.specialists
    ]
    towns: list[Row] = [
        Label(
            looks.file(f"ensign-{chart.nations[town]}"),
            f"{chart.name(town)}: pardon {pardon.chance(state, town, state.wealth).percent}%"
            + " (never)" * (town not in state.open_towns),
            words.known_of(state, town),
        )
        for town in sorted(chart.towns, key=lambda town: chart.zones.distance(state.zone, town))
    ]
    tabs = {
        "Hold": [*offers.of("free", "enlist", "clutch", "pocket", "dose"), *hold],
        "Prizes": prizes,
        "Specialists": men,
        "Affairs": list(_affairs(state)),
        "Towns": towns,
    }
    about = f"{_hold(state)} {words.men(ship.crew)}. {len(state.prizes)} of {PORT.prizes} prizes."
    return Page(ship.name, tabs, about, "None.")


def _held(state: State, ware: Ware) -> Label:
    store, note = state.ship.store, words.use_of(ware)
    if ware is Ware.TREASURE_MAP:
        note = sentence(f"treasure lies at {', '.join(map(state.caribbean.name, store.maps))}")
    return Label(
        looks.icon(ware), f"{ware.label}: {store[ware]}{' aboard' * (ware in FREIGHT)}", note
    )


def _affairs(state: State) -> Iterator[Row]:
    name = state.caribbean.name
    if state.stash:
        yield Label(
            looks.icon("spade"),
            f"Stash at {name(state.stash.cove)}",
            sentence(f"holds {state.stash.store}"),
        )
    if state.haven:
        yield Label(looks.icon("skull"), f"Haven at {name(state.haven.cove)}", _haven_state(state))
        yield Label(looks.icon("goods"), "The haven's stores", sentence(str(state.haven.store)))
        yield from _farming(state)
    yield from _hostages(state)
    yield from _job(state)
    for omen, until in state.omens.items():
        note = f"{OMENS[omen].words} Until {almanac.written(until)}."
        yield Label(looks.icon("hourglass"), OMENS[omen].name, note)


def _haven_state(state: State) -> str:
    place = state.the_haven
    if not state.haven_built:
        return f"It will be finished on {almanac.written(place.ready_on)}."
    secrecy = (
        "Discovered!"
        if place.discovered
        else f"{haven.discovery(state).percent}% a week to be discovered."
    )
    return (
        f"{words.men(place.pirates)}, loyalty {place.loyalty}, {counted(place.guns, 'gun')}. "
        f"{secrecy}"
    )


def _farming(state: State) -> Iterator[Row]:
    if (built := state.the_haven.farm_on) is not None:
        note = (
            haven.why_farm_idle(state) or f"It pays {HAVEN.farm_gold} into the stores each Sunday."
        )
        note = f"It will be finished on {almanac.written(built)}." if built > state.day else note
        yield Label(looks.icon("sugar"), "Farm and distillery", note)


def _hostages(state: State) -> Iterator[Row]:
    for hostage in state.hostages:
        where = (
            "Aboard. No ransom comes until you reach the haven."
            if hostage.aboard
            else "Held at the haven."
        )
        yield Label(
            looks.bust(hostage.who),
            f"The {hostage.who} of {state.caribbean.name(hostage.town)}",
            where,
        )


def _job(state: State) -> Iterator[Row]:
    if (job := state.job) and job.due is not None:
        note = f"{job.reward:,} gold, by {almanac.written(job.due)}."
        yield Label(looks.icon("scroll"), sentence(jobs.worded(state, job))[:-1], note)


PAGES: dict[str, Callable[[State, Offers], Page]] = {
    "market": _market, "shipwright": _shipwright, "tavern": _tavern, "hospital": _hospital,
    "governor": _governor, "town": _town, "stash": _stash, "stores": _stores, "hall": _hall,
    "slip": _slip, "farm": _farm, "pen": _pen, "treasure": _treasure, "ship": _books,
    **{str(building): _building(building) for building in Building},
}  # fmt: skip
