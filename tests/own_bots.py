"""Bots that go wrong in each way that a player's own can. `named` gives one's name as a player."""

import atexit
import os
import sys
import threading
import time
from pathlib import Path


def named(bot):
    return f"{__name__}:{bot.__name__}"


class First:
    def __init__(self, mode, seed):
        pass

    def choose(self, view, legal):
        return legal[0]


def _answering(name, answer):
    return type(name, (First,), {"choose": lambda self, view, legal: answer(legal)})


def _raise(error):
    raise error


class Unprintable:
    def __str__(self):
        raise RuntimeError("no words")


Empty = _answering("Empty", lambda _: "")
Nothing = _answering("Nothing", lambda _: None)
Everything = _answering("Everything", lambda legal: legal)
Cheat = _answering("Cheat", lambda _: "a1z9")
Odd = _answering("Odd", lambda _: Unprintable())
Exits = _answering("Exits", lambda _: sys.exit())
Interrupts = _answering("Interrupts", lambda _: _raise(KeyboardInterrupt()))
Divides = _answering("Divides", lambda _: 1 / 0)
Rambles = _answering("Rambles", lambda _: _raise(ValueError("\x1b[2J\ud800 woe\n" * 50)))
Greedy = _answering("Greedy", lambda legal: legal.pop())
Reads = _answering("Reads", lambda _: input())
Vanishes = _answering("Vanishes", lambda _: os._exit(0))


class Unmade:
    def __init__(self, mode, seed):
        sys.exit("no")


class NoChoice:
    def __init__(self, mode, seed):
        pass


class Hangs(First):
    """Writes its process id in the player's folder, and then swallows every interruption."""

    def choose(self, view, legal):
        (home := Path(os.environ["FOURWINDS_HOME"])).mkdir(exist_ok=True)
        (home / f"hung-{os.getpid()}").touch()
        while True:
            try:  # noqa: SIM105
                time.sleep(1)
            except BaseException:
                pass


class Untidy(First):
    def __init__(self, mode, seed):
        print("ahoy")
        threading.Thread(target=time.sleep, args=(3600,), daemon=False).start()


class Learns(First):
    """Prints, and takes a while to write the file `learnt` as its process ends."""

    def __init__(self, mode, seed):
        print("ahoy")
        atexit.register(Path(os.environ["FOURWINDS_HOME"], "learnt").touch)
        atexit.register(time.sleep, 1.5)


class Waits(First):
    """Answers once there is a file called `go` in the player's folder."""

    def choose(self, view, legal):
        while not Path(os.environ["FOURWINDS_HOME"], "go").exists():
            time.sleep(0.01)
        return legal[0]


class NoRefit(First):
    def choose(self, view, legal):
        return None if view.refitting else "steady full round fire"


class Fires(First):
    def choose(self, view, legal):
        return legal[0] if view.refitting else "steady full round fire"
