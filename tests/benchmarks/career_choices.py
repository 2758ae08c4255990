"""Counts a career's answers to its chief choices, and estimates how long a person would take."""

from collections import Counter
from statistics import median

from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.career.data.calendar import NAVY_RUMOURED
from game.rules.career.model import decisions
from tests.benchmarks.raid_balance import share

# The verbs that settle each choice. Others, such as training or pressing, only come before it.
SETTLING = {
    decisions.Sighting: ("chase", "ruse", "cut-out", "let-go", "hail", "attack", "evade"),
    decisions.Boarding: ("fight", "lead", "grenades", "quarter", "cut-loose"),
    decisions.Spoils: ("send", "plunder", "ransom", "release", "command"),
    decisions.Payday: ("pay",),
}
# Assumed seconds to read, choose and watch, by the action's verb. They are not timed with people.
SECONDS = {
    "choose": 25, "adopt": 25, "decline": 25, "sign": 20, "surrender": 30, "train": 10,
    "chase": 12, "ruse": 12, "cut-out": 12, "attack": 12, "evade": 10, "let-go": 8, "hail": 10,
    "send": 10, "plunder": 10, "ransom": 10, "release": 10, "command": 15, "pay": 10, "sail": 8,
    "waylay": 8, "steer": 1 / BEATS_A_SECOND,
}  # fmt: skip
OTHER_SECONDS, SECONDS_A_DAY = 6, 1


class Choices:
    def __init__(self):
        self.answers = {kind.__name__: Counter() for kind in SETTLING}
        self.decisions = self.seconds = self.battles = self.beats = self.day = 0

    def record(self, before, action, after):
        kind, verb = type(before.scene), action.verb
        if verb in SETTLING.get(kind, ()) and before.scene != decisions.Payday(haven=True):
            self.answers[kind.__name__][action.what if verb == "pay" else verb] += 1
        self.beats += verb == "steer"
        self.battles += verb == "helm"
        self.decisions += verb != "steer"
        self.seconds += SECONDS.get(verb, OTHER_SECONDS) + (after.day - before.day) * SECONDS_A_DAY
        self.day = after.day


def summary(careers):
    """Yield a label and a figure for each choice's answers, and for the length of a career."""
    for kind in SETTLING:
        answers = sum((each.answers[kind.__name__] for each in careers), Counter())
        if total := answers.total():
            shares = (f"{verb} {share(count, total)}" for verb, count in answers.most_common())
            yield kind.__name__, f"{', '.join(shares)} of {total:,}"
    if whole := [each for each in careers if each.day >= NAVY_RUMOURED]:
        minutes = sorted(each.seconds / 60 for each in whole)
        low, high = minutes[len(whole) // 4], minutes[3 * len(whole) // 4]
        yield "careers that reach 20 August", (
            f"{len(whole)}, of {median(each.decisions for each in whole):.0f} decisions and"
            f" {median(minutes):.0f} minutes (the middle half {low:.0f}-{high:.0f})"
        )  # fmt: skip
    if battles := sum(each.battles for each in careers):
        seconds = sum(each.beats for each in careers) / BEATS_A_SECOND / battles
        yield "fights at the helm", f"{battles / len(careers):.1f} a career, of {seconds:.0f} s"
