"""Tells in prose what a captain did, and how the career ended."""

from collections import Counter

from game.core.letters import trimmed
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.career.data import calendar
from game.rules.career.model.state import Ending, State

# A heading, a picture, and the story of the end.
_FATES = {
    "refused": (
        "Hanged",
        "gallows",
        "The governor of {place} weighed the {bribe:,} gold, thanked the captain for it, and "
        "sent for the carpenter. The hanging was well attended.",
    ),
    "hanged": (
        "Hanged",
        "gallows",
        "The trial at {place} took a quarter of an hour. They hanged {name} between the tide "
        "marks, where passing crews could take the lesson.",
    ),
    "outlawed": (
        "Out of time",
        "gallows",
        "The King's offer lapsed with the year. Every port was shut and every sail a hunter, and "
        "by spring the navy had {name} in chains.",
    ),
    "killed": (
        "Killed",
        "wreck",
        "{name} died at {place} on {date}, sword in hand. The crew read what they could remember "
        "of the service, and then shared out the cabin.",
    ),
    "drowned": (
        "Drowned",
        "wreck",
        "The sea closed over {name} off {place} on {date}. Some casks came ashore the next week, "
        "and nothing else.",
    ),
}
_LIVES = {
    "hut": (
        "It took nearly everything. There was a hut, a boat and a net to mend, and a long quiet "
        "life in which nobody believed the stories."
    ),
    "tavern": (
        "What was left bought a tavern on the waterfront, where old shipmates drank on credit "
        "and called the landlord Captain."
    ),
    "house": (
        "What was left bought a tall house in town, a pew near the front, and the careful "
        "politeness of the neighbours."
    ),
    "estate": (
        "What was left bought an estate in the hills. In time there was a seat on the bench, and "
        "a name for severity towards thieves."
    ),
    "palace": (
        "What was left built a palace above the harbour. Admirals came to dine there, and did "
        "not ask where the silver was from."
    ),
}
_DEEDS = {
    "stripped": "took {}",
    "sacked": "sacked {}",
    "contract-done": "kept {}",
    "rival-beaten": "beat {}",
    "treasure-aboard": "dug up {}",
    "hostage-ransomed": "ransomed {}",
    "freed": "freed the prisoners of {}",
}
_NOUNS = {
    "contract-done": "contract",
    "rival-beaten": "rival",
    "sacked": "town",
    "treasure-aboard": "treasure",
    "hostage-ransomed": "hostage",
}


def captain_name(match: AnyMatch) -> str:
    return trimmed(str(match.client.get("captain") or "")) or str(match.view(None).captain.name)


def tell(state: State, name: str, tally: Counter[str]) -> tuple[str, str, str]:
    """Return the heading, the picture's name and the prose. `tally` counts the log's entries."""
    assert state.ending
    heading, picture, end = _fate(state, state.ending, name)
    return heading, picture, f"{_deeds(state, name, tally)} {end}"


def _deeds(state: State, name: str, tally: Counter[str]) -> str:
    deeds = [
        told.format(counted(tally[deed], _NOUNS.get(deed, "ship")))
        for deed, told in _DEEDS.items()
        if tally[deed]
    ]
    done = " and ".join(filter(None, (", ".join(deeds[:-1]), *deeds[-1:]))) or "took nothing at all"
    legends = [
        ("sank-kraken", " The Kraken is not believed to have recovered."),
        ("haven-done", " A cove still bears the name."),
    ]
    rise = f", and rose to level {state.captain.level}" * (state.captain.level > 1)
    days = counted(state.day - state.options.opening + 1, "day")
    return f"In {days} under the black flag, {name} {done}{rise}." + "".join(
        words for entry, words in legends if tally[entry]
    )


def _fate(state: State, ending: Ending, name: str) -> tuple[str, str, str]:
    if ending.fate != "pardoned":
        heading, picture, story = _FATES[ending.fate]
        facts = {
            "name": name,
            "place": ending.place,
            "bribe": ending.bribe,
            "date": calendar.format_day(state.day),
        }
        return heading, picture, story.format(**facts)
    story = (
        f"For {ending.bribe:,} gold the governor of {ending.place} found that the King could "
        f"forgive anything, and {ending.left:,} remained. {_LIVES[ending.life]}"
    )
    wedding = " A ring from a certain prize went on the hand of the governor's daughter."
    return "Pardoned", ending.life, story + wedding * ending.married
