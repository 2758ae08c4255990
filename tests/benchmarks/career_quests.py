"""Plays arcade careers, and prints what their contracts, perks and stories came to."""

import argparse
from collections import Counter
from itertools import combinations, pairwise
from statistics import fmean

from game.bots.career.weights import LEVEL_WEIGHTS
from game.core.chance import derive_seed
from game.rules.career import RULES
from game.rules.career.data.calendar import NAVY_RUMOURED
from game.rules.career.data.tables.quests import CONTRACTS, PERKS, all_stories
from game.rules.career.model.decisions import Happening, PerkOffer
from game.rules.career.model.events import Logged
from tests.benchmarks.career_balance import CareerStats, mean, some, steps


class QuestStats(CareerStats):
    def __init__(self):
        super().__init__()
        self.stories, self.counts = [], Counter()

    def record(self, before, action, after, events):
        super().record(before, action, after, events)
        self.perks, counts = after.perks, self.counts
        if isinstance(before.scene, Happening) and action.verb == "choose":
            self.stories.append((before.scene.key, action.what))
        if isinstance(before.scene, PerkOffer) and action.verb in ("adopt", "decline"):
            counts.update(("offered", key) for key in before.scene.keys)
            counts["adopted", action.what] += 1
        for event in events:
            if isinstance(event, Logged) and event.entry.startswith("contract-"):
                counts[event.entry, event.values["contract"]] += 1
                counts[event.entry] += 1
        counts["days"] += after.day - before.day
        counts["days signed"] += (after.day - before.day) * bool(before.ledger.held)


def play(level, options, seed):
    stats = QuestStats()
    for step in steps(LEVEL_WEIGHTS[level], options, seed):
        stats.record(*step)
    return stats


def repeats(careers):
    """Return the share of each career's stories that were met in the career before it."""
    met = [{key for key, _ in each.stories} for each in careers]
    return [len(first & second) / len(second) for first, second in pairwise(met) if second]


def report(careers):
    counts = sum((each.counts for each in careers), Counter())
    earning = [each.income for each in careers if each.income.total() > 0]
    income = sum(earning, Counter())
    whole = [each for each in careers if each.day >= NAVY_RUMOURED]
    yield "pardoned", some(sum(each.ending.fate == "pardoned" for each in careers), len(careers))
    yield "income", {key: f"{gold / income.total():.0%}" for key, gold in income.most_common()}
    yield "percent from contracts", mean([it["contracts"] / it.total() for it in earning])
    yield "contracts kept", some(counts["contract-done"], counts["contract-signed"])
    yield "days under contract", f"{counts['days signed'] / counts['days']:.0%}"
    yield "kept / signed", {
        key: f"{counts['contract-done', key]}/{counts['contract-signed', key]}"
        for key in CONTRACTS.kinds
    }  # fmt: skip
    yield "perks taken / offered", {
        key: f"{counts['adopted', key]}/{counts['offered', key]}"
        for key, perk in PERKS.items()
        if not perk.found
    }  # fmt: skip
    builds = [set(each.perks) for each in whole]
    shared = [len(one & other) / len(other) for one, other in combinations(builds, 2)]
    yield "perks a career; shared by two", f"{fmean(map(len, builds)):.1f}; {fmean(shared):.0%}"
    yield "stories a career", f"{fmean(len(each.stories) for each in careers):.1f}"
    yield "percent met in the career before", f"{mean(repeats(careers))} of {len(careers)}"
    yield "the same, of those that reach 20 August", f"{mean(repeats(whole))} of {len(whole)}"
    answers = Counter(answer for each in careers for answer in each.stories)
    met = Counter(key for each in careers for key, _ in each.stories)
    often = [key for key in met if met[key] >= 5]
    varied = sum(sum(story == key for story, _ in answers) > 1 for key in often)
    yield "stories met", f"{len(met)} of {len(all_stories())}"
    yield "met five times, and not always answered alike", some(varied, len(often))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=100)
    parser.add_argument("--level", choices=LEVEL_WEIGHTS, default="hard")
    parser.add_argument("--length", choices=("long", "short"), default="long")
    parser.add_argument("--start", default="plain")
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    given = {"preset": "arcade", "fights": "dice", "length": args.length, "start": args.start}
    options = RULES.options(given)
    careers = [play(args.level, options, derive_seed(args.seed, n)) for n in range(args.careers)]
    for label, figure in report(careers):
        print(f"{label}: {figure}")


if __name__ == "__main__":
    main()
