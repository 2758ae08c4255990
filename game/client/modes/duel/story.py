"""Works out from its events how a battle went."""

from collections import Counter

from game.client.app.story import Figure, Side, Story
from game.client.base import assets
from game.client.base.liveries import OWNERS
from game.client.modes.battle.hud import clock
from game.client.modes.duel import looks
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.battle.events import Fired, Hit, Sank, Struck
from game.rules.battle.state import Cause
from game.rules.duel.options import SEAT_NAMES
from game.rules.duel.state import State

_ENDINGS = {
    Cause.SHOT: "Gunfire settled it in {time}.",
    Cause.FORT: "A fort's guns settled it in {time}.",
    Cause.RAM: "A collision settled it in {time}.",
    Cause.BOARDING: "Cold steel settled it in {time}.",
    Cause.LAND: "The shore settled it in {time}.",
    Cause.REEF: "A reef settled it in {time}.",
    Cause.STORM: "The storm settled it in {time}.",
    Cause.SURRENDER: "The colours came down after {time}.",
    None: "It was over in {time}.",
}


def progress(state: State) -> str:
    if state.gauntlet:
        return f"wave {state.gauntlet.wave}, {state.score(0):,} gold"
    return f"{clock(state.battle.beat)} fought"


def story(match: AnyMatch) -> Story:
    state: State = match.view(None)
    fired, hits, rakes, beaten = (Counter[int | None]() for _ in range(4))
    for event in match.events():
        if isinstance(event, Fired):
            fired[event.ship] += event.balls
        elif isinstance(event, Hit):
            hits[event.by] += 1
            rakes[event.by] += bool(event.rake)
        elif isinstance(event, Sank | Struck):
            beaten[event.by if isinstance(event, Sank) else event.to] += 1
    seats = range(match.players)
    figures = [
        Figure("Fired", [fired[seat] for seat in seats], "Balls fired"),
        Figure("Hits", [hits[seat] for seat in seats], "Balls that hit a ship"),
        Figure("Rakes", [rakes[seat] for seat in seats], "Hits down the length of a ship"),
        Figure("Ships", [beaten[seat] for seat in seats], "Ships sunk or taken"),
    ]
    return Story(_headline(state), [_side(state, seat) for seat in seats], figures, (), (), None)


def _headline(state: State) -> str:
    if state.gauntlet:
        return (
            f"You beat {counted(state.gauntlet.wave - 1, 'wave')}, and won {state.score(0):,} gold."
        )
    outcome = state.battle.outcome
    return _ENDINGS[outcome.cause if outcome else None].format(time=clock(state.battle.beat))


def _side(state: State, seat: int) -> Side:
    owner = looks.owner(state, seat)
    picture = looks.portrait(state.options.kind(seat), owner)
    return Side(
        SEAT_NAMES[seat], OWNERS[owner].canvas, lambda size: assets.fitted(picture, size, size)
    )
