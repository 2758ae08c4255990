"""The past in plain words: the log, and the recap of others' turns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.client.naval import looks
from game.client.naval import words as sea_words
from game.client.ui.log import LogLine
from game.client.ui.style import FADED
from game.core.events import Event
from game.core.wording import counted
from game.rules.conquest import events as told
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State, aboard
from game.rules.naval import events as sea
from game.rules.naval.events import Mark

_NEAR_A_WIN = 0.8
_OFFING = 9  # squares; about a turn's sail
_REMEMBERED, _LATEST = 400, 100  # events
_ROUTINE = (sea.Rolled, sea.Sailed, sea.Hauled, sea.Docked, sea.CrewMoved)


class _United(told.FactionEvent, frozen=True):
    """It took the last land of a continent."""

    continent: int


def _with_continents(state: State, events: Sequence[Event]) -> list[Event]:
    """Each continent that is whole now was made so by the latest land to be taken in it."""
    whole = {n for seat in range(state.options.players) for n in state.continents(seat)}
    backwards: list[Event] = []
    for event in reversed(events):
        if isinstance(event, told.Took):
            continent = state.waters.lands[event.land].continent
            if continent is not None and continent in whole:
                whole.remove(continent)
                backwards.append(_United(event.seat, continent))
        backwards.append(event)
    return backwards[::-1]


def _merged(events: Sequence[Event]) -> Iterator[Event]:
    """The rolls of one battle as one, and likewise armies that are placed one by one."""
    last: Event | None = None
    for event in events:
        if (
            isinstance(event, told.Fought)
            and isinstance(last, told.Fought)
            and last.land == event.land
        ):
            losses = (last.losses[0] + event.losses[0], last.losses[1] + event.losses[1])
            event = replace(event, losses=losses)
        elif (
            isinstance(event, told.Levied)
            and isinstance(last, told.Levied)
            and last.land == event.land
        ):
            event = replace(event, armies=last.armies + event.armies)
        elif last:
            yield last
        last = event
    yield from filter(None, [last])


def log(state: State, events: Sequence[Event], *, whole: bool) -> list[LogLine]:
    """Only its last lines, unless somebody is reading back."""
    ships, lines = {ship.id: ship for ship in (*state.ships, *state.wrecks)}, []
    namesakes = sea_words.namesakes(state)
    recent = _with_continents(state, events[-(_REMEMBERED if whole else _LATEST) :])
    for event in _merged([event for event in recent if not isinstance(event, _ROUTINE)]):
        entry, seat = None, getattr(event, "seat", None)
        if isinstance(event, sea.RoundBegan):
            entry = f"Round {event.round}", True
        elif isinstance(event, told.Scored):
            entry = f"Scored: {_by_name(event.points)}", True
        elif isinstance(event, sea.Diced) and event.island is None:
            entry = f"{NUMBERS.seats[event.seat]} rolls highest, and goes first", False
        elif isinstance(event, sea.Bought):
            entry = f"{NUMBERS.seats[event.seat]} buys {ships[event.ship].name}", False
        elif isinstance(event, sea.CrewDied):
            entry, seat = (
                (f"{ships[event.ship].name} loses: {event.name}", True),
                ships[event.ship].seat,
            )
        elif isinstance(event, sea.ShipEvent):
            entry, seat = sea_words.entry(event, lambda n: ships[n].name), ships[event.ship].seat
            if entry and (name := ships[event.ship].name) in namesakes:
                entry = sea_words.with_owner(entry[0], event, name, NUMBERS.seats[seat]), entry[1]
        elif isinstance(event, told.FactionEvent) and (deed := _deed(state, event)):
            grave = isinstance(
                event, told.Fell | told.Beaten | told.Claimed | told.Traded | _United
            )
            entry = f"{NUMBERS.seats[event.seat]} {deed}", grave
        if entry:
            colour = FADED if seat is None else looks.LIVERIES[seat].colour
            lines.append(LogLine(None, entry[0], colour, entry[1], any_length=True))
    return lines


def _deed(state: State, event: told.FactionEvent) -> str:
    land = state.name(event.land) if isinstance(event, told.LandEvent) else ""
    match event:
        case _United(continent=number):
            continent = state.waters.continents[number]
            return f"holds all {continent.name}: +{continent.bonus} a turn"
        case told.Levied(armies=armies):
            return f"places {armies} in {land}"
        case told.Recruited(ship=ship):
            return f"{'buys an army in' if ship is None else 'buys an army aboard, at'} {land}"
        case told.Traded(armies=armies):
            return f"trades a set for {armies} armies"
        case told.Built(name=name):
            return f"builds {'a fort' if name == 'Fort' else name} in {land}"
        case told.Marched(armies=armies):
            return f"marches {armies} into {land}"
        case told.Fought(losses=(lost, killed)):
            return f"attacks {land}: kills {killed}, loses {lost}"
        case told.Took(gold=gold) if gold:
            return f"seizes {gold} gold in {land}"
        case told.Loaded(armies=armies):
            return f"loads {armies} at {land}"
        case told.Landed(armies=armies):
            return f"lands {armies} in {land}"
        case told.Stowed(gold=gold) | told.Cached(gold=gold):
            return f"{'loads' if isinstance(event, told.Stowed) else 'lands'} {gold} gold at {land}"
        case told.Shelled(guns=guns):
            return f"{'razes' if guns is None else 'shells'} the fort in {land}"
        case told.Bombarded(shots=shots):
            return f"bombards {land}: {'a hit' if shots[-1].mark is Mark.HIT else 'a miss'}"
        case told.FortFired(shots=shots):
            hits = sum(shot.mark is not Mark.MISS for shot in shots)
            return f"fires the fort in {land}: {hits}/{len(shots)}"
    deeds: dict[type, str] = {
        told.Settled: f"makes {land} its home",
        told.NamedHarbour: f"makes {land} its harbour",
        told.Fell: f"conquers {land}",
        told.Withdrew: f"is thrown back from {land}",
        told.Mended: f"mends the fort in {land}",
        told.EarnedCard: "earns a card",
        told.Claimed: "will win in a round, unless stopped",
        told.Beaten: "is out of the game",
    }
    return deeds.get(type(event), "")


def _by_name(points: Sequence[int]) -> str:
    return ", ".join(f"{name} +{each}" for name, each in zip(NUMBERS.seats, points, strict=False))


def _threats(state: State, seat: int) -> Iterator[tuple[str, int]]:
    """Enemy armies that are afloat near a coast of that seat."""
    coasts = [land for land in state.held(seat) if state.waters.lands[land].beaches]
    miles = {land: state.waters.lanes.miles(state.waters.lands[land].beaches) for land in coasts}
    armies: Counter[tuple[int, int]] = Counter()
    for ship in state.ships if coasts else ():
        far, land = min((miles[land].get(ship.square, _OFFING), land) for land in coasts)
        if far < _OFFING and aboard(ship) and ship.seat not in state.partners(seat):
            armies[ship.seat, land] += aboard(ship)
    for (enemy, land), count in armies.most_common(2):
        yield (
            f"{NUMBERS.seats[enemy]} has {counted(count, 'army')} afloat off {state.name(land)}!",
            enemy,
        )


def _warnings(state: State) -> Iterator[tuple[str, int]]:
    needed, options = state.waters.supremacy, state.waters.options
    for seat in range(options.players) if options.scorings else ():
        held = sum(map(state.territories, state.partners(seat)))
        if _NEAR_A_WIN * needed <= held < needed and seat == state.partners(seat)[0]:
            yield (
                f"{NUMBERS.seats[seat]} has {held} of the {needed} territories that win outright.",
                seat,
            )
    if state.round in options.scorings:
        yield "The crown is scored when this round ends.", state.turn.seat


def recap(state: State, events: Sequence[Event], seat: int) -> list[LogLine]:
    """Since that seat's last turn: first what was done to it, and then a line for each rival."""
    ends = (
        at
        for at in reversed(range(len(events)))
        if isinstance(end := events[at], sea.TurnEnded | told.Mustered) and end.seat == seat
    )
    since = events[next(ends, 0) :]
    ships = {ship.id: ship for ship in (*state.ships, *state.wrecks)}
    news = dict([*_threats(state, seat), *_warnings(state)])  # each line, and whose colour it is in
    gains: defaultdict[int, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for event in _merged(_with_continents(state, since)):
        who = NUMBERS.seats[getattr(event, "seat", seat)]
        match event:
            case told.Fought(foe=foe, losses=(_, killed)) if foe == seat:
                loss = counted(killed, "army") if killed else "nobody"
                news[f"{who} attacked {state.name(event.land)}, and killed {loss}."] = event.seat
            case told.Fell(foe=foe) if foe == seat:
                attack = f"{who} attacked {state.name(event.land)},"
                news = {text: whose for text, whose in news.items() if not text.startswith(attack)}
                news[f"{who} took {state.name(event.land)} from you."] = event.seat
            case told.Bombarded(foe=foe) if foe == seat:
                news[f"{who} fired on {state.name(event.land)}."] = event.seat
            case sea.MastsFell(ship=ship) if ships[ship].seat == seat:
                left = (
                    f"has {counted(ships[ship].masts, 'mast')} left"
                    if ship in state.afloat
                    else "was sunk"
                )
                news[f"{ships[ship].name} {left}."] = seat
            case sea.Sank(ship=ship) if ships[ship].seat == seat:
                news[f"{ships[ship].name} was sunk."] = seat
            case sea.TookInTow(tow=tow, captured_from=owner) if owner == seat:
                news[f"{ships[tow].name} was captured."] = seat
            case sea.Drew(ship=ship, coins=coins) if ships[ship].seat == seat:
                news[f"{ships[ship].name} drew {counted(coins, 'coin')}."] = seat
            case told.EarnedCard() if event.seat == seat:
                news["You earned a card."] = seat
            case told.Scored(points):
                news[f"The crown was scored: {_by_name(points)}."] = seat
            case sea.Found(ship=ship, treasure=treasure) if ships[ship].seat == seat:
                news[f"{ships[ship].name} found {treasure.name}. {treasure.text}"] = seat
            case told.Claimed() | told.Beaten() | _United():
                news[f"{who} {_deed(state, event)}."] = event.seat
            case told.Took() if f"{who} took {state.name(event.land)} from you." not in news:
                gains[event.seat]["took"].append(state.name(event.land))
            case told.Built():
                gains[event.seat]["fortified"].append(state.name(event.land))
            case sea.Bought():
                gains[event.seat]["launched"].append(ships[event.ship].name)
            case sea.Unloaded(coins=coins) if coins:
                gains[event.seat]["landed"].append(f"{sum(coins)} gold")
            case told.Traded(armies=armies):
                gains[event.seat]["traded cards for"].append(f"{armies} armies")
    lines = [
        LogLine(None, text, looks.LIVERIES[whose].colour, True) for text, whose in news.items()
    ]
    for rival, deeds in gains.items():
        told_of = "; ".join(f"{verb} {', '.join(names)}" for verb, names in deeds.items())
        if rival != seat:
            lines.append(
                LogLine(None, f"{NUMBERS.seats[rival]} {told_of}.", looks.LIVERIES[rival].colour)
            )
    return lines


def concerns(state: State, event: Event, seats: Sequence[int]) -> bool:
    """Whether it is a blow aimed at one of those seats."""
    if isinstance(event, told.Fought | told.Fell | told.Bombarded):
        return event.foe in seats
    ship = state.afloat.get(getattr(event, "target", getattr(event, "foe", -1)))
    return ship is not None and ship.seat in seats
