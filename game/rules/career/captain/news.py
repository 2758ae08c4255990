"""Track what is known of the towns.

A fact is rolled when first needed, and true until it expires.
"""

from collections.abc import Iterable, Mapping

from game.rules.career.data import dice
from game.rules.career.data.enums import Nation, Topic
from game.rules.career.data.tables import SHORE
from game.rules.career.engine import prices
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.state import Fact

_NEARBY_TOWNS = 3
_FACTS_PER_GOSSIP = 3


def record_facts(
    tx: CareerTransition, town: str, values: Mapping[Topic, int], days: int = 0
) -> None:
    """Store facts about a town, replacing older ones on the same topics."""
    state = tx.state
    kept = [fact for fact in state.facts if fact.town != town or fact.topic not in values]
    until = state.day + (days or SHORE.news_lasts)
    tx.update(facts=(*kept, *(Fact(town, topic, values[topic], until) for topic in values)))


def learn_facts(
    tx: CareerTransition, town: str, topics: Iterable[Topic] = Topic
) -> dict[Topic, int]:
    """Return a town's values for these topics, rolling any that are not yet known.

    A fact that is heard again is renewed, unless the town is still empty from a sack.
    """
    known, table = tx.state.known(town), SHORE.towns[tx.state.caribbean.zones[town].kind]
    sacked, values = Topic.BANK in known and not known[Topic.BANK].value, {}
    held = [hostage.who.value for hostage in tx.state.hostages if hostage.town == town]
    for topic in topics:
        if topic in held:
            values[topic] = 0
        elif topic in known:
            values[topic] = known[topic].value
        elif topic is Topic.BANK:
            bank = prices.gold_ashore(tx.state, table.bank)
            values[topic] = dice.roll_between(tx.chance, bank) // 50 * 50
        else:
            values[topic] = dice.roll_on_table(tx.chance, getattr(table, topic))
    record_facts(tx, town, {t: value for t, value in values.items() if not (sacked and t in known)})
    return values


def hear_nearby_news(tx: CareerTransition, nation: Nation | None = None) -> None:
    """Log gossip about a nearby town, which is of that nation if it has any."""
    state = tx.state
    caribbean = state.caribbean
    towns = [town for town in caribbean.towns if caribbean.nations[town] is nation] or list(
        caribbean.towns
    )
    towns.sort(key=lambda town: caribbean.zones.distance(state.zone, town))
    gossip(tx, dice.any_of(tx.chance, towns[:_NEARBY_TOWNS]))


def gossip(tx: CareerTransition, town: str) -> None:
    """Learn and log a few random facts about the town."""
    topics = dice.shuffled(tx.chance, list(Topic))[:_FACTS_PER_GOSSIP]
    report(tx, town, [topic for topic in Topic if topic in topics])


def report(tx: CareerTransition, town: str, topics: Iterable[Topic] = Topic) -> None:
    """Learn and log the town's facts on these topics."""
    values = learn_facts(tx, town, topics)
    tx.log("news", town=tx.state.caribbean.name(town), news={str(t): values[t] for t in values})
