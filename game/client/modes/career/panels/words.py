"""Describes wares, specialists and towns in words."""

from game.core.wording import sentence
from game.rules.career.data import calendar
from game.rules.career.data.enums import PEOPLE, Topic, Trade, Ware
from game.rules.career.data.tables import CAPTAIN, PORT
from game.rules.career.model import wording
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State

USES = {
    Ware.JEWELS: "Count towards the bribe, and take no room.",
    Ware.POWDER: "One for each shot. It has its own magazine.",
    Ware.LUMBER: "Builds the haven and farm, and mends a hull there.",
    Ware.SAILCLOTH: "Mends sails at the haven, or with a Sailmaker at sea.",
    Ware.PRISONERS: "People held in irons. Freeing them gives experience.",
    Ware.CANNON: "Defends the haven. It does not fire while aboard.",
    Ware.PIRATES: "Men for the haven. They do not fight while aboard.",
    Ware.CLAY_PIPE: "Luck: with dice, storms, drowning, treasure and the Kraken.",
    Ware.COMPASS: "Helps in a storm.",
    Ware.CUTLASS: "Helps in every fight hand to hand.",
    Ware.CRUCIFIX: "Helps against the Ghost Ship.",
    Ware.MEDICINE: "Heals a point of wounds at the haven, or cures the pox.",
    Ware.RING: f"With {CAPTAIN.dowry:,} gold left after a pardon, wins a governor's daughter.",
    Ware.SKELETON_KEY: "A chance to escape from jail.",
    Ware.SPYGLASS: "Sights more merchants, and warships sooner.",
    Ware.SHRUNKEN_HEAD: "Re-rolls one die of a failed roll, and is used up.",
    Ware.TREASURE_MAP: "Names a cove where treasure lies.",
}
TRADES = {
    Trade.ASSASSIN: "Kills or abducts a governor or heir, without a raid.",
    Trade.CARPENTER: "Speeds building, repairs and refits at the haven.",
    Trade.DRUMMER: "Helps in boardings, towns and at the haven.",
    Trade.FOREMAN: "Builds and runs the haven's farm and distillery.",
    Trade.HAVEN_COMMANDER: "Helps to hold the haven, if he is there.",
    Trade.MASTER_GUNNER: "Makes the ship's or the haven's shots hit more often.",
    Trade.NATIVE_GUIDE: "Avoids ambush and fever on a treasure hunt.",
    Trade.SPY: "Learns a town's guns, garrison and gold.",
    Trade.SAILMAKER: "Speeds repairs at the haven; rigs a disabled ship at sea.",
    Trade.SURGEON: "Heals wounds at the haven, with Medicine.",
}
LIVES = {
    "hut": "a fisherman's hut",
    "tavern": "a tavern of your own",
    "house": "a house in town",
    "estate": "a country estate",
    "palace": "a palace",
}


def percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.005 else "over 99%" if 0.995 < share < 1 else f"{share:.0%}"


def figure_of(ware: Ware, store: Store) -> str:
    """Return how much of a ware there is. People are counted by the head."""
    return f"{wording.headcount(store[ware]) if ware in PEOPLE else store[ware]:,}"


def use_of(ware: Ware) -> str:
    """Return a sentence about what a ware is for, or an empty string."""
    return USES.get(ware, f"Nassau pays {PORT.sells[ware]} each." if ware in PORT.sells else "")


def known_of(state: State, town: str) -> str:
    """Return a sentence about what is known of a town's defences."""
    facts = sorted(state.known(town).values(), key=lambda fact: list(Topic).index(fact.topic))
    if not facts:
        return "Nothing is known of its defences."
    until = calendar.format_day(min(fact.until for fact in facts), short=True)
    told = ", ".join(wording.town_fact(fact.topic, fact.value) for fact in facts)
    return sentence(f"{told} (until {until})")
