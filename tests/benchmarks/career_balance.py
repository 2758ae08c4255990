"""Plays whole careers with many sets of weights, and prints Markdown table rows."""

import argparse
import gc
import time
from collections import Counter
from functools import cache, partial
from random import Random
from statistics import fmean, median, stdev

from game.api import maps
from game.bots.career import CareerBot
from game.bots.career.navigation import pardon_chance
from game.bots.career.weights import EVEN_SKILLS, LEVEL_WEIGHTS
from game.core.chance import Seeded, derive_seed
from game.rules.career import RULES
from game.rules.career.data import calendar
from game.rules.career.data.enums import Calling, Rig, Skill, Ware
from game.rules.career.data.map import Options
from game.rules.career.data.tables import CAPTAIN
from game.rules.career.model import decisions
from game.rules.career.model.events import Blew, Logged
from game.rules.career.turn import pardon
from tests.benchmarks.career_choices import Choices, summary
from tests.benchmarks.processes import process_pool
from tests.benchmarks.raid_balance import share

LONGEST = 20_000  # actions, besides steering; a career that takes more is taken to be stuck
HARD = LEVEL_WEIGHTS["hard"]
HUNTER = HARD._replace(treasure=False, towns=False, haven=False, jobs=False)
RAIDER = HUNTER._replace(merchants=False, towns=True)
SETTLER = HUNTER._replace(merchants=False, haven=True, treasure=True)
# Under `arcade`, every way of life takes the prizes that it meets, and seeks out one thing.
_BASE = HUNTER._replace(passages=False, contracts=False)
WAYS = {
    "convoys and rivals": _BASE._replace(passages=True),
    "contracts": _BASE._replace(contracts=True),
    "towns": _BASE._replace(merchants=False, towns=True),
    "haven and treasure": _BASE._replace(merchants=False, haven=True, treasure=True),
}
SEASONS = {1: "January-February", 3: "March-May", 6: "June-August", 9: "September-December"}
EARLY_SURRENDER_DAYS = tuple(calendar.day_of(month, 1) for month in (2, 4, 6, 8, 10))
CLOSED = "once Nassau is closed"
FIGHTING = (decisions.Sighting, decisions.Fight, decisions.Boarding, decisions.Helm)
DEATHS = ("hanged", "killed", "drowned")
# The source of income for each log entry. Entries in RECEIPTS state their own gold.
TAKINGS = {
    "sold-prize": "ships", "sold": "ships", "stripped": "ships", "looted": "towns",
    "treasure-aboard": "treasure", "ransomed": "ships", "happened": "stories",
}  # fmt: skip
RECEIPTS = {
    "rum-sold": "haven",
    "hostage-ransomed": "haven",
    "job-done": "jobs",
    "contract-done": "contracts",
    "perk-paid": "perks",
}


def long(weights):
    return weights, (Options(players=1),)


def first(*skills):
    return long(HARD._replace(skills=(*skills * 5, *HARD.skills)))


def arcade(weights=HARD, length="short", fights="dice", **given):
    options = RULES.options({"preset": "arcade", "length": length, "fights": fights, **given})
    return weights, (options,)


def by_difficulty(**given):
    return {each: arcade(difficulty=each, **given) for each in ("easy", "normal", "hard")}


def famous(skulls):
    """Return a plan in which the captains with so many skulls take the careers in turn."""
    keys = [key for key, captain in CAPTAIN.famous.items() if captain.skulls == skulls]
    return HARD, tuple(Options(players=1, captain=key) for key in keys)


PARTS = {
    "levels": {
        f"{level}, {length}": (
            LEVEL_WEIGHTS.get(level, level),
            (Options(players=1, length=length),),
        )
        for level in ("random", "easy", "normal", "hard")
        for length in ("long", "short")
    },
    "ships": {rig.label: long(HARD._replace(ship=rig)) for rig in Rig if rig is not Rig.FLUYT},
    "tactics": {
        tactic: long(HUNTER._replace(tactic=tactic))
        for tactic in ("mixed", "board", "sails", "hull", "crew")
    },
    "ways": {
        "merchants": long(HUNTER),
        "towns": long(RAIDER),
        "haven and treasure": long(SETTLER),
        "towns, blind": long(RAIDER._replace(scouts=False)),
    },
    "skills": {
        "Seamanship and Swordsmanship first": long(HARD),
        "Haggle and Tactics first": first(Skill.HAGGLE, Skill.TACTICS),
        "Navigation and Swimming first": first(Skill.NAVIGATION, Skill.SWIMMING),
        "a little of each": long(HARD._replace(skills=EVEN_SKILLS)),
    },
    "captains": {"plain": long(HARD)} | {f"skulls: {n}": famous(n) for n in (1, 2, 3)},
    "arcade": by_difficulty(),
    "arcade-long": by_difficulty(length="long"),
    "arcade-helm": by_difficulty(fights="helm"),
    "arcade-levels": {level: arcade(weights) for level, weights in LEVEL_WEIGHTS.items()},
    "arcade-ways": {name: arcade(weights, "long") for name, weights in WAYS.items()},
    "arcade-skills": {
        f"{skill.label} first": arcade(HARD._replace(skills=(*[skill] * 5, *HARD.skills)))
        for skill in Skill
    },
    "arcade-ships": {
        rig.label: arcade(HARD._replace(ship=rig), "long") for rig in Rig if rig is not Rig.FLUYT
    },
}


class RandomCaptain:
    """Plays at random, and surrenders only in December."""

    def __init__(self, seed):
        self.dice = Random(seed)

    def choose(self, state, legal):
        early = state.day < calendar.day_of(12, 1)
        return self.dice.choice([a for a in legal if not early or a.verb != "surrender"] or legal)


def worth(state):
    return state.wealth + (state.haven.store.wealth if state.haven else 0)


def seasons_of(state):
    yield SEASONS[max(month for month in SEASONS if month <= calendar.month_of(state.day))]
    if not state.nassau_open:
        yield CLOSED


def for_the_haven(state, action):
    stores = action.verb in ("buy", "hire") and action.what not in (Ware.POWDER, "crew")
    return (
        stores
        or isinstance(state.scene, decisions.Assault)
        or state.scene == decisions.Payday(True)
    )


class CareerStats:
    """Tallies one career, action by action."""

    def __init__(self):
        self.tally, self.income, self.rigs = Counter(), Counter(), set()
        self.decisions, self.odds, self.mastered = 0, 0, calendar.LAST_DAY + 1
        self.stashed = None  # whether anything was buried at the last shipwreck
        self.choices = Choices()
        # The second has the odds of surrendering on each early day.
        self.worth, self.early_odds = None, {}

    def record(self, before, action, after, events):
        self.choices.record(before, action, after)
        if action.verb == "steer" and isinstance(after.scene, decisions.Helm):
            return
        logged = [event for event in events if isinstance(event, Logged)]
        entries, tally = [event.entry for event in logged], self.tally
        was, self.worth = self.worth or worth(before), worth(after)
        gain, wrecked = self.worth - was, "captured" in entries or "cast-away" in entries
        self.decisions += 1
        self.rigs.add(after.ship.rig)
        tally.update(entries)
        for season in seasons_of(before):
            tally[season, "days"] += sum(isinstance(event, Blew) for event in events)
            tally[season, "gold"] += 0 if wrecked else gain
            tally[season, "deaths"] += bool(after.ending and after.ending.fate in DEATHS)
        for event in logged:
            if event.entry == "sold-prize":
                tally["prize gold"] += event.facts["gold"]
            if event.entry in RECEIPTS:
                self.income[RECEIPTS[event.entry]] += event.facts["gold"]
                gain -= event.facts["gold"]
        if source := next((TAKINGS[entry] for entry in entries if entry in TAKINGS), None):
            named = isinstance(before.scene, FIGHTING) and before.scene.foes[0].known_as
            self.income["named ships" if named else source] += max(0, gain)
        if for_the_haven(before, action):  # what is lost when it falls counts too
            tally["haven costs"] -= min(0, gain)
        if isinstance(before.scene, FIGHTING):
            self._record_fight(before, action, after, entries)
        if "came-ashore" in entries:
            self.stashed = bool(before.stash and before.stash.store)
            tally["castaways", self.stashed] += 1
        if action.verb == "launch" and before.scene:
            tally["afloat again", self.stashed] += 1
        if action.verb == "surrender":
            odds = pardon.pardon_odds(before, pardon.town_of(before), action.count)
            self.odds = (
                pardon_chance(before, odds)
                if pardon.keeps_charm(before, action.count)
                else odds.probability
            )
        for day in EARLY_SURRENDER_DAYS:
            if before.day < day <= after.day:
                town = pardon.best_town(after)[0]
                self.early_odds[day] = pardon_chance(
                    after, pardon.pardon_odds(after, town, self.worth)
                )
        if after.ending and self.stashed is not None:
            tally["wrecked", self.stashed] = 1
            tally["rescued", self.stashed] = int(after.ending.fate == "pardoned")
        skills = after.captain.skills
        if skills[Skill.SEAMANSHIP] == skills[Skill.SWORDSMANSHIP] == 5:
            self.mastered = min(self.mastered, after.day)
        self.day, self.ending, self.captain = after.day, after.ending, after.options.captain

    def _record_fight(self, before, action, after, entries):
        tally, calling = self.tally, before.scene.foes[0].calling
        if calling is Calling.MERCHANT:
            tally["chases"] += action.verb in ("chase", "ruse")
            tally["prizes"] += "stripped" in entries
            tally["units lost"] += max(0, before.ship.crew - after.ship.crew)
        elif calling is Calling.WARSHIP:
            for season in seasons_of(before):
                tally[season, "warships"] += isinstance(before.scene, decisions.Sighting)
                tally[season, "ruins"] += bool({"captured", "killed", "drowned"} & {*entries})


@cache
def board():
    return maps.read(maps.find("career", None))


def steps(weights, options, seed):
    """Yield each action of a career, with the states before and after it, and its events."""
    chance = Seeded(derive_seed(seed, 0))
    bot = RandomCaptain(seed) if weights == "random" else CareerBot("hard", seed, weights)
    state = RULES.setup(board(), options, chance)
    taken = 0
    while taken < LONGEST:
        legal = RULES.legal(state)
        assert legal, f"seed {seed} is at a dead end on {calendar.format_day(state.day)}"
        before, action = state, bot.choose(state, legal)
        assert action in legal
        state, events = RULES.apply(before, action, chance)
        taken += action.verb != "steer"
        yield before, action, state, events
        if state.ending:
            return
    raise AssertionError(f"seed {seed} is stuck at {action} on {calendar.format_day(state.day)}")


def career(weights, options, seed, number):
    stats, began = CareerStats(), time.process_time()
    for step in steps(weights, options[number % len(options)], derive_seed(seed, number)):
        stats.record(*step)
    stats.seconds = time.process_time() - began
    return stats


def total(careers, counter="tally"):
    summed = Counter()
    for each in careers:
        summed.update(getattr(each, counter))
    return summed


def some(count, among):
    return f"{share(count, among)} of {among:,}" if among else "none"


def mean(shares):
    error = f" ± {196 * stdev(shares) / len(shares) ** 0.5:.0f}" if shares[1:] else ""
    return f"{100 * fmean(shares):.0f}{error}"


def row(name, careers):
    count, income = len(careers), total(careers, "income")
    fates = Counter(each.ending.fate for each in careers)
    cells = (
        name,
        count,
        share(fates["pardoned"], count),
        mean([each.odds for each in careers]),
        f"{sum(fates[death] for death in DEATHS) / count:.0%}",
        f"{median(each.worth for each in careers):,.0f}",
        f"{median(each.decisions for each in careers):.0f}",
        f"{fmean(each.seconds for each in careers):.2f}",
        ", ".join(f"{key} {gold / income.total():.0%}" for key, gold in (+income).most_common()),
    )
    return f"| {' | '.join(map(str, cells))} |"


def details(careers, weights):
    count, tally, income = len(careers), total(careers), total(careers, "income")
    months = [calendar.month_of(each.day) for each in careers]
    havens = [each for each in careers if each.tally["haven-begun"]]
    repaid = sum(each.income["haven"] > each.tally["haven costs"] for each in havens)
    prizes, sold = max(1, tally["prizes"]), max(1, tally["sold-prize"])
    yield from summary([each.choices for each in careers])
    yield "fates", dict(Counter(each.ending.fate for each in careers))
    yield "ended by February", some(sum(month <= 2 for month in months), count)
    yield "lasted to October", some(sum(month >= 10 for month in months), count)
    for day in EARLY_SURRENDER_DAYS:
        if early_odds := [(c.early_odds[day], c.odds) for c in careers if day in c.early_odds]:
            then, gain = mean([h for h, _ in early_odds]), mean([end - h for h, end in early_odds])
            yield (
                calendar.format_day(day),
                f"{len(early_odds)} alive, odds {then}, gain by going on {gain}",
            )
    yield "got his ship", some(sum(weights.ship in each.rigs for each in careers), count)
    yield "both skills at 5", calendar.format_day(int(median(each.mastered for each in careers)))
    yield "prizes", (
        f"{some(tally['prizes'], tally['chases'])} chases, {tally['units lost'] / prizes:.2f} units"
        f" lost for each, sold for {tally['prize gold'] / sold:.0f}"
    )  # fmt: skip
    yield "sacks for raids begun", some(tally["sacked"], tally["stood-in"])
    yield "sacks for landings", some(tally["sacked"], tally["stormed-ashore"])
    yield "mutinies", some(sum(bool(each.tally["mutiny"]) for each in careers), count)
    for key in sorted({each.captain for each in careers} & CAPTAIN.famous.keys()):
        early_odds = [each.odds for each in careers if each.captain == key]
        yield key, f"odds {mean(early_odds)} in {len(early_odds)}"
    if havens:
        takings, costs = (gold / len(havens) for gold in (income["haven"], tally["haven costs"]))
        yield "havens", f"took {takings:.0f}, cost {costs:.0f}, repaid {some(repaid, len(havens))}"
    for season in (*SEASONS.values(), CLOSED):
        if days := tally[season, "days"]:
            yield season, (
                f"{days:,} days at sea, {tally[season, 'gold'] / days:.0f} gold a day,"
                f" {tally[season, 'deaths']} deaths ({1000 * tally[season, 'deaths'] / days:.2f} in"
                f" 1,000 days), {tally[season, 'ruins']} ruined in {tally[season, 'warships']}"
                " meetings with warships"
            )  # fmt: skip


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--careers", type=int, help="a row: 500 for levels, and 200 for the rest")
    parser.add_argument("--only", default="", help="rows whose name has this in it")
    parser.add_argument("--details", action="store_true")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()

    played = {}  # a row that is in two parts is played once
    print("| Captain | Careers | Pardoned | Odds | Died | Wealth | Decisions | Seconds | Income |")
    with process_pool(args.jobs, gc.set_threshold, (100_000,)) as pool:
        for part in args.parts:
            numbers = range(args.careers or (500 if part == "levels" else 200))
            for name, plan in PARTS[part].items():
                if args.only not in name:
                    continue
                if plan not in played:
                    played[plan] = pool.map(partial(career, *plan, args.seed), numbers, 4)
                print(row(name, played[plan]), flush=True)
                if args.details and plan[0] != "random":
                    for label, figure in details(played[plan], plan[0]):
                        print(f"    {label}: {figure}")
    bots = total(each for plan in played if plan[0] != "random" for each in played[plan])
    for stashed in (True, False):
        afloat = some(bots["afloat again", stashed], bots["castaways", stashed])
        pardoned = some(bots["rescued", stashed], bots["wrecked", stashed])
        who = f"Castaways {'with' if stashed else 'without'} a stash"
        print(f"{who}: sailed again {afloat} times; pardoned {pardoned} careers")
    print(f"{sum(map(len, played.values())):,} careers ended, with no dead end.")


if __name__ == "__main__":
    main()
