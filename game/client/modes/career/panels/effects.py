"""Describes in words what an outcome or a perk does, from its figures."""

from collections.abc import Iterator

from game.client.modes.career.panels import words
from game.core.wording import counted, sentence
from game.rules.career.captain import specialists
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import MEN_PER_UNIT, Calling, Trade, Ware
from game.rules.career.data.tables import CAPTAIN, OMENS, Outcome
from game.rules.career.data.tables.quests import PERKS, WEEK
from game.rules.career.model.state import State
from game.rules.career.quests import outcomes

# What each check that a perk may change is the chance of.
CHANCES = {
    "merchant": "sighting merchants", "warship": "meeting warships", "evade": "slipping away",
    "treasure_ship": "sighting a Treasure Ship", "overawe": "surrender to your flag",
    "ruse": "false colours", "run": "outsailing warships", "escape": "merchants escaping",
    "grapple": "coming alongside", "shot": "your shots hitting", "enemy_shot": "her shots hitting",
    "strike": "surrender under fire", "yield": "surrender to boarders",
    "boarding_blow": "your boarders' blows", "boarding_answer": "her boarders' blows",
    "land_blow": "your blows ashore", "land_answer": "their blows ashore", "dive": "good dives",
    "captain_wounded": "being wounded", "leader_wounded": "wounding their leader",
    "ride": "riding out storms", "lose_heart": "losses shaking the crew", "pardon": "the pardon",
    "keep_order": "keeping order", "find_item": "items in a prize", "ambush": "ambushes",
    "find_jewels": "jewels in a prize", "harbour_shot": "hitting harbour guns",
    "battery_shot": "harbour guns hitting", "second_chest": "a second chest",
    "banish": "banishing ghosts",
}  # fmt: skip
_RATES = {"wages": "wages", "sales": "prices for prizes and cargo", "contracts": "contracts' pay"}
OCCASIONS = {
    WEEK: "Each Sunday", "stripped": "Each capture", "overawed": "Each surrender to your flag",
    "carried": "Each boarding won", "struck": "Each surrender under fire",
    "ruse-worked": "Each ruse that works", "released": "Each prize plundered or let go",
    "sacked": "Each town sacked", "contract-done": "Each contract kept",
    "sank-her": "Each ship sunk",
}  # fmt: skip
_MEETINGS = {
    Calling.MERCHANT: "a merchant", Calling.WARSHIP: "a warship", Calling.GHOST: "the Ghost Ship",
    Calling.TREASURE: "the Treasure Ship", Calling.KRAKEN: "the Kraken",
}  # fmt: skip
_TIPS = {"convoy": "a convoy", "rival": "a rival", "fleet": "the treasure fleet"}


def of_outcome(state: State, outcome: Outcome) -> str:
    """Return a list of all that the outcome would do to this captain."""
    return "; ".join(each_of_outcome(state, outcome))


def each_of_outcome(state: State, outcome: Outcome) -> list[str]:
    parts = [*_changes(state, outcome), *_gifts(state, outcome), *_consequences(state, outcome)]
    return parts or ["nothing more"]


def _signed(change: int) -> str:
    return f"{change:+,}".replace("-", "\N{MINUS SIGN}")


def _clause(text: str) -> str:
    return text[:1].lower() + text[1:].removesuffix(".")


def _changes(state: State, outcome: Outcome) -> Iterator[str]:
    hands = min(outcome.crew, state.ship.free_berths)
    changes = {ware.label.lower(): n for ware, n in outcome.wares.items()} | {
        "men": hands * MEN_PER_UNIT, "loyalty": outcome.loyalty, "renown": outcome.renown,
        "experience": outcome.xp, "sails": outcome.sails, "hull": outcome.hull,
    }  # fmt: skip
    yield from (f"{_signed(change)} {what}" for what, change in changes.items() if change)
    if hands < outcome.crew:
        yield "no berths for more men"
    if outcome.skill:
        yield f"+1 {outcome.skill.label}"
    if outcome.wound:
        yield "a bad wound" if outcome.wound > 1 else "a light wound"
    if outcome.heal:
        yield "your wounds heal" if outcome.heal > 1 else "a light wound heals"


def _gifts(state: State, outcome: Outcome) -> Iterator[str]:
    if item := outcome.item:
        yield f"{'a ' * (item is not Ware.MEDICINE)}{item.label} ({_clause(words.use_of(item))})"
    if outcome.specialist == "any":
        yield "a specialist of some trade"
    elif outcome.specialist:
        trade = Trade(outcome.specialist)
        use = "you have one" if specialists.find(state, trade) else _clause(words.TRADES[trade])
        yield f"the {trade.label} ({use})"
    if outcome.perk:
        uses = "; ".join(map(_clause, of_perk(state, outcome.perk)))
        yield f"{PERKS[outcome.perk].name} ({uses})"
    if omen := OMENS.get(outcome.omen):
        lasting = f" for {omen.days} days" * (omen.days < LAST_DAY)
        points = f" ({_signed(omen.checks['pardon'])}%)" if "pardon" in omen.checks else ""
        yield f"{_clause(omen.words)}{lasting}{points}"
    if outcome.news:
        yield "news of a town"
    if outcome.tip:
        yield f"word of {_TIPS[outcome.tip]}"


def _consequences(state: State, outcome: Outcome) -> Iterator[str]:
    for nation, ships in outcome.grudge.items():
        held = state.wronged.get(nation, 0)
        points = held // CAPTAIN.ships_a_grudge - max(0, held + ships) // CAPTAIN.ships_a_grudge
        verb = "forgives up to" if ships < 0 else "blames you for"
        pardon = f" (pardon {_signed(points)}%)" * bool(points)
        yield f"{nation.label} {verb} {counted(abs(ships), 'ship')}{pardon}"
    if outcome.refit:
        yield f"the refit can wait {outcome.refit} days more"
    if outcome.forgotten:
        yield "the alarm dies down everywhere"
    if outcome.lull:
        yield f"the hunter loses {outcome.lull} days"
    if outcome.day:
        yield "the day is spent"
    if outcome.meet:
        yield f"you meet {_MEETINGS[outcome.meet]}"
    if outcome.then:
        yield "the story goes on"


def of_perk(state: State, key: str) -> list[str]:
    """Return a sentence for each thing that a perk does."""
    perk = PERKS[key]
    changes = [f"{CHANCES[check]} {_signed(n)}%" for check, n in perk.checks.items()]
    changes += [f"{_RATES[rate]} {_signed(n)}%" for rate, n in perk.rates.items()]
    lines = [", ".join(changes)] if changes else []
    if perk.gives:
        given = of_outcome(state, outcomes.at_stake(state, perk.gives))
        lines.append(f"{OCCASIONS[perk.on]}: {given}")
    if perk.gift:
        lines.append(f"At once: {of_outcome(state, perk.gift)}")
    return [sentence(line) for line in lines]


def perk_condition(state: State, key: str) -> tuple[str, bool]:
    """Return what a perk's effect depends on, or "", and whether it would do anything now."""
    perk = PERKS[key]
    if perk.skill:
        points = state.captain.skill(perk.skill)
        return f"For each point of {perk.skill.label} (you have {points}):", bool(points)
    if perk.rigs:
        *others, last = (rig.label for rig in perk.rigs)
        return f"Only in a {', '.join(others)} or {last}:", state.ship.rig in perk.rigs
    return "", True
