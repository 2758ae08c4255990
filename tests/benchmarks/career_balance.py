"""Whole careers by bot captains of many doctrines. Prints Markdown table rows."""

import argparse
import gc
import time
from collections import Counter
from functools import cache, partial
from multiprocessing import get_context
from random import Random
from statistics import fmean, median, stdev

from game.api import maps
from game.bots.career import Rover
from game.bots.career.doctrine import DABBLER, LEVELS
from game.bots.career.pilot import hope_of
from game.core.chance import Seeded, derive_seed
from game.rules.career import RULES, almanac, pardon, scenes
from game.rules.career.caribbean import Options
from game.rules.career.events import Blew, Logged
from game.rules.career.tables import CAPTAIN
from game.rules.career.terms import Calling, Rig, Skill, Ware
from tests.benchmarks.raid_balance import share

LONGEST = 20_000  # actions; a career that takes more is taken to be stuck
HARD = LEVELS["hard"]
HUNTER = HARD._replace(treasure=False, towns=False, haven=False, jobs=False)
RAIDER = HUNTER._replace(merchants=False, towns=True)
SETTLER = HUNTER._replace(merchants=False, haven=True, treasure=True)
SEASONS = {1: "January-February", 3: "March-May", 6: "June-August", 9: "September-December"}
TEMPTATIONS = tuple(almanac.day_of(month, 1) for month in (2, 4, 6, 8, 10))
CLOSED = "once Nassau is closed"
DEATHS = ("hanged", "killed", "drowned")
# What a gain is put down to, by the log's entry. The second kind name their own gold.
TAKINGS = {
    "sold-prize": "ships", "sold": "ships", "stripped": "ships", "looted": "towns",
    "treasure-aboard": "treasure",
}  # fmt: skip
RECEIPTS = {"rum-sold": "haven", "hostage-ransomed": "haven", "job-done": "jobs"}


def long(doctrine):
    return doctrine, (Options(players=1),)


def first(*skills):
    return long(HARD._replace(skills=(*skills * 5, *HARD.skills)))


def famous(skulls):
    """The captains with so many skulls, who take the careers in turn."""
    keys = [key for key, captain in CAPTAIN.famous.items() if captain.skulls == skulls]
    return HARD, tuple(Options(players=1, captain=key) for key in keys)


PARTS = {
    "levels": {
        f"{level}, {length}": (LEVELS.get(level, level), (Options(players=1, length=length),))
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
        "a little of each": long(HARD._replace(skills=DABBLER)),
    },
    "captains": {"plain": long(HARD)} | {f"skulls: {n}": famous(n) for n in (1, 2, 3)},
}


class Drifter:
    """Plays at random, and gives himself up only in December."""

    def __init__(self, seed):
        self.dice = Random(seed)

    def choose(self, state, legal):
        early = state.day < almanac.day_of(12, 1)
        return self.dice.choice([a for a in legal if not early or a.verb != "surrender"] or legal)


def worth(state):
    return state.wealth + (state.haven.store.wealth if state.haven else 0)


def seasons_of(state):
    yield SEASONS[max(month for month in SEASONS if month <= almanac.month_of(state.day))]
    if not state.nassau_open:
        yield CLOSED


def for_the_haven(state, action):
    stores = action.verb in ("buy", "hire") and action.what not in (Ware.POWDER, "crew")
    return stores or isinstance(state.scene, scenes.Assault) or state.scene == scenes.Payday(True)


class Career:
    """The books of one career, kept action by action."""

    def __init__(self):
        self.tally, self.income, self.rigs = Counter(), Counter(), set()
        self.decisions, self.hope, self.mastered = 0, 0, almanac.LAST_DAY + 1
        self.stashed = None  # whether anything was buried, when he was last cast away
        self.worth, self.hopes = None, {}  # his odds, had he given up on that day

    def enter(self, before, action, after, events):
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
            self.income[source] += max(0, gain)
        if for_the_haven(before, action):  # what is lost when it falls counts too
            tally["haven costs"] -= min(0, gain)
        if isinstance(before.scene, scenes.Sighting | scenes.Fight | scenes.Boarding):
            self._enter_fight(before, action, after, entries)
        if "came-ashore" in entries:
            self.stashed = bool(before.stash and before.stash.store)
            tally["castaways", self.stashed] += 1
        if action.verb == "launch" and before.scene:
            tally["afloat again", self.stashed] += 1
        if action.verb == "surrender":
            odds = pardon.chance(before, pardon.town_of(before), action.count)
            self.hope = (
                hope_of(before, odds) if pardon.keeps_charm(before, action.count) else odds.share
            )
        for day in TEMPTATIONS:
            if before.day < day <= after.day:
                town = pardon.best_hope(after)[0]
                self.hopes[day] = hope_of(after, pardon.chance(after, town, self.worth))
        if after.ending and self.stashed is not None:
            tally["wrecked", self.stashed] = 1
            tally["rescued", self.stashed] = int(after.ending.fate == "pardoned")
        skills = after.captain.skills
        if skills[Skill.SEAMANSHIP] == skills[Skill.SWORDSMANSHIP] == 5:
            self.mastered = min(self.mastered, after.day)
        self.day, self.ending, self.captain = after.day, after.ending, after.options.captain

    def _enter_fight(self, before, action, after, entries):
        tally, calling = self.tally, before.scene.foes[0].calling
        if calling is Calling.MERCHANT:
            tally["chases"] += action.verb in ("chase", "ruse")
            tally["prizes"] += "stripped" in entries
            tally["units lost"] += max(0, before.ship.crew - after.ship.crew)
        elif calling is Calling.WARSHIP:
            for season in seasons_of(before):
                tally[season, "warships"] += isinstance(before.scene, scenes.Sighting)
                tally[season, "ruins"] += bool({"captured", "killed", "drowned"} & {*entries})


@cache
def board():
    return maps.read(maps.find("career", None))


def steps(doctrine, options, seed):
    """Each action of a career, with the states before and after it, and its events."""
    chance = Seeded(derive_seed(seed, 0))
    bot = Drifter(seed) if doctrine == "random" else Rover("hard", seed, doctrine)
    state = RULES.setup(board(), options, chance)
    for _ in range(LONGEST):
        legal = RULES.legal(state)
        assert legal, f"seed {seed} is at a dead end on {almanac.written(state.day)}"
        before, action = state, bot.choose(state, legal)
        assert action in legal
        state, events = RULES.apply(before, action, chance)
        yield before, action, state, events
        if state.ending:
            return
    raise AssertionError(f"seed {seed} is stuck at {action} on {almanac.written(state.day)}")


def career(doctrine, options, seed, number):
    books, began = Career(), time.process_time()
    for step in steps(doctrine, options[number % len(options)], derive_seed(seed, number)):
        books.enter(*step)
    books.seconds = time.process_time() - began
    return books


def total(careers, book="tally"):
    summed = Counter()
    for each in careers:
        summed.update(getattr(each, book))
    return summed


def some(count, among):
    return f"{share(count, among)} of {among:,}" if among else "none"


def mean(shares):
    return f"{100 * fmean(shares):.0f} ± {196 * stdev(shares) / len(shares) ** 0.5:.0f}"


def row(name, careers):
    count, income = len(careers), total(careers, "income")
    fates = Counter(each.ending.fate for each in careers)
    cells = (
        name,
        count,
        share(fates["pardoned"], count),
        mean([each.hope for each in careers]),
        f"{sum(fates[death] for death in DEATHS) / count:.0%}",
        f"{median(each.worth for each in careers):,.0f}",
        f"{median(each.decisions for each in careers):.0f}",
        f"{fmean(each.seconds for each in careers):.2f}",
        ", ".join(f"{key} {gold / income.total():.0%}" for key, gold in (+income).most_common()),
    )
    return f"| {' | '.join(map(str, cells))} |"


def details(careers, doctrine):
    count, tally, income = len(careers), total(careers), total(careers, "income")
    months = [almanac.month_of(each.day) for each in careers]
    havens = [each for each in careers if each.tally["haven-begun"]]
    repaid = sum(each.income["haven"] > each.tally["haven costs"] for each in havens)
    prizes, sold = max(1, tally["prizes"]), max(1, tally["sold-prize"])
    yield "fates", dict(Counter(each.ending.fate for each in careers))
    yield "ended by February", some(sum(month <= 2 for month in months), count)
    yield "lasted to October", some(sum(month >= 10 for month in months), count)
    for day in TEMPTATIONS:
        if (hopes := [(c.hopes[day], c.hope) for c in careers if day in c.hopes])[1:]:
            then, gain = mean([h for h, _ in hopes]), mean([end - h for h, end in hopes])
            yield almanac.written(day), f"{len(hopes)} alive, odds {then}, gain by going on {gain}"
    yield "got his ship", some(sum(doctrine.ship in each.rigs for each in careers), count)
    yield "both skills at 5", almanac.written(int(median(each.mastered for each in careers)))
    yield "prizes", (
        f"{some(tally['prizes'], tally['chases'])} chases, {tally['units lost'] / prizes:.2f} units"
        f" lost for each, sold for {tally['prize gold'] / sold:.0f}"
    )  # fmt: skip
    yield "sacks for raids begun", some(tally["sacked"], tally["stood-in"])
    yield "sacks for landings", some(tally["sacked"], tally["stormed-ashore"])
    yield "mutinies", some(sum(bool(each.tally["mutiny"]) for each in careers), count)
    for key in sorted({each.captain for each in careers} & CAPTAIN.famous.keys()):
        hopes = [each.hope for each in careers if each.captain == key]
        yield key, f"odds {mean(hopes)} in {len(hopes)}"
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
    with get_context("spawn").Pool(args.jobs, gc.set_threshold, (100_000,)) as pool:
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
