"""What is known of the towns. A fact is true until it expires, and is rolled when first wanted."""

from collections.abc import Iterable, Mapping

from game.core.wording import counted
from game.rules.career import dice
from game.rules.career.scribe import Scribe
from game.rules.career.state import Fact
from game.rules.career.tables import SHORE
from game.rules.career.terms import Nation, Topic

_NEARBY = 3  # towns that gossip may be about
_GOSSIP = 3  # facts in it, of the five


def note(scribe: Scribe, town: str, values: Mapping[Topic, int], days: int = 0) -> None:
    """The newer replaces the older."""
    state = scribe.state
    kept = [fact for fact in state.facts if fact.town != town or fact.topic not in values]
    until = state.day + (days or SHORE.news_lasts)
    scribe.amend(facts=(*kept, *(Fact(town, topic, values[topic], until) for topic in values)))


def learn(scribe: Scribe, town: str, topics: Iterable[Topic] = Topic) -> dict[Topic, int]:
    """Hearing a fact again renews it, unless it is only that a sacked town is empty."""
    known, table = scribe.state.known(town), SHORE.towns[scribe.state.caribbean.zones[town].kind]
    sacked, values = Topic.BANK in known and not known[Topic.BANK].value, {}
    held = [hostage.who.value for hostage in scribe.state.hostages if hostage.town == town]
    for topic in topics:
        if topic in held:
            values[topic] = 0
        elif topic in known:
            values[topic] = known[topic].value
        elif topic is Topic.BANK:
            values[topic] = dice.between(scribe.chance, table.bank) // 50 * 50
        else:
            values[topic] = dice.look_up(scribe.chance, getattr(table, topic))
    note(scribe, town, {t: value for t, value in values.items() if not (sacked and t in known)})
    return values


def hear(scribe: Scribe, nation: Nation | None = None) -> None:
    """Something of a town nearby: of that nation's, if it has any."""
    state = scribe.state
    chart = state.caribbean
    towns = [town for town in chart.towns if chart.nations[town] is nation] or list(chart.towns)
    towns.sort(key=lambda town: chart.zones.distance(state.zone, town))
    gossip(scribe, dice.any_of(scribe.chance, towns[:_NEARBY]))


def gossip(scribe: Scribe, town: str) -> None:
    topics = dice.shuffled(scribe.chance, list(Topic))[:_GOSSIP]
    report(scribe, town, [topic for topic in Topic if topic in topics])


def report(scribe: Scribe, town: str, topics: Iterable[Topic] = Topic) -> None:
    told = ", ".join(told_as(*fact) for fact in learn(scribe, town, topics).items())
    scribe.log("news", town=scribe.state.caribbean.name(town), news=told)


def told_as(topic: Topic, value: int) -> str:
    match topic:
        case Topic.CANNONS:
            return counted(value, "harbour gun")
        case Topic.GARRISON:
            return f"a {SHORE.garrisons[value].name} garrison" if value else "no garrison"
        case Topic.BANK:
            return f"{value:,} gold in the bank"
    return f"the {topic} {'at home' if value else 'away'}"
