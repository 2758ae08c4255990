"""Works out the story of a game of Empires of Sail from its events."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.client.app.mode_spec import BattleWeight
from game.client.app.story import (
    Figure,
    Graph,
    Story,
    TurningPoint,
    running_total,
    top_turning_points,
)
from game.client.base.dice_stats import Die, Throw
from game.client.modes.conquest import chronicle
from game.client.modes.naval import dice
from game.client.modes.naval import story as at_sea
from game.client.modes.naval.story import Deed, Moment
from game.core.events import Event
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.conquest import endings
from game.rules.conquest import events as ev
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Ending, State
from game.rules.naval.events import MastsFell

_BATTLE_DIE = Die("Battle dice", dice.BLACK.faces)
_CARRIED = Deed(2, "She took {} to sea.", "army")
_LANDINGS = Deed(3, "She made {}.", "landing")
_SHORE_HITS = Deed(2, "She scored {} on the shore.", "hit")
_PRIZE_MONEY = Deed(1, "She earned {} gold in prize money.")
_BLOCKADES = Deed(4, "She kept up a blockade for {}.", "turn")
_LEAST_SEA_FIGHT = 4  # masts


def battle(event: Event) -> BattleWeight | None:
    if isinstance(event, ev.Fell):
        return BattleWeight.FOUGHT if event.foe is None else BattleWeight.DECIDED
    ashore = isinstance(event, ev.Fought | ev.Bombarded | ev.FortFired)
    return BattleWeight.FOUGHT if ashore else at_sea.battle(event)


def throws(match: AnyMatch) -> Iterator[Throw]:
    return dice.throws(match, others=_throws_ashore)


def _throws_ashore(event: Event) -> Iterator[Throw]:
    if isinstance(event, ev.Fought):
        yield from (Throw(event.seat, _BATTLE_DIE, face) for face in event.attack)
        if event.foe is not None:
            yield from (Throw(event.foe, _BATTLE_DIE, face) for face in event.defence)
    elif isinstance(event, ev.Bombarded | ev.FortFired):
        yield from (Throw(event.seat, dice.BLACK, shot.roll) for shot in event.shots)


def story(match: AnyMatch) -> Story:
    state: State = match.view(None)
    assert match.result
    winners, events = match.result.winners, match.events(None)
    history = list(at_sea.moments(state, chronicle.with_consequences(state, events)))
    graphed = graphs(state, events)
    points = [
        *_falls(state, history),
        *_greatest_battle(state, history),
        *_swings(list(graphed[0].values.values())),
        *_war_at_sea(state, history),
        *_firsts(state, history),
    ]
    if state.ending is Ending.CROWN:  # what decided the game is shown first
        graphed.insert(0, graphed.pop())
    return Story(
        at_sea.headline(winners, NUMBERS.seats),
        at_sea.sides(NUMBERS.seats, match.players),
        [*_figures(state, match.result.scores, winners), *_plunder(state, events)],
        graphed,
        top_turning_points(points),
        at_sea.best_ship(state, _deeds(history), winners, NUMBERS.seats),
        at_sea.luck(throws(match), match.players),
    )


def graphs(state: State, events: Sequence[Event]) -> list[Graph]:
    """Return how each seat stood after each round, up to the present. The game need not be over."""
    seats, last = range(state.options.players), max(1, state.round)
    now = ev.Counted(
        tuple(map(state.territories, seats)),
        tuple(map(state.armies, seats)),
        tuple(len(state.fleet(seat)) for seat in seats),
    )
    counts = [*[event for event in events if isinstance(event, ev.Counted)][: last - 1], now]
    counts = [counts[0]] * (last - len(counts)) + counts  # a scenario may begin in any round

    def by_seat(rows: Iterable[tuple[int, ...]]) -> dict[int, list[int]]:
        return {seat: [0, *values] for seat, values in enumerate(zip(*rows, strict=True))}

    crown = state.waters.options.scorings
    alone = len(state.partners(0)) == 1
    needed = state.waters.supremacy
    goal = (needed, f"{needed} win outright") if crown and alone else None
    found = [
        Graph("Lands", "Territories, by round", by_seat(c.territories for c in counts), goal),
        Graph("Armies", "Armies, by round", by_seat(c.armies for c in counts)),
        Graph("Ships", "Ships, by round", by_seat(c.ships for c in counts)),
    ]
    if crown:
        scored = dict(zip(crown, (e for e in events if isinstance(e, ev.Scored)), strict=False))
        points = {
            s: running_total(state.points[s], {at: e.points[s] for at, e in scored.items()}, last)
            for s in seats
        }
        found.append(Graph("Points", "Points, by round", points))
    return found


def _figures(state: State, scores: Sequence[int], winners: Sequence[int]) -> list[Figure]:
    seats, ending = range(state.options.players), state.ending
    shared = " Partners add theirs up." * (len(state.partners(0)) > 1)
    lands = [sum(map(state.territories, state.partners(seat))) for seat in seats]
    figures = [
        Figure("Lands", lands, f"Territories held at the end.{shared}", ending is not Ending.CROWN),
        Figure("Armies", [state.armies(seat) for seat in seats], "Armies, ashore and afloat."),
        Figure("Ships", [len(state.fleet(seat)) for seat in seats], "Ships afloat."),
    ]
    if ending is not Ending.CROWN:  # points decided nothing, and a loser may have the most
        return figures
    still_in = [None if set(state.partners(s)) <= set(state.beaten) else scores[s] for s in seats]
    meaning = f"Points for the crown. A faction that is out has none.{shared}"
    points = Figure("Points", still_in, meaning, True)
    rivals = (seat for seat in seats if seat not in (*winners, *state.beaten))
    if any(scores[seat] == scores[winners[0]] for seat in rivals):
        gold = [sum(endings.total_gold(state, each) for each in state.partners(s)) for s in seats]
        return [points, Figure("Gold", gold, f"Gold broke the tie.{shared}", True), *figures[:2]]
    return [points, *figures]


def _plunder(state: State, events: Sequence[Event]) -> list[Figure]:
    gold: Counter[int] = Counter()
    for event in events:
        if isinstance(event, ev.EarnedPrizeMoney) or (
            isinstance(event, ev.Blockaded) and event.banked
        ):
            gold[event.seat] += event.gold
    values = [gold[seat] for seat in range(state.options.players)]
    return [Figure("Plunder", values, "Gold from prize money and blockades.")] if gold else []


def _deeds(history: Sequence[Moment]) -> at_sea.Record:
    record = at_sea.deeds_at_sea(history)
    for event, _, owners in history:
        match event:
            case ev.EarnedPrizeMoney():
                record[event.seat, event.ship][_PRIZE_MONEY] += event.gold
            case ev.Blockaded():
                for ship in event.ships:
                    record[owners[ship], ship][_BLOCKADES] += 1
            case ev.Loaded():
                record[event.seat, event.ship][_CARRIED] += event.armies
            case ev.Recruited(ship=int(ship)):
                record[event.seat, ship][_CARRIED] += 1
            case ev.Landed():
                for ship in event.ships:
                    record[event.seat, ship][_LANDINGS] += 1
            case ev.Bombarded():
                record[event.seat, event.ship][_SHORE_HITS] += chronicle.hits(event)
    return record


def _point(round_: int, seat: int, words: str, weight: float) -> TurningPoint:
    return TurningPoint(round_, seat, f"Round {round_}", words, weight)


def _falls(state: State, history: Sequence[Moment]) -> Iterator[TurningPoint]:
    """Yield each faction that was knocked out, each home's first fall, and the winning claim."""
    names, fallen, claim = NUMBERS.seats, set(), None
    for event, round_, _ in history:
        match event:
            case ev.Beaten(seat=seat, by=None):
                yield _point(round_, seat, f"{names[seat]} was out of the game.", 6)
            case ev.Beaten(seat=seat, by=int(by)):
                yield _point(round_, seat, f"{names[by]} knocked {names[seat]} out of the game.", 7)
            case ev.Fell(foe=int(foe)) if event.land == state.capitals[foe] and foe not in fallen:
                fallen.add(foe)
                words = (
                    f"{names[event.seat]} stormed {names[foe]}'s home, {state.name(event.land)}."
                )
                yield _point(round_, event.seat, words, 5)
            case ev.Claimed(seat=seat):
                claim = _point(round_, seat, f"{names[seat]} held enough land to win outright.", 9)
    if claim and state.ending is Ending.SUPREMACY:
        yield claim


def _greatest_battle(state: State, history: Sequence[Moment]) -> Iterator[TurningPoint]:
    dead: Counter[tuple[int, int, int, int]] = Counter()
    for event, round_, _ in history:
        if isinstance(event, ev.Fought) and event.foe is not None:
            dead[round_, event.seat, event.foe, event.land] += sum(event.losses)
    for (round_, seat, foe, land), armies in dead.most_common(1):
        words = (
            f"The bloodiest battle: {NUMBERS.seats[seat]} attacked {NUMBERS.seats[foe]} in "
            f"{state.name(land)}, and {counted(armies, 'army')} fell."
        )
        yield _point(round_, seat, words, 5.5)


def _war_at_sea(state: State, history: Sequence[Moment]) -> Iterator[TurningPoint]:
    """Yield the blockade that took most gold, and the round in which one fleet lost most masts."""
    names, taxes, masts = NUMBERS.seats, Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    began: dict[tuple[int, int], int] = {}
    for event, round_, owners in history:
        if isinstance(event, ev.Blockaded):
            taxes[event.seat, event.land] += event.gold
            began.setdefault((event.seat, event.land), round_)
        elif isinstance(event, MastsFell):
            masts[round_, owners[event.ship]] += len(event.masts)
    for (seat, land), gold in taxes.most_common(1):
        words = f"{names[seat]} blockaded {state.name(land)}, which lost {gold} gold in all."
        yield _point(began[seat, land], seat, words, min(7.5, 4 + gold / 6))
    for (round_, seat), lost in masts.most_common(1):
        if lost >= _LEAST_SEA_FIGHT:
            words = f"{names[seat]}'s fleet lost {lost} masts in one round."
            yield _point(round_, seat, words, min(7.5, 3 + lost / 3))


def _firsts(state: State, history: Sequence[Moment]) -> Iterable[TurningPoint]:
    """Return the first truce that was broken, and the first continent that was made whole."""
    names, found = NUMBERS.seats, dict[type[Event], TurningPoint]()
    for event, round_, _ in history:
        if isinstance(event, ev.BrokeTruce):
            words = f"{names[event.seat]} broke its truce with {names[event.other]}."
            found.setdefault(type(event), _point(round_, event.seat, words, 6.5))
        elif isinstance(event, chronicle.ContinentTaken):
            continent = chronicle.continent_of(state, event.land).name
            words = f"{names[event.seat]} took all {continent}, the first whole continent."
            found.setdefault(type(event), _point(round_, event.seat, words, 4))
    return found.values()


def _swings(lands: Sequence[Sequence[int]]) -> Iterator[TurningPoint]:
    """Yield when the final leader in territories went ahead to stay, and the best round's gain."""
    rounds = list(zip(*lands, strict=True))
    leaders = [row.index(max(row)) if row.count(max(row)) == 1 else None for row in rounds]
    if (leader := leaders[-1]) is not None:
        since = max(at for at, seat in enumerate(leaders) if seat != leader) + 1
        words = f"{NUMBERS.seats[leader]} took the lead in territories, and kept it."
        yield _point(since, leader, words, 8)
    gains = [
        (after - before, round_, seat)
        for seat, values in enumerate(lands)
        for round_, (before, after) in enumerate(pairwise(values[1:]), 2)
    ]
    gain, round_, seat = max(gains, default=(0, 0, 0))
    if gain > 1:
        words = f"{NUMBERS.seats[seat]} gained {gain} territories in one round."
        yield _point(round_, seat, words, 4.5)
