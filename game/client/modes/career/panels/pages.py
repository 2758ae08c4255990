"""Describes the pages that are lists of rows: the buildings ashore, and the ship's own page."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.client.modes.career.input.menu import Choice, Offers
from game.client.modes.career.panels import words
from game.client.modes.career.panels.labels import Label
from game.client.modes.career.panels.labels.quests import perk_label
from game.client.modes.career.view import looks
from game.core.wording import counted, sentence
from game.rules.career.data import calendar
from game.rules.career.data.enums import FREIGHT, Building, Trade, Ware
from game.rules.career.data.tables import HAVEN, OMENS, PORT
from game.rules.career.engine import prices
from game.rules.career.model import decisions, wording
from game.rules.career.model.state import State
from game.rules.career.port import haven, jobs
from game.rules.career.turn import pardon

Row = Choice | Label  # something to do, or only to know


class Page(NamedTuple):
    title: str
    tabs: dict[str, list[Row]]
    words: str = ""  # under the title
    empty: str = "Nothing to be done here."


def _rows(offers: Offers, *verbs: str) -> list[Row]:
    return list(offers.of(*verbs))


def _hold_summary(state: State) -> str:
    ship = state.ship
    return (
        f"Hold {ship.store.freight} of {ship.hold}. Powder {ship.store[Ware.POWDER]} of "
        f"{ship.kind.magazine}."
    )


def _ready_date(state: State) -> str:
    return f"She can sail on {calendar.format_day(state.ready_on)}." * bool(state.tasks)


def _market(state: State, offers: Offers) -> Page:
    """Keep prizes and cargo on a tab of their own, so that nothing else is sold by mistake."""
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
    return Page("The Market", tabs, _hold_summary(state), "You have nothing to sell.")


def _shipwright(state: State, offers: Offers) -> Page:
    tabs = {
        "Works": _rows(offers, "repair", "refit", "upgrade"),
        "Ships": _rows(offers, "launch", "command"),
    }
    return Page("The Shipwright", tabs, _ready_date(state))


def _tavern(state: State, offers: Offers) -> Page:
    tabs = {
        "The taproom": _rows(offers, "hire", "gamble", "carouse"),
        "Gossip": _rows(offers, "listen", "gossip"),
    }
    return Page("The Tavern", tabs, f"The crew's loyalty is {state.ship.loyalty} of 5.")


def _hospital(state: State, offers: Offers) -> Page:
    return Page(
        "The Hospital",
        {"": _rows(offers, "heal", "dose")},
        _ready_date(state),
        "Nobody needs a bed.",
    )


def _governor(state: State, offers: Offers) -> Page:
    rows = [*_job_rows(state), *offers.of("ask", "accept")]
    return Page("The Pirate Governor", {"": rows}, f"Your Infamy is {state.captain.infamy}.")


def _town(state: State, offers: Offers) -> Page:
    deeds = _rows(offers, "kidnap", "assassinate")
    rows = _rows(offers, "raid", "spy") + (deeds if state.has(Trade.ASSASSIN) else deeds[:1])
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
        "The Stores",
        tabs,
        f"{_hold_summary(state)} Gold left here does not count towards the bribe.",
    )


def _hall(state: State, offers: Offers) -> Page:
    tabs = {
        "Men": _rows(offers, "settle", "embark"),
        "Specialists": _rows(offers, "post", "recall"),
        "Sick bay": _rows(offers, "heal"),
    }
    return Page("The Hall", tabs, _haven_summary(state))


def _slip(state: State, offers: Offers) -> Page:
    return Page("The Slip", {"": _rows(offers, "repair", "refit", "upgrade")}, _ready_date(state))


def _farm(state: State, offers: Offers) -> Page:
    return Page("The Farm", {"": [*_farm_rows(state), *offers.of("plant")]})


def _lock_up(state: State, _: Offers) -> Page:
    about = (
        f"Room for {HAVEN.hostages} governors and {HAVEN.hostages} heirs. A ransom may come on "
        "any Sunday."
    )
    return Page("The Lock-up", {"": list(_hostage_rows(state))}, about, "Nobody is held.")


def _treasure(_: State, offers: Offers) -> Page:
    about = f"Choose how many men to land. {wording.men(1)} must stay aboard."
    return Page("Buried treasure", {"": _rows(offers, "hunt")}, about)


def _building_page(building: Building) -> Callable[[State, Offers], Page]:
    """Return the function that describes a building of a raided town."""

    def page(state: State, offers: Offers) -> Page:
        rows: list[Row] = list(offers.of("loot", "burn", what=building))
        if building is Building.MANSION and isinstance(state.scene, decisions.Raid):
            rows += offers.of("kidnap", "assassinate")
        return Page(f"The {building.label}", {"": rows})

    return page


def _ship(state: State, offers: Offers) -> Page:
    ship, chart = state.ship, state.caribbean
    jettisonable: dict[str, Row] = {choice[0].what: choice for choice in offers.of("jettison")}
    hold = [
        jettisonable.get(ware) or _ware_label(state, ware)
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
            f"{man.trade.label}: {wording.health(man.wounds)}, "
            f"{'at the haven' if man.at_haven else 'aboard'}",
            words.TRADES[man.trade],
        )
        for man in state.specialists
    ]
    towns: list[Row] = [
        Label(
            looks.file(f"ensign-{chart.nations[town]}"),
            f"{chart.name(town)}: pardon {pardon.pardon_odds(state, town, state.wealth).percent}%"
            + " (never)" * (town not in state.open_towns),
            words.known_of(state, town),
        )
        for town in sorted(chart.towns, key=lambda town: chart.zones.distance(state.zone, town))
    ]
    tabs = {
        "Hold": [*offers.of("free", "enlist", "clutch", "pocket", "dose"), *hold],
        "Prizes": prizes,
        "Company": [*(perk_label(state, key) for key in state.perks), *men],
        "Affairs": list(_affair_rows(state)),
        "Towns": towns,
    }
    waiting = f"{len(state.prizes)} of {PORT.prizes} prizes."
    about = f"{_hold_summary(state)} {wording.men(ship.crew)}. {waiting}"
    return Page(ship.name, tabs, about, "None.")


def _ware_label(state: State, ware: Ware) -> Label:
    store, note = state.ship.store, words.use_of(ware)
    if ware is Ware.TREASURE_MAP:
        note = sentence(f"treasure lies at {', '.join(map(state.caribbean.name, store.maps))}")
    return Label(
        looks.icon(ware),
        f"{ware.label}: {words.figure_of(ware, store)}{' aboard' * (ware in FREIGHT)}",
        note,
    )


def _affair_rows(state: State) -> Iterator[Row]:
    name = state.caribbean.name
    if state.stash:
        yield Label(
            looks.icon("spade"),
            f"Stash at {name(state.stash.cove)}",
            sentence(f"holds {state.stash.store}"),
        )
    if state.haven:
        yield Label(
            looks.icon("skull"), f"Haven at {name(state.haven.cove)}", _haven_summary(state)
        )
        yield Label(looks.icon("goods"), "The haven's stores", sentence(str(state.haven.store)))
        yield from _farm_rows(state)
    yield from _hostage_rows(state)
    yield from _job_rows(state)
    for omen, until in state.omens.items():
        note = f"{OMENS[omen].words} Until {calendar.format_day(until)}."
        yield Label(looks.icon("hourglass"), OMENS[omen].name, note)


def _haven_summary(state: State) -> str:
    place = state.the_haven
    if not state.haven_built:
        return f"It will be finished on {calendar.format_day(place.ready_on)}."
    secrecy = (
        "Discovered!"
        if place.discovered
        else f"{haven.discovery_odds(state).percent}% a week to be discovered."
    )
    return (
        f"{wording.men(place.pirates)}, loyalty {place.loyalty}, {counted(place.guns, 'gun')}. "
        f"{secrecy}"
    )


def _farm_rows(state: State) -> Iterator[Row]:
    if (built := state.the_haven.farm_on) is not None:
        note = (
            haven.why_farm_idle(state) or f"It pays {HAVEN.farm_gold} into the stores each Sunday."
        )
        note = (
            f"It will be finished on {calendar.format_day(built)}." if built > state.day else note
        )
        yield Label(looks.icon("sugar"), "Farm and distillery", note)


def _hostage_rows(state: State) -> Iterator[Row]:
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


def _job_rows(state: State) -> Iterator[Row]:
    if (job := state.job) and job.due is not None:
        note = f"{job.reward:,} gold, by {calendar.format_day(job.due)}."
        yield Label(looks.icon("scroll"), sentence(jobs.describe(state, job))[:-1], note)


PAGES: dict[str, Callable[[State, Offers], Page]] = {
    "market": _market, "shipwright": _shipwright, "tavern": _tavern, "hospital": _hospital,
    "governor": _governor, "town": _town, "stash": _stash, "stores": _stores, "hall": _hall,
    "slip": _slip, "farm": _farm, "pen": _lock_up, "treasure": _treasure, "ship": _ship,
    **{str(building): _building_page(building) for building in Building},
}  # fmt: skip
