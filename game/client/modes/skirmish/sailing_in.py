"""Plays a mission's empty rounds, in which ships have only to sail to where they are wanted."""

from game.client.modes.naval.ship_controller import ShipInputController
from game.client.play.ship_controller import Select
from game.core.grid import Square
from game.missions import mission_of
from game.missions.mission import Kind
from game.missions.progress import Stage, Status
from game.rules.naval import sailing
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.ships import Ship
from game.rules.skirmish import endings
from game.rules.skirmish.state import State


def is_plain_sailing(state: State) -> bool:
    """Return whether no enemy can sail or is to come, and enough ships are bound for each goal."""
    progress = state.mission
    if not progress or progress.verdict or not state.allied(0, state.turn.seat):
        return False
    mission = mission_of(state.waters.board)
    enemies = (seat for seat in range(state.options.players) if state.hostile(0, seat))
    coming = (
        role.after is not None and progress.tallies[role.after].stage is not Stage.FAILED
        for role, ship in zip(mission.ships, progress.ships, strict=True)
        if ship.status is Status.AWAITED and not ship.friendly
    )
    if any(endings.can_sail(state, seat) for seat in enemies) or any(coming):
        return False
    moving = {id for ship in state.fleet(0) if _is_under_way(ship) for id in (ship.id, ship.tow)}
    under_way = {n for n, ship in enumerate(progress.ships) if ship.afloat and ship.id in moving}
    enough = [
        each.condition.kind is Kind.REACH
        and len({*tally.reached, *under_way.intersection(each.condition.ships)}) >= tally.needed
        for each, tally in zip(mission.objectives, progress.tallies, strict=False)
        if tally.stage is Stage.OPEN and not (each.star or each.never)
    ]
    return bool(enough) and all(enough)


def _is_under_way(ship: Ship) -> bool:
    return bool(sailing.dice(ship)) and not ship.tangled and ship.pinned is None


class SailingIn:
    """Gives the orders that a player would: Sail on for each ship that is wanted, then End turn."""

    def __init__(self, state: State) -> None:
        self._stages = self._stages_of(state)
        self._sent: set[tuple[int, int]] = set()  # rounds, with the ids of ships
        self._squares: list[Square] = []  # of every ship, when the last turn was ended

    @staticmethod
    def _stages_of(state: State) -> list[Stage]:
        assert state.mission
        return [tally.stage for tally in state.mission.tallies]

    def next_action(self, state: State, controller: ShipInputController) -> Action | None:
        """Return the next order, or None once something has happened that needs the player."""
        if state.questions or self._stages_of(state) != self._stages or not is_plain_sailing(state):
            return None
        if state.turn.order:
            return next(iter(controller.offers(Verb.DONE)), None)
        wanted = controller.destinations
        for ship in controller.ready:
            course = next((wanted[id] for id in (ship.id, ship.tow) if id in wanted), None)
            if course and (state.round, ship.id) not in self._sent:
                self._sent.add((state.round, ship.id))
                controller.start(Select(ship.id))
                if controller.offers(Verb.MOVE):
                    return controller.start(course)
        before, self._squares = self._squares, [ship.square for ship in state.ships]
        return END if END in controller.legal and before != self._squares else None
