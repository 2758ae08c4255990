"""Plays an earlier release's bot, in a process of its own that follows the game by notation.

Run as a script in that release's folder, this file is that process. It uses only the public
interface, and the options must be ones that the release has.
"""

import json
import os
import subprocess
import sys
from functools import cache


@cache
def _process(folder):
    return subprocess.Popen(
        [sys.executable, "-P", __file__], cwd=folder, env=os.environ | {"PYTHONPATH": "."},
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1,
    )  # fmt: skip


class OldBot:
    """Takes one seat of a match. Only one may play at a time."""

    def __init__(self, folder, level, seed, match, board, options):
        self._process, self._match, self._told = _process(folder), match, 0
        game = {"mode": match.mode, "map": board, "players": match.players, "seed": match.seed}
        print(json.dumps({"new": game | options, "bot": [level, seed]}), file=self._process.stdin)

    def choose(self, view, legal, stop=None):
        news, self._told = self._match.log[self._told :], len(self._match.log)
        print(json.dumps({"played": [entry.notation for entry in news]}), file=self._process.stdin)
        return self._process.stdout.readline().strip()


def serve():
    import game

    for request in map(json.loads, sys.stdin):
        if "new" in request:
            match = game.new(**request["new"])
            bot = game.bot(match.mode, *request["bot"])
            continue
        for notation in request["played"]:
            match.play(notation)
        print(bot.choose(match.view(match.to_act), match.legal()), flush=True)


if __name__ == "__main__":
    serve()
