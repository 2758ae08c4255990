"""Works out the story of a finished game of Spanish Main from its events."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.client.app.story import (
    Figure,
    Graph,
    Story,
    TurningPoint,
    running_total,
    top_turning_points,
)
from game.client.modes.naval import dice
from game.client.modes.naval import story as at_sea
from game.client.modes.naval.story import Moment
from game.core.match import AnyMatch
from game.rules.naval import events as ev
from game.rules.skirmish import endings
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State

_SHIP_WEIGHT, _LEAD_WEIGHT = 7, 6  # as against one gold


def story(match: AnyMatch) -> Story:
    state: State = match.view(None)
    assert match.result
    seats, winners = range(match.players), match.result.winners
    history = list(at_sea.moments(state, match.events(None)))
    record = at_sea.deeds_at_sea(history)
    gold, ships = [Counter[int]() for _ in seats], [Counter[int]() for _ in seats]
    for event, round_, owners in history:
        if isinstance(event, ev.Unloaded):
            gold[event.seat][round_] += sum(event.coins)
        elif isinstance(event, ev.EarnedBounty):
            gold[event.seat][round_] += event.gold
        elif isinstance(event, ev.Sank):
            ships[owners[event.ship]][round_] -= 1
        elif isinstance(event, ev.TookInTow):
            ships[owners[event.tow]][round_] -= 1
            ships[owners[event.ship]][round_] += 1
    golds = {s: running_total(state.gold(s), gold[s], state.round) for s in seats}
    fleets = {s: running_total(len(state.fleet(s)), ships[s], state.round) for s in seats}
    graphs = [
        Graph("Gold", "Gold at home, by round", golds),
        Graph("Ships", "Ships, by round", fleets),
    ]
    return Story(
        at_sea.headline(winners, NUMBERS.seats),
        at_sea.sides(NUMBERS.seats, match.players),
        _figures(state, record, winners),
        graphs if any(match.result.scores) else graphs[::-1],
        top_turning_points(
            _turning_points(state, history, [golds[seat][0] for seat in seats], gold)
        ),
        at_sea.best_ship(state, record, winners, NUMBERS.seats),
        at_sea.luck(dice.throws(match), match.players),
    )


def _figures(state: State, record: at_sea.Record, winners: Sequence[int]) -> list[Figure]:
    seats = range(state.options.players)
    gold, ships = zip(*(endings.standing(state, seat) for seat in seats), strict=True)
    tied = any(gold[seat] == max(gold) for seat in seats if seat not in winners)
    own = [state.gold(seat) for seat in seats]
    earned = [own[seat] - sum(state.banked[seat]) for seat in seats]
    teams = len(state.partners(0)) > 1
    return [
        *[Figure("Team gold", gold, "Partners add up their gold, and the most wins.", True)]
        * teams,
        Figure("Gold", own, "Gold landed at home, and any bounties.", not teams),
        *[Figure("Bounties", earned, "The gold that was paid for ships.")] * any(earned),
        Figure("Ships", ships, "The side's ships, if it can still sail. They break a tie.", tied),
        Figure("Hits", [at_sea.total(record, s, at_sea.HITS) for s in seats], "Shots that hit."),
    ]


def _turning_points(
    state: State, history: Sequence[Moment], gold: list[int], gains: Sequence[Counter[int]]
) -> Iterator[TurningPoint]:
    """Yield every landing, bounty, sinking and capture.

    `gold` is what each seat began with, and `gains` is what it gained in each round.
    """
    names = {ship.id: ship.name for ship in (*state.ships, *state.wrecks)}

    def leads(seat: int) -> bool:
        sides = [sum(gold[each] for each in state.partners(other)) for other in range(len(gold))]
        return all(sides[seat] > sum_ for o, sum_ in enumerate(sides) if state.hostile(seat, o))

    # A sinking and its bounty are one turning point.
    paid_for = {(e.prize, round_) for e, round_, _ in history if isinstance(e, ev.EarnedBounty)}
    sunk: dict[int, int] = {}  # the gold that went down with each ship
    for event, round_, owners in history:
        if isinstance(event, ev.EarnedBounty):
            who, prize, led = NUMBERS.seats[event.seat], names[event.prize], leads(event.seat)
            gold[event.seat] += event.gold
            words = f"{who} was paid a bounty of {event.gold} gold for {prize}."
            if event.prize in sunk:
                words = f"{who}'s {names[event.ship]} sank {prize}, for {event.gold} gold."
            weight = event.gold + (_SHIP_WEIGHT + sunk[event.prize] if event.prize in sunk else 0)
            weight += _LEAD_WEIGHT * (leads(event.seat) and not led)
            yield TurningPoint(round_, event.seat, f"Round {round_}", words, weight)
        elif isinstance(event, ev.Sank) and (event.ship, round_) in paid_for:
            sunk[event.ship] = sum(event.lost)
            continue
        if not isinstance(event, ev.Unloaded | ev.Sank | ev.TookInTow):
            continue
        seat = event.seat if isinstance(event, ev.Unloaded) else owners[event.ship]
        ship = names[event.ship]
        who = NUMBERS.seats[seat]
        if isinstance(event, ev.Unloaded):
            led, weight = leads(seat), sum(event.coins)
            gold[seat] += weight
            words = f"{ship} landed {weight} gold for {who}."
            rise = gains[seat][round_]  # which is what the graph shows at this point
            if rise > weight:
                words = f"{ship} landed {weight} of {who}'s {rise} gold that round."
            if isinstance(event, ev.Salvaged):
                words = f"{who} salvaged {weight} gold from {ship}."
            elif leads(seat) and not led:
                words = f"{ship} landed {weight} gold, and {who} took the lead."
                if rise > weight:
                    words = f"{who} took the lead with {rise} gold, {weight} of it from {ship}."
                weight += _LEAD_WEIGHT
        elif isinstance(event, ev.Sank):
            lost = sum(event.lost)
            words = f"{who}'s {ship} sank with {lost} gold." if lost else f"{who}'s {ship} sank."
            weight = _SHIP_WEIGHT + lost
        elif event.captured_from is not None:
            loser = NUMBERS.seats[event.captured_from]
            words = f"{who}'s {ship} captured {names[event.tow]} from {loser}."
            weight = 2 * _SHIP_WEIGHT
        else:
            continue
        yield TurningPoint(round_, seat, f"Round {round_}", words, weight)
