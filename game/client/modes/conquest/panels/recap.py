"""Works out the news since a player's last turn, with the most pressing first."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from game.client.board import markers
from game.client.modes.conquest import chronicle
from game.client.modes.conquest.panels import log_text
from game.client.modes.conquest.panels.log_text import Icon, flag_of, ink_of, name_of
from game.client.modes.conquest.view import icons
from game.client.ui.log import LogLine
from game.client.ui.style import FADED, INK, RED
from game.core.events import Event
from game.core.grid import Square
from game.core.wording import counted
from game.rules.conquest import blockades
from game.rules.conquest import events as ev
from game.rules.conquest.state import State, aboard
from game.rules.naval import events as sea
from game.rules.naval.ships import Ship

_THREAT_RANGE = 9  # squares; about a turn's sail
_SHORT_LIST = 32  # letters


class Rank(IntEnum):
    WARNING = auto()
    LOSS = auto()
    THREAT = auto()
    HARM = auto()
    WORLD = auto()
    GAIN = auto()
    RIVALS = auto()


class News(NamedTuple):
    rank: Rank
    line: LogLine
    square: Square | None = None  # where it happened


def _news(
    rank: Rank, words: str, ink: str, icon: Icon | None = None, square: Square | None = None
) -> News:
    line = LogLine(None, words, ink, rank <= Rank.LOSS, any_length=True, icon=icon or icons.bullet)
    return News(rank, line, square)


def recap(state: State, events: Sequence[Event], seat: int) -> list[News]:
    """Return what has happened between the seat's last turn and its present or next one."""
    since = chronicle.condensed(_between_turns(state, events, seat))
    found = [
        *_scoring(state),
        *_threats(state, seat),
        *_standing(state, seat),
        *_ships_fates(state, since, seat),
        *_defences(state, since, seat),
    ]
    for event in since:
        if isinstance(event, ev.LandEvent):
            heart = state.waters.lands[event.land].heart
            if news := _on_land(state, event, seat):
                found.append(news._replace(square=heart))
        elif news := _elsewhere(state, event, seat):
            found.append(news)
    found += _rivals_gains(state, since, seat)
    return sorted({news.line.words: news for news in found}.values(), key=lambda news: news.rank)


def headlines(log: Sequence[LogLine]) -> list[News]:
    """Return the gravest lines of the log, latest first, for those who only watch."""
    return [News(Rank.WORLD, line) for line in reversed(log) if line.grave and line.icon]


def aims(state: State) -> list[News]:
    """Return how the game is won, to stand in for news while there is none."""
    due = [each for each in state.waters.options.scorings if each >= state.round]
    lines = ["The last faction with a ship or an army wins."]
    if due:
        lines = [
            f"Have the most points after round {due[-1]}.",
            f"Your lands next score after round {due[0]}.",
            f"Or hold {state.waters.supremacy} territories for a round.",
        ]
    return [_news(Rank.WORLD, words, FADED) for words in lines]


def _between_turns(state: State, events: Sequence[Event], seat: int) -> Iterator[Event]:
    ends = (
        at
        for at in reversed(range(len(events)))
        if isinstance(end := events[at], sea.TurnEnded | ev.Mustered) and end.seat == seat
    )
    begun = False
    for event in chronicle.with_consequences(state, events[next(ends, 0) :]):
        if begun and not isinstance(event, ev.Blockaded):  # the tax comes as the turn begins
            return
        begun |= event == sea.TurnBegan(seat)
        if not isinstance(event, sea.Rolled | sea.Sailed):
            yield event


def _scoring(state: State) -> Iterator[News]:
    if state.round in state.waters.options.scorings[:-1]:
        yield _news(Rank.THREAT, "Points are scored when this round ends.", INK)


def _standing(state: State, seat: int) -> Iterator[News]:
    """Yield the seat's blockades and truces that are in force."""
    for each in blockades.in_force(state):
        land, heart = state.name(each.land), state.waters.lands[each.land].heart
        if each.seat == seat:
            words = f"{name_of(each.by)} blockades {land}, {each.masts} masts to {each.guard}."
            yield _news(Rank.THREAT, words, ink_of(each.by), icons.blockade, heart)
        elif each.by == seat:
            words = f"You blockade {land}, {each.masts} masts to {each.guard}."
            yield _news(Rank.WORLD, words, ink_of(seat), icons.blockade, heart)
    for other in range(state.options.players):
        if truce := state.truce(seat, other):
            words = f"Your truce with {name_of(other)} lasts through round {truce.last_round}."
            yield _news(Rank.WORLD, words, ink_of(other), icons.white_flag)


def _threats(state: State, seat: int) -> Iterator[News]:
    """Yield a warning of enemy armies afloat near the seat's coasts."""
    lands = state.waters.lands
    coasts = [land for land in state.held(seat) if lands[land].beaches]
    armies: Counter[tuple[int, int]] = Counter()
    for ship in state.ships if coasts else ():
        if aboard(ship) and state.hostile(seat, ship.seat):
            far, land = min(
                (state.waters.lanes.miles(lands[n].beaches).get(ship.square, _THREAT_RANGE), n)
                for n in coasts
            )
            if far < _THREAT_RANGE:
                armies[ship.seat, land] += aboard(ship)
    for (enemy, land), count in armies.most_common(2):
        words = f"{name_of(enemy)} has {counted(count, 'army')} afloat off {state.name(land)}."
        yield _news(Rank.THREAT, words, ink_of(enemy), markers.threat, lands[land].heart)


def _ships_fates(state: State, events: Sequence[Event], seat: int) -> Iterator[News]:
    """Yield the worst that befell each of the seat's ships."""
    ships = {ship.id: ship for ship in (*state.ships, *state.wrecks)}
    fates: dict[int, tuple[Rank, str, Icon]] = {}
    masts: Counter[int] = Counter()
    for event in events:
        match event:
            case sea.MastsFell(ship=ship) if ships[ship].seat == seat:
                masts[ship] += len(event.masts)
                words = f"{ships[ship].name} lost {counted(masts[ship], 'mast')}."
                fates[ship] = Rank.HARM, words, icons.broken_mast
                if not event.left:
                    fates[ship] = Rank.LOSS, f"{ships[ship].name} was dismasted.", icons.broken_mast
            case sea.Sank(ship=ship) if ships[ship].seat == seat:
                fates[ship] = Rank.LOSS, f"{ships[ship].name} was sunk.", icons.skull
            case sea.TookInTow(tow=ship) if event.captured_from == seat:
                fates[ship] = Rank.LOSS, f"{ships[ship].name} was captured.", icons.skull
            case sea.CrewDied(ship=ship) if ships[ship].seat == seat and ship not in fates:
                fates[ship] = Rank.HARM, f"{ships[ship].name} lost crew to boarders.", icons.swords
            case sea.Looted(foe=ship) if ships[ship].seat == seat and ship not in fates:
                fates[ship] = Rank.HARM, f"{ships[ship].name} was plundered.", icons.swords
    for ship, (rank, words, icon) in fates.items():
        yield _news(rank, words, RED, icon, ships[ship].square)


def _defences(state: State, events: Sequence[Event], seat: int) -> Iterator[News]:
    """Yield one line for all of a rival's attacks on a land that the seat still holds."""
    killed, lost = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for event in events:
        if isinstance(event, ev.Fought) and event.foe == seat == state.holders[event.land]:
            killed[event.seat, event.land] += event.losses[0]
            lost[event.seat, event.land] += event.losses[1]
    for rival, land in killed:
        toll = f"lost {lost[rival, land]}, killed {killed[rival, land]}"
        words = f"{state.name(land)} held against {name_of(rival)}: {toll}."
        yield _news(Rank.HARM, words, ink_of(rival), icons.swords, state.waters.lands[land].heart)


def _on_land(state: State, event: ev.LandEvent, seat: int) -> News | None:
    who, land, ink = name_of(event.seat), state.name(event.land), ink_of(event.seat)
    match event:
        case chronicle.ContinentLost() if event.seat == seat:
            words = f"You no longer hold all {chronicle.continent_of(state, event.land).name}."
            return _news(Rank.LOSS, words, RED, icons.broken_crown)
        case chronicle.ContinentTaken() | chronicle.ContinentLost():
            return _retold(state, event)
        case ev.Blockaded(gold=gold) if event.foe == seat:
            return _news(Rank.LOSS, f"{who}'s blockade cost you {gold} gold.", ink, icons.blockade)
        case ev.Blockaded(gold=gold, banked=True) if event.seat == seat:
            return _news(Rank.WORLD, f"Your blockade took {gold} gold.", ink, log_text.coin)
        case ev.Blockaded():
            return _retold(state, event, Rank.RIVALS)
        case chronicle.Cleared() if event.seat == seat:
            return _news(Rank.LOSS, f"You lost {land} to the guns.", RED, icons.skull)
        case ev.Fell() if event.foe == seat:
            return _news(Rank.LOSS, f"{who} took {land} from you.", ink, flag_of(event.seat))
        case ev.Bombarded() if event.foe == seat:
            rank, words = _shelling(event, who, land)
            return _news(rank, words, ink, icons.shot)
    return None


def _shelling(event: ev.Bombarded, who: str, land: str) -> tuple[Rank, str]:
    hits = chronicle.hits(event)
    if not hits:
        return Rank.GAIN, f"{who} shelled {land}, and missed."
    if not isinstance(event, ev.Shelled):
        return Rank.HARM, f"{who}'s guns killed {counted(hits, 'army')} in {land}."
    if event.guns is None:
        return Rank.LOSS, f"{who} razed your fort in {land}."
    if event.guns:
        return Rank.HARM, f"{who} knocked out {counted(hits, 'gun')} in {land}."
    return Rank.LOSS, f"{who} silenced your fort in {land}."


def _retold(state: State, event: Event, rank: Rank = Rank.WORLD) -> News | None:
    line = log_text.faction_line(state, event)
    return line and _news(rank, f"{line.words}.", line.colour, line.icon)


def _elsewhere(state: State, event: Event, seat: int) -> News | None:
    ship = state.afloat.get(event.ship) if isinstance(event, sea.ShipEvent) else None
    match event:
        case sea.Drew(coins=coins) if ship and ship.seat == seat:
            words = f"{ship.name} drew {counted(coins, 'coin')}."
            return _news(Rank.GAIN, words, ink_of(seat), log_text.coin, ship.square)
        case sea.Found(treasure=treasure) if ship and ship.seat == seat:
            words = f"{ship.name} found {treasure.name}."
            news = _news(Rank.GAIN, words, ink_of(seat), log_text.coin, ship.square)
            return news._replace(line=news.line._replace(detail=treasure.text))
        case ev.EarnedCard() if event.seat == seat:
            return _news(Rank.GAIN, "You earned a card.", ink_of(seat))
        case ev.BrokeTruce() if event.other == seat:
            words = f"{name_of(event.seat)} broke its truce with you."
            return _news(Rank.WARNING, words, RED, icons.torn_flag)
        case ev.TruceEnded() if seat in (event.seat, event.other):
            words = f"Your truce with {name_of(event.seat + event.other - seat)} is over."
            return _news(Rank.THREAT, words, RED, icons.white_flag)
        case ev.MadeTruce() if seat in (event.seat, event.other):
            return None  # it is told for as long as it lasts
        case ev.Scored() | ev.MadeTruce() | ev.BrokeTruce():
            return _retold(state, event)
        case ev.Beaten():
            return _retold(state, event, Rank.WARNING)
    return None


def _rivals_gains(state: State, events: Sequence[Event], seat: int) -> Iterator[News]:
    ships = {ship.id: ship for ship in (*state.ships, *state.wrecks)}
    lost = {(e.seat, e.land) for e in events if isinstance(e, ev.Fell) and e.foe == seat}
    launched: defaultdict[int, list[Ship]] = defaultdict(list)
    taken: defaultdict[int, list[int]] = defaultdict(list)
    gold, prizes = Counter[int](), Counter[int]()
    others: list[tuple[int, str, Square | None]] = []
    for event in events:
        match event:
            case ev.Took() if (event.seat, event.land) not in lost:
                taken[event.seat].append(event.land)
            case ev.EarnedPrizeMoney():
                prizes[event.seat] += event.gold
            case sea.Unloaded():
                gold[event.seat] += sum(event.coins)
            case ev.Built():
                words = f"{name_of(event.seat)} fortified {state.name(event.land)}."
                others.append((event.seat, words, event.square))
            case sea.Bought(ship=ship):
                launched[event.seat].append(ships[ship])
            case ev.Traded(armies=armies):
                words = f"{name_of(event.seat)} traded cards for {armies} armies."
                others.append((event.seat, words, None))
    for rival, lands in taken.items():
        names = log_text.listed(map(state.name, lands))
        what = names if len(names) < _SHORT_LIST or not lands[1:] else counted(len(lands), "land")
        words, heart = f"{name_of(rival)} took {what}.", state.waters.lands[lands[-1]].heart
        news = _news(Rank.WORLD, words, ink_of(rival), flag_of(rival), heart)
        yield news._replace(line=news.line._replace(detail=f"They are {names}." * (what != names)))
    for rival, fleet in launched.items():
        what = counted(len(fleet), "ship") if fleet[1:] else fleet[0].name
        others.append((rival, f"{name_of(rival)} launched {what}.", fleet[0].square))
    others += [(rival, f"{name_of(rival)} landed {n} gold.", None) for rival, n in (+gold).items()]
    others += [(r, f"{name_of(r)} earned {n} gold in prizes.", None) for r, n in prizes.items()]
    for rival, words, square in others:
        if rival != seat:
            yield _news(Rank.RIVALS, words, ink_of(rival), None, square)
