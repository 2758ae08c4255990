"""What there is to choose from, where it is too much for the panel."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.conquest import words
from game.client.naval.orders import Offer
from game.core.wording import counted
from game.rules.conquest import market
from game.rules.conquest.decrees import Decree
from game.rules.conquest.state import State
from game.rules.naval.ships import Ship


def forts(
    state: State, lands: Sequence[int], legal: Sequence[Decree], build: Callable[[Decree], object]
) -> list[Offer]:
    """Those that cannot be afforded are shown too."""
    bare = (land for land in lands if not state.holdings[land].fort)
    return [
        Offer(
            words.label(state, plan),
            words.meaning(state, plan),
            partial(build, plan) if plan in legal else None,
        )
        for land in bare
        for plan in market.plans(state, land)
    ]


def ferries(state: State, ship: Ship, begin: Callable[[Ship, int], object]) -> list[Offer]:
    """The wild islands, nearest the harbour first."""
    world, harbour = state.waters, state.homes[ship.seat]
    miles = world.lanes.miles(world.lands[harbour].beaches, True)
    islands = sorted(
        (min(miles[beach] for beach in land.beaches if beach in miles), number)
        for number, land in enumerate(world.lands)
        if state.is_wild(number) and number != harbour and miles.keys() & land.beaches
    )

    def offer(far: float, land: int) -> Offer:
        if not state.open_to(ship, land):
            return Offer(state.name(land), "Another faction holds it.", None)
        coins = counted(state.piles[land], "coin")
        about = f"About {round(far)} squares from your harbour, with {coins}."
        return Offer(state.name(land), about, partial(begin, ship, land))

    return [offer(*island) for island in islands]
