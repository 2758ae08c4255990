"""Plays Spanish Main with one idea each, to show that no such idea beats the bots.

All steer by every die, fire whenever they can, and bring home any gold that they come by.
"""

from game.bots.skirmish import fleet_builder
from game.bots.skirmish.weights import Style
from game.core.chance import Seeded
from game.rules.naval import contact, gunnery, routes
from game.rules.naval.actions import Verb
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.naval.roster import CREW
from game.rules.skirmish import endings, muster

SHOT = 20  # `routes.firing_scorer` gives this for each mast that a shot would fell


class Script:
    """Holds what the scripts share. A subclass says where an empty ship should go."""

    style = Style()  # for choosing its fleet

    def __init__(self, seed):
        self.chance, self.steps = Seeded(seed), []

    def choose(self, view, legal, stop=None):
        if view.mustering:
            self.steps = self.steps or list(muster.steps(self.fleet(view), Fleet()))
            return self.steps.pop(0)
        if view.questions or not legal[0].ship:
            return legal[0]
        ship = view.on[legal[0].ship]
        offered = {a.verb: a for a in reversed(legal) if a.ship == ship.square}
        shot = self.best_shot(view, ship, legal)
        if Verb.SAIL in offered or Verb.HOLD in offered:
            if to := routes.next_leg(view, ship, self.scorer(view, ship)):
                return next(a for a in legal if a.verb is Verb.SAIL and a.target == to)
            if Verb.HOLD in offered:
                return offered[Verb.HOLD]
        if Verb.EXPLORE in offered:
            return offered[Verb.EXPLORE]
        if Verb.MOVE in offered and view.has_captain(ship) and not self.refits(view, ship, offered):
            return offered[Verb.MOVE]
        if shot:
            return shot
        if Verb.RAM in offered and self.rams(view, ship, view.on[offered[Verb.RAM].target]):
            return offered[Verb.RAM]
        verbs = [
            Verb.BOARD,
            *[Verb.REPAIR] * self.refits(view, ship, offered),
            Verb.FREE,
            Verb.MOVE,
        ]
        return next(
            (offered[verb] for verb in verbs if verb in offered), offered.get(Verb.DONE, legal[0])
        )

    def fleet(self, view):
        return fleet_builder.best_fleet(view, Fleet(), self.style.drafts, self.chance, self.style)

    def refits(self, view, ship, offered):
        return Verb.REPAIR in offered and ship.masts_lost >= ship.masts

    def rams(self, view, ship, foe):
        return contact.boarding_strength(ship) > contact.boarding_strength(foe) + 1

    def best_shot(self, view, ship, legal):
        shots = {
            a.target: a
            for a in legal
            if a.verb is Verb.FIRE and a.ship == ship.square and not a.detail
        }
        foes = [foe for foe in self.foes(view, ship) if foe.square in shots]
        foe = max(foes, key=lambda foe: (bool(foe.masts), len(foe.coins), -foe.masts), default=None)
        return foe and shots[foe.square]

    def foes(self, view, ship):
        """Return the enemies, but for a last one whose defeat would end the game the wrong way."""
        foes = [other for other in view.ships if view.hostile(ship.seat, other.seat)]
        able = [foe for foe in foes if endings.can_sail_again(view, foe)]
        options = view.waters.options
        behind = any(view.gold(foe.seat) > view.gold(ship.seat) for foe in foes)
        spared = len(able) == 1 and behind and not (options.salvage or options.derelicts_count)
        return [foe for foe in foes if not (spared and foe is able[0])]

    def scorer(self, view, ship):
        if ship.coins and (not ship.room or view.must_leave(ship) or view.island_of(ship) is None):
            return self.towards(view, ship, view.homes[ship.seat])
        if not any(endings.can_sail_again(view, foe) for foe in self.foes(view, ship)):
            return self.fetching(view, ship)
        return self.idea(view, ship)

    def towards(self, view, ship, island):
        return routes.approach_scorer(view, ship, view.waters.islands[island].beaches)

    def fetching(self, view, ship):
        def turns(island):
            beaches = view.waters.islands[island].beaches
            miles = routes.miles_to(view, ship, beaches).get(ship.square, 999)
            return (miles + 8) / min(view.piles[island], 6)

        islands = [island for island, pile in enumerate(view.piles) if pile and ship.room]
        if not islands:
            return self.attacking(view, ship, self.nearest(view, ship, [ship]))
        return self.towards(view, ship, min(islands, key=turns))

    def nearest(self, view, ship, ships):
        """Return the enemy that is nearest to those ships, preferring the exposed and the laden."""

        def remoteness(foe):
            gap = sum(view.waters.board.grid.gap(foe.square, each.square) for each in ships)
            return (
                not (foe.masts or foe.coins),
                view.at_home(foe),
                gap / len(ships) - len(foe.coins),
            )

        return min(self.foes(view, ship), key=remoteness, default=None)

    def attacking(self, view, ship, foe, otherwise=None):
        """Return a scorer that takes any shot, and else closes on the foe or does `otherwise`."""
        if not foe or not ship.guns:
            return otherwise or self.towards(view, ship, view.homes[ship.seat])
        closing = otherwise or routes.approach_scorer(view, ship, (foe.square,))
        shots = {}
        for each in self.foes(view, ship):
            if not view.out_of_reach(each) and (each.masts or each.coins or each is foe):
                scorer = routes.firing_scorer(view, ship, each)
                for at, _ in gunnery.sightlines(
                    view, each.square, gunnery.longest_range(ship), ship
                ):
                    bonus = SHOT * (0.5 * (each is foe) + 0.2 * len(each.coins))
                    if scorer(at) > 0:
                        shots[at] = max(shots.get(at, 0), scorer(at) + bonus)
        return lambda square: shots.get(square) or closing(square)


class Runner(Script):
    """Runs gold with fast, roomy ships, and turns on the enemy only when none is left."""

    style = Style(fights=False)

    def idea(self, view, ship):
        return self.fetching(view, ship)


class Camper(Script):
    """Waits outside the enemy's home, on the side that the gold comes from."""

    style = Style(explores=False)

    def idea(self, view, ship):
        waters, foe = view.waters, self.nearest(view, ship, [ship])
        door = waters.berths(foe.seat)[0]
        wild = tuple(beach for island in waters.wilds for beach in waters.islands[island].beaches)
        from_door, from_gold = (routes.miles_to(view, ship, goals) for goals in ((door,), wild))
        water = (at for at in from_door if at not in waters.island_at)
        post = min(water, key=lambda at: abs(from_door[at] - 3) + 0.3 * from_gold.get(at, 99))
        return self.attacking(view, ship, foe, routes.approach_scorer(view, ship, (post,)))


class Charger(Script):
    """Sends each of its fighting ships straight at the enemy nearest to it."""

    style = Style(explores=False)

    def idea(self, view, ship):
        return self.attacking(view, ship, self.nearest(view, ship, [ship]))


class Swarm(Script):
    """Musters as many ships as it can, and sets them all on one enemy at a time."""

    def fleet(self, view):
        options = view.waters.options
        if not options.full:
            return super().fleet(view)
        crew = () if options.free_captains else (CREW["captain"],)
        ships = [CrewedShip(card, crew) for card in muster.ship_cards(options).values()]

        def fire(ship):
            return fleet_builder.traits(ship, options)["hits"] + 0.3 * len(ship.card.guns)

        fleet = Fleet()
        for ship in sorted(ships, key=lambda ship: -(1.5 + fire(ship)) / ship.cost):
            larger = Fleet("", (*fleet.ships, ship))
            fleet = fleet if any(muster.faults(view, larger)) else larger
        return fleet_builder.best_fleet(view, fleet, self.style.drafts, self.chance)

    def idea(self, view, ship):
        return self.attacking(view, ship, self.nearest(view, ship, view.fleet(ship.seat)))


class Ambusher(Script):
    """Runs gold, but leaves its course for any shot that one move can reach."""

    def idea(self, view, ship):
        fetching = self.fetching(view, ship)
        if not view.has_captain(ship):
            return fetching
        return self.attacking(view, ship, self.nearest(view, ship, [ship]), fetching)


SCRIPTS = {"run": Runner, "camp": Camper, "swarm": Swarm, "charge": Charger, "ambush": Ambusher}
