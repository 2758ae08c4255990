"""Whole careers by bot captains of many doctrines. Prints Markdown table rows."""

import argparse
import time
from collections import Counter
from functools import cache, partial
from multiprocessing import get_context
from random import Random
from statistics import median
from typing import NamedTuple

import game
from game.api import maps
from game.bots.career import Rover
from game.bots.career.doctrine import DABBLER, LEVELS, SEA_DOG
from game.core.chance import derive_seed
from game.rules.career import almanac
from game.rules.career.events import Dawned, Logged, Reckoned
from game.rules.career.tables import CAPTAIN
from game.rules.career.terms import Rig, Skill
from tests.benchmarks.raid_balance import share

HARD = LEVELS["hard"]
LONGEST = 20_000  # actions; a career that takes more is taken to be stuck
HUNTER = HARD._replace(treasure=False, towns=False, haven=False, jobs=False)
RAIDER = HUNTER._replace(merchants=False, towns=True)
SETTLER = HUNTER._replace(merchants=False, haven=True, treasure=True)


def first(*skills):
    """Those skills to 5, after the Seamanship that a Brigantine needs, and then the usual."""
    return HARD._replace(skills=(*(skill for _ in range(5) for skill in skills), *SEA_DOG))


PARTS = {
    "levels": {
        f"{level}, {length}": (LEVELS.get(level, level), {"length": length})
        for level in ("random", "easy", "normal", "hard")
        for length in ("long", "short")
    },
    "early": {
        f"gives up on {almanac.written(day)}": (HARD._replace(retires_by=day), {})
        for day in (almanac.day_of(month, 1) for month in (2, 4, 6, 8))
    },
    "ships": {rig.label: (HARD._replace(ship=rig), {}) for rig in Rig if rig is not Rig.FLUYT},
    "tactics": {
        tactic: (HUNTER._replace(tactic=tactic), {})
        for tactic in ("mixed", "board", "sails", "hull", "crew")
    },
    "ways": {"merchants": (HUNTER, {}), "towns": (RAIDER, {}), "haven and treasure": (SETTLER, {})},
    "skills": {
        "Seamanship and Swordsmanship first": (HARD, {}),
        "Haggle and Tactics first": (first(Skill.HAGGLE, Skill.TACTICS), {}),
        "Navigation and Swimming first": (first(Skill.NAVIGATION, Skill.SWIMMING), {}),
        "a little of each": (HARD._replace(skills=DABBLER), {}),
    },
    "habits": {
        "as usual": (HARD, {}),
        "no haven": (HARD._replace(haven=False), {}),
        "no stash": (HARD._replace(stash=False), {}),
        "raids after scouting": (RAIDER, {}),
        "raids blind": (RAIDER._replace(scouts=False), {}),
    },
    "captains": {
        f"{famous.name}, {famous.skulls}": (HARD, {"captain": key})
        for key, famous in CAPTAIN.famous.items()
    },
}
SOURCES = {
    "sold-prize": "ships", "sold": "ships", "stripped": "ships", "looted": "towns",
    "treasure-aboard": "treasure", "rum-sold": "haven", "hostage-ransomed": "haven",
    "job-done": "jobs",
}  # fmt: skip


class Career(NamedTuple):
    fate: str
    day: int
    decisions: int
    wealth: int
    seconds: float
    entries: Counter
    income: Counter
    by_month: Counter  # gold gained, less gold spent
    mastered: int | None  # the day on which Seamanship and Swordsmanship were both 5


class Drifter:
    """Plays at random, and gives himself up only in December."""

    def __init__(self, seed):
        self.dice = Random(seed)

    def choose(self, state, legal):
        early = state.day < almanac.day_of(12, 1)
        return self.dice.choice([a for a in legal if not early or a.verb != "surrender"] or legal)


@cache
def board():
    return maps.read(maps.find("career", None))


def career(doctrine, options, seed):
    match, began = game.api.begin("career", board(), options, seed), time.process_time()
    bot = Drifter(seed) if doctrine == "random" else Rover("hard", seed, doctrine)
    while match.to_act is not None:
        state, legal = match.view(0), match.legal()
        assert legal and len(match.log) < LONGEST, f"seed {seed} is stuck: {match.log[-9:]}"
        match.play(bot.choose(state, legal))
    seconds = time.process_time() - began
    entries, income, by_month, day, gained, mastered = Counter(), Counter(), Counter(), 0, 0, []
    for event in match.events():
        match event:
            case Dawned():
                day = event.day
            case Reckoned():
                gained = max(0, event.gold) or gained
                by_month[almanac.month_of(day)] += event.gold
            case Logged(entry=entry, facts=facts):
                entries[entry] += 1
                if entry in SOURCES:
                    income[SOURCES[entry]] += gained
                    gained = 0
                if facts.get("points") == 5 and facts["skill"] in ("Seamanship", "Swordsmanship"):
                    mastered.append(day)
    end = match.view(0)
    return Career(
        end.ending.fate, end.day, len(match.log), end.wealth, seconds, entries, income, by_month,
        mastered[1] if mastered[1:] else None,
    )  # fmt: skip


def row(name, careers):
    count, total = len(careers), Counter()
    for each in careers:
        total.update(each.entries)
    fates = Counter(each.fate for each in careers)
    income = sum((each.income for each in careers), Counter())
    cells = (
        name,
        count,
        share(fates["pardoned"], count),
        f"{(fates['hanged'] + fates['killed'] + fates['drowned']) / count:.0%}",
        f"{median(each.wealth for each in careers):,.0f}",
        f"{median(each.decisions for each in careers):.0f}",
        f"{sum(each.seconds for each in careers) / count:.2f}",
        ", ".join(f"{source} {gold / income.total():.0%}" for source, gold in income.most_common()),
        f"{total['sacked']} of {total['stood-in']}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def details(careers):
    count, total, months = len(careers), Counter(), Counter()
    for each in careers:
        total.update(each.entries)
        months.update(each.by_month)
    alive = Counter(m for each in careers for m in range(1, almanac.month_of(each.day) + 1))
    print("  fates:", dict(Counter(each.fate for each in careers)))
    print("  net gold a month:", {month: round(months[month] / alive[month]) for month in alive})
    print(
        "  ended, by month:",
        sorted(
            Counter(
                almanac.month_of(c.day)
                for c in careers
                if c.fate in ("hanged", "killed", "drowned")
            ).items()
        ),
    )
    mastered = median(each.mastered or almanac.LAST_DAY + 1 for each in careers)
    print("  Seamanship and Swordsmanship at 5 by:", almanac.written(int(mastered)))
    print(
        "  log entries a career:", {entry: round(n / count, 2) for entry, n in total.most_common()}
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--careers", type=int, default=500)
    parser.add_argument("--only", default="", help="rows whose name has this in it")
    parser.add_argument("--details", action="store_true")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()

    seeds = [derive_seed(args.seed, number) for number in range(args.careers)]
    print("| Captain | Careers | Pardoned | Died | Wealth | Decisions | Seconds | Income | Sacks |")
    with get_context("spawn").Pool(args.jobs) as pool:
        for name, (doctrine, options) in (r for part in args.parts for r in PARTS[part].items()):
            if args.only in name:
                careers = pool.map(partial(career, doctrine, options), seeds)
                print(row(name, careers), flush=True)
                if args.details:
                    details(careers)


if __name__ == "__main__":
    main()
