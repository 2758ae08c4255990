"""Play each mission of a campaign at each level, with the fleet that a player would have by then.

That fleet is a steady player's: `normal` plays the campaign, tries a lost mission again, takes one
branch of each fork, and spends in port as `shop` does. A mission off that player's way is played
with the fleet as it stood when the mission opened. `--voyages` such players share the games.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from msgspec.structs import replace

import game
from game import campaign
from game.api.series import interval
from game.campaign import Trade, Voyage
from game.campaign.progress import Record
from game.core.chance import Seeded, derive_seed
from game.missions import mission_of

TRIES = 3  # after which the player is let through with no spoils
HIRES = ("captain", "helmsman", "cannoneer")
BERTHS = 3  # the ships that are worth spending on


def play(match, level):
    """Play a mission to its end, with that level in seat 0 and the map's own rivals."""
    mission, seats = mission_of(match.board), range(match.players)
    levels = [mission.bot(seat) if seat else level for seat in seats]
    bots = [game.bot(match.mode, levels[seat], derive_seed(match.seed, seat)) for seat in seats]
    while (seat := match.to_act) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    return match.view(0).mission


def shop(voyage):
    """Fill the berths, put the dearest ships first, and then buy their crew and refits."""

    def allowed(*trades):
        return [d for d in voyage.deals() if d.trade in trades and not voyage.why_not(d)]

    while len(voyage.progress.ships) < BERTHS and (ships := allowed(Trade.BUY)):
        voyage.make(max(ships, key=voyage.price))
    for ship in sorted(voyage.progress.ships, key=lambda ship: ship.crewed.cost):
        if place := voyage.progress.ships.index(ship):
            voyage.make(campaign.Deal(Trade.LEAD, place))
    while wanted := [
        deal
        for deal in allowed(Trade.HIRE, Trade.REFIT)
        if deal.ship < BERTHS and (deal.trade is Trade.REFIT or deal.key in HIRES)
    ]:
        voyage.make(min(wanted, key=lambda deal: (deal.trade is Trade.REFIT, deal.ship)))


def fleets(chart, seed, wanted):
    """Return the progress with which one player comes to each mission, as far as those wanted."""
    voyage, found, rng = Voyage(chart), {}, Seeded(seed)
    ahead = voyage.ahead
    while ahead:
        shop(voyage)
        found |= {stop.id: voyage.progress for stop in ahead if stop.id not in found}
        if set(wanted) <= set(found):
            break
        stop = rng.choice(ahead)
        for attempt in range(TRIES):
            match = voyage.begin(stop, derive_seed(seed, stop.id, attempt))
            play(match, "normal")
            if voyage.finish(match).stars:
                break
        else:
            records = voyage.progress.records | {stop.id: Record(1)}
            voyage.progress = replace(voyage.progress, records=records)
        ahead = [each for each in voyage.ahead if stop.id in each.after]
    for stop in chart.stops:  # deep in a branch that was not taken, the fleet is that at its mouth
        if stop.id not in found:
            found[stop.id] = next((found[id] for id in stop.after), Voyage(chart).progress)
    return found


def measure(chart, stop, progresses, level, games, seed):
    voyage, ends, began = Voyage(chart), [], time.process_time()
    for number in range(games):
        voyage.progress = progresses[number % len(progresses)]
        ends.append(play(voyage.new_match(stop, derive_seed(seed, stop.id, number)), level))
    verdicts, stars = Counter(end.verdict for end in ends), Counter(end.stars for end in ends)
    won = verdicts.pop("won", 0)
    low, high = interval(won, games)
    return (
        f"{stop.id:24} {level:7} {won:3}/{games:<3} {low:4.0%} to {high:4.0%}"
        f"  stars {stars[1]}/{stars[2]}/{stars[3]}"
        f"  {sum(end.round for end in ends) / games:5.1f} rounds"
        f"  {(time.process_time() - began) / games:5.1f} s"
        f"  {', '.join(f'{count} {verdict}' for verdict, count in verdicts.items())}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", type=Path, help="by default the shipped one")
    parser.add_argument("--missions", help="ids, with commas; by default all")
    parser.add_argument("--levels", default="random,normal,hard")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--voyages", type=int, default=2, help="0 plays with the stock fleets")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chart = campaign.read(args.campaign or campaign.shipped()[0])
    ids = args.missions.split(",") if args.missions else [stop.id for stop in chart.stops]
    players = [fleets(chart, derive_seed(args.seed, n), ids) for n in range(args.voyages)]
    stock = replace(Voyage(chart).progress, ships=())
    for stop in map(chart.stop, ids):
        progresses = [each[stop.id] for each in players] or [stock]
        for level in args.levels.split(","):
            print(measure(chart, stop, progresses, level, args.games, args.seed), flush=True)


if __name__ == "__main__":
    main()
