"""Play each mission of a campaign at each level, with the fleet that a player would have by then.

That fleet is a steady player's: `normal` plays the campaign, tries a lost mission again, takes one
branch of each fork, and spends in port as `shop` does. A mission off that player's way is played
with the fleet as it stood when the mission opened. `--voyages` such players share the games.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

import game
from game import campaign
from game.api.series import interval
from game.campaign import Deal, Trade, Voyage
from game.campaign.fleet import NUMBERS, KeptShip
from game.campaign.progress import Record
from game.core.chance import Seeded, derive_seed
from game.missions import mission_of
from game.rules.naval.actions import Verb
from game.rules.naval.events import Fired, Trial, Tried
from game.rules.naval.roster import SHIPS
from game.rules.skirmish.scenario import stock_ships

TRIES = 6  # after which the player is let through with no spoils
HIRES = ("captain", "helmsman", "cannoneer")
WORTH_BUYING = 1.5  # times the guns of the ship whose berth she would take

# Assumed seconds. They are not timed with people.
DECISION, RAID_DECISION, WORD, PORT = 8, 15, 0.3, 120
ANIMATIONS = {"Sailed": 0.5, "Fired": 2, "Sank": 2}
NO_DECISION = (Verb.SAIL, Verb.HOLD, Verb.LOSE, Verb.DONE)  # one click gives a whole move


def play(match, level):
    """Play a mission to its end, with that level in seat 0 and the map's own rivals."""
    timed_play(match, level)
    return match.view(0).mission


def note_habits(view, events, habits):
    """Count the rams and volleys that began from that view, and the squares fired over."""
    for event in events:
        if isinstance(event, Fired) and {event.ship, event.target} <= set(view.afloat):
            squares = view.afloat[event.ship].square, view.afloat[event.target].square
            habits.update(volleys=1, gaps=view.waters.board.grid.gap(*squares))
        habits["rams"] += isinstance(event, Tried) and event.trial is Trial.RAM


def timed_play(match, level, habits=None):
    """Play as `play` does, and return the seconds that a person might have taken.

    The rivals' ways of fighting are added to the counter `habits`.
    """
    mission, seats = mission_of(match.board), range(match.players)
    levels = [mission.bot(seat) if seat else level for seat in seats]
    bots = [game.bot(match.mode, levels[seat], derive_seed(match.seed, seat)) for seat in seats]
    decisions = 0
    while (seat := match.to_act) is not None:
        action = bots[seat].choose(view := match.view(seat), legal := match.legal())
        decisions += not seat and len(legal) > 1 and getattr(action, "verb", 0) not in NO_DECISION
        events = match.play(action)
        if seat and habits is not None and match.mode == "skirmish":
            note_habits(view, events, habits)
    end = match.view(0).mission
    lines = [*mission.briefing, *(mission.victory if end.won else mission.defeat)]
    lines += [line for step in end.happened for line in mission.steps[step].lines]
    reading = WORD * sum(len(line.text.split()) for line in lines)
    if match.mode == "duel":
        return reading + end.round
    watching = sum(ANIMATIONS.get(type(event).__name__, 0) for event in match.events(0))
    return reading + watching + decisions * (RAID_DECISION if match.mode == "raid" else DECISION)


def hits(card):
    return sum(6 - gun.rank for gun in card.guns)


def worth(ship):
    return hits(ship.card) + 2 * len(ship.crew)


def shop(voyage):
    """Buy much better ships, sail the best, sell all spares but one, and then hire and refit."""
    coming = voyage.campaign.stops[voyage.campaign.stops.index(voyage.ahead[0]) :]
    berths = next(filter(None, (len(stock_ships(stop.read())) for stop in coming)), 1)
    market = voyage.campaign.market

    def allowed(*trades):
        return [d for d in voyage.deals() if d.trade in trades and not voyage.why_not(d)]

    def arrange():
        for ship in sorted(voyage.progress.ships, key=worth):
            if place := voyage.progress.ships.index(ship):
                voyage.make(Deal(Trade.LEAD, place))
        while len(voyage.progress.ships) > min(berths + 1, NUMBERS.most_ships - 1):
            voyage.make(Deal(Trade.SELL, len(voyage.progress.ships) - 1))

    arrange()
    while offers := allowed(Trade.BUY):
        best = max(offers, key=lambda deal: hits(market[deal.item]))
        last = voyage.progress.ships[berths - 1 : berths]
        if last and hits(market[best.item]) < WORTH_BUYING * worth(last[0]):
            break
        voyage.make(best)
        arrange()
    while wanted := [
        deal
        for deal in allowed(Trade.HIRE, Trade.REFIT)
        if deal.ship < berths and (deal.trade is Trade.REFIT or deal.key in HIRES)
    ]:
        voyage.make(min(wanted, key=lambda deal: (deal.trade is Trade.REFIT, deal.ship)))


class Shopper(Voyage):
    """Counts the deals that are made, and notes the ports in which gold could not buy all."""

    def __init__(self, chart):
        super().__init__(chart)
        self.spent, self.ports, self.short = Counter(), 0, 0

    def make(self, deal):
        self.spent[deal.trade] += self.price(deal)
        super().make(deal)

    def visit_port(self):
        shop(self)
        rich = Voyage(self.campaign)
        rich.progress = replace(self.progress, gold=10_000)
        shop(rich)
        self.ports += 1
        self.short += rich.progress.gold < 10_000


def fleets(chart, seed, wanted):
    """Return the progress with which one player comes to each mission, as far as those wanted."""
    voyage, found, rng = Shopper(chart), {}, Seeded(seed)
    ahead, seconds, games, sizes = voyage.ahead, 0, 0, []
    while ahead:
        voyage.visit_port()
        sizes.append(len(voyage.progress.ships))
        found |= {stop.id: voyage.progress for stop in ahead if stop.id not in found}
        if set(wanted) <= set(found) and len(wanted) < len(chart.stops):
            break
        stop = rng.choice(ahead)
        for attempt in range(TRIES):
            match = voyage.begin(stop, derive_seed(seed, stop.id, attempt))
            seconds, games = seconds + timed_play(match, "normal"), games + 1
            if voyage.finish(match).stars:
                break
        else:
            records = voyage.progress.records | {stop.id: Record(1)}
            voyage.progress = replace(voyage.progress, records=records)
        ahead = [each for each in voyage.ahead if stop.id in each.after]
    spent = ", ".join(f"{trade} {gold}" for trade, gold in voyage.spent.items() if gold)
    print(
        f"A voyage of {games} games and {(seconds + PORT * voyage.ports) / 3600:.1f} hours;"
        f" ships {' '.join(map(str, sizes))}; gold {spent};"
        f" short in {voyage.short} of {voyage.ports} ports"
    )
    for stop in chart.stops:  # deep in a branch that was not taken, the fleet is that at its mouth
        if stop.id not in found:
            found[stop.id] = next((found[id] for id in stop.after), Voyage(chart).progress)
    return found


def worst_fleet():
    """Return a full fleet of the roster's poorest fighter, with no crew."""
    card = min(SHIPS.values(), key=hits)
    return tuple(KeptShip(replace(card, name=f"Hulk {n}")) for n in range(NUMBERS.most_ships))


def measure(chart, stop, progresses, level, games, seed):
    voyage, ends, seconds, began = Voyage(chart), [], 0, time.process_time()
    habits = Counter()
    for number in range(games):
        voyage.progress = progresses[number % len(progresses)]
        match = voyage.new_match(stop, derive_seed(seed, stop.id, number))
        seconds += timed_play(match, level, habits)
        ends.append(match.view(0).mission)
    verdicts, stars = Counter(end.verdict for end in ends), Counter(end.stars for end in ends)
    won = verdicts.pop("won", 0)
    low, high = interval(won, games)
    return (
        f"{stop.id:24} {level:7} {won:3}/{games:<3} {low:4.0%} to {high:4.0%}"
        f"  stars {stars[1]}/{stars[2]}/{stars[3]}"
        f"  {mean(end.round for end in ends):5.1f} rounds"
        f"  {seconds / games / 60:4.1f} minutes"
        f"  {(time.process_time() - began) / games:5.1f} s"
        f"  rival: {habits['rams']} rams, {habits['volleys']} volleys"
        f" at {habits['gaps'] / max(1, habits['volleys']):.1f}"
        f"  {', '.join(f'{count} {verdict}' for verdict, count in verdicts.items())}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", type=Path, help="by default the shipped one")
    parser.add_argument("--missions", help="ids, with commas; by default all")
    parser.add_argument("--games", default="normal=20,random=20,hard=8", help="for each level")
    parser.add_argument("--fleet", choices=("earned", "stock", "worst"), default="earned")
    parser.add_argument("--voyages", type=int, default=4, help="that earn the fleets")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chart = campaign.read(args.campaign or campaign.shipped()[0])
    ids = args.missions.split(",") if args.missions else [stop.id for stop in chart.stops]
    voyages = range(args.voyages if args.fleet == "earned" else 0)
    players = [fleets(chart, derive_seed(args.seed, n), ids) for n in voyages]
    given = replace(Voyage(chart).progress, ships=worst_fleet() if args.fleet == "worst" else ())
    for level, games in (each.split("=") for each in args.games.split(",")):
        for stop in map(chart.stop, ids):
            progresses = [each[stop.id] for each in players] or [given]
            print(measure(chart, stop, progresses, level, int(games), args.seed), flush=True)


if __name__ == "__main__":
    main()
