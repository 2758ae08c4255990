"""Says which room each page is set in, and what its keeper says there."""

from game.client.board import rooms
from game.rules.career.captain import crew
from game.rules.career.data.enums import GOODS, Ware
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.port import jobs
from game.rules.career.turn import pardon

ROOMS = {
    "market": rooms.MARKET, "tavern": rooms.TAVERN, "shipwright": rooms.YARD, "slip": rooms.YARD,
    "hospital": rooms.WARD, "governor": rooms.DEN, "hall": rooms.HALL, "stores": rooms.STORES,
    "stash": rooms.SHORE, "treasure": rooms.SHORE, "farm": rooms.SHORE, "pen": rooms.CELL,
    "town": rooms.DECK, "bank": rooms.STREET, "barracks": rooms.STREET, "mansion": rooms.SACKED,
}  # fmt: skip
_SMALL_TALK = {
    "market": (
        "I buy anything that floats, and ask after nobody's health.",
        "Bring me a prize, Captain, and we shall both dine well.",
        "Prices are firm. The provenance is your affair.",
    ),
    "tavern": (
        "Sit by the fire. Half of what you hear in here is true.",
        "Masters drink here too, and talk of where they are bound.",
        "No pistols on the table, and no credit.",
    ),
    "shipwright": (
        "She is sound enough. But have you thought of more guns?",
        "A bigger ship takes bigger prizes, if you can handle her.",
    ),
    "hospital": ("Not a scratch on any of you. Keep it so.",),
    "governor": ("I have work for a captain who can hold his tongue.",),
    "slip": ("Give us lumber and canvas, and we will do the rest for nothing.",),
    "hall": ("The more of us you leave here, the harder we are to burn out.",),
    "stores": ("Guns and powder left with me will speak for you when the navy calls.",),
    "stash": ("Say where to dig, Captain. What is under the sand cannot sink.",),
    "treasure": ("Many men make much noise, Captain. But few will not win a fight.",),
    "farm": ("Cane goes in, and rum comes out. It only wants hands and a Foreman.",),
    "pen": ("They eat like lords. I hope that somebody misses them.",),
    "town": ("The guns first, Captain, and then the garrison. Best know both before we go in.",),
    "bank": ("The vault is open, Captain, and I have brought a sack.",),
    "barracks": ("They have left their powder behind them.",),
    "mansion": ("Look at all this, Captain! There will be jewels upstairs.",),
}
_MONTHS = {
    "lean": "It has been a thin month, Captain. The lads will not expect much.",
    "usual": "First of the month, Captain. The lads are waiting aft.",
    "rich": "The lads can count, Captain. After such a month they look for double.",
}


def greeting(state: State, page: str) -> str:
    """Return the most pressing thing that the keeper has to say, or else some small talk."""
    ship = state.ship
    remarks = {
        "market": (
            (state.prizes, "I saw what came into the roads. I will make you an offer."),
            (ship.store.held(GOODS), "That is a fine cargo. I shall not ask whose it was."),
            (ship.room_for(Ware.POWDER), "Your magazine rings hollow. My powder is dry."),
        ),
        "tavern": (
            (ship.free_berths, "You are short of men. These two would sign, if they could stand."),
            (ship.loyalty < 2, "Your men have long faces. A night here might mend them."),
        ),
        "shipwright": (
            (state.tasks, "We are working on her. Standing there will not hurry it."),
            (any(ship.damage), "What have you done to her? Leave her with me."),
            (ship.refit_by - state.day < 21, "The worm is at her. Refit soon, or she will rot."),
        ),
        "hospital": (
            (state.captain.hurt, "Sit down before you fall down. Another wound may be the last."),
            (any(man.wounds for man in state.present()), "Bring your wounded in. I have a bed."),
        ),
        "governor": (
            (state.captain.infamy < jobs.JOBS.infamy, "Who? Come back when I have heard of you."),
        ),
    }
    talk = _SMALL_TALK[page]
    pressing = (words for holds, words in remarks.get(page, ()) if holds)
    return next(pressing, talk[state.day % len(talk)])


def setting(state: State) -> tuple[rooms.Room, str]:
    """Return the room and the speech for pay day, jail, a castaway's beach or a pardon."""
    fate = state.ending.fate if state.ending else ""
    match state.scene:
        case decisions.Payday(haven=True):
            return rooms.HALL, "First of the month, Captain. We have kept the place for you."
        case decisions.Payday():
            return rooms.DECK, _MONTHS[crew.month(state)]
        case decisions.Jail():
            return rooms.CELL, "That hammering? It is for you. They will be done by morning."
        case decisions.Reckoning(cause="beached"):
            return rooms.SHORE, "We had given you up, Captain. Is it a new ship, or the governor?"
    if fate == "pardoned":
        return rooms.MANSION, "His Majesty forgives you. Do use the side door."
    if fate:
        return rooms.CELL, "On your feet. You have drawn quite a crowd."
    hope = pardon.pardon_odds(state, pardon.town_of(state), state.wealth).percent
    if hope < 25:
        return rooms.MANSION, "Is that all that you have brought? Rope is cheaper."
    return rooms.MANSION, "The King's mercy is boundless. My time, however, is expensive."
