"""Times how long a player watches three bots' turns, on the virtual clock.

Bots play each arcade game first. The window then plays it again with its default settings, and
with Red as the human. Each bot answers within a frame, so its thinking is not counted.
"""

import argparse
import os
import tempfile
from statistics import median, quantiles

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import game
from game.client.base.clock import STEP
from game.client.closeup.player import LOADER
from game.client.session.bot_runner import BotRunner
from game.client.session.settings import Settings
from game.rules.skirmish import endings
from tests.client.driver import Rig

TARGET = 8  # seconds
ROUNDS = 10  # later ones have few ships left, and would flatter the figures


class RecordedBots(BotRunner):
    """Answers with the action that comes next in a game already played."""

    def __init__(self):
        self.notations, self._answer = [], None

    def put(self, match, request):
        self._answer = self.notations[len(match.log)]

    def answer(self):
        return self._answer


def is_out(mode, state):
    return 0 in state.beaten if mode == "conquest" else endings.is_out(state, 0)


def new_game(mode, seed):
    return game.new(mode, players=4, preset="arcade", seed=seed)


def record(mode, level, seed):
    """Return the actions of a game's first rounds between bots, for as long as Red is in it."""
    match, bot = new_game(mode, seed), game.bot(mode, level, seed)
    while not match.result and (state := match.view(None)).round <= ROUNDS:
        if state.round and is_out(mode, state):
            break
        legal = match.legal()
        spared = match.to_act == 0 and str(legal[0]).startswith("lose")  # as the window answers
        match.play(legal[0] if spared else bot.choose(match.view(match.to_act), legal))
    return [entry.notation for entry in match.log]


def waits(rig, mode, seed, notations, watch):
    """Yield the seconds from the end of each of Red's turns until the next can begin."""
    match, began = new_game(mode, seed), None
    while not match.view(None).round:
        match.play(notations[len(match.log)])
    rig.app.bot_runner.notations = [*notations, None]
    rig.begin(match, "human", *["normal"] * 3)
    scene = rig.table
    if watch:
        scene.orders.watch = watch
    scene.forced = lambda: None  # the record has Red's forced actions too
    while len(match.log) < len(notations) or scene.animating:
        our_turn = scene.shown.turn.seat == 0
        if began is not None and our_turn and scene.awaiting_human and not scene.close_up.stage:
            yield rig.app.time - began
            began = None
        if scene.awaiting_human and (began is None or not our_turn):
            scene.play(notation := notations[len(match.log)])
            if notation == "end":
                began = rig.app.time
            elif our_turn:
                scene.skip()
        LOADER.submit(int).result()  # a close-up's pictures load in no virtual time
        rig.frame(STEP)


def open_rig():
    rig, usual = Rig((1280, 720), RecordedBots()), Settings()
    rig.app.settings.follow_camera = usual.follow_camera
    rig.app.settings.close_ups = usual.close_ups
    rig.app.draw = rig.lay_out
    return rig


def report(found):
    share = sum(wait < TARGET for wait in found) / len(found)
    print(f"{len(found)} waits: median {median(found):.1f} s, ", end="")
    print(f"90th percentile {quantiles(found, n=10)[-1]:.1f} s, longest {max(found):.1f} s")
    print(f"{share:.0%} are under {TARGET} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--mode", choices=["skirmish", "conquest"], default="skirmish")
    parser.add_argument("--watch", choices=["all", "mine"], help="in Empires of Sail")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOURWINDS_HOME"] = home
        rig, found = open_rig(), []
        for seed in range(given.games):
            notations = record(given.mode, given.level, seed)
            found += waits(rig, given.mode, seed, notations, given.watch)
        report(found)


if __name__ == "__main__":
    main()
