"""Posts random input events for a long time, starting from every screen in the layout test."""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from random import Random

from tests.client.driver import InProcessBotRunner, Rig
from tests.client.test_layout import SCREENS
from tests.client.test_monkey import come_to_rest, rampage


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1718)
    parser.add_argument("screens", nargs="*", default=SCREENS)
    args = parser.parse_args()
    seen, each = Counter(), -(-args.events // len(args.screens))
    failed = []
    for screen in args.screens:
        print(screen, flush=True)
        with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
            rig = Rig()
            SCREENS[screen](rig)
            rig.app.bot_runner = InProcessBotRunner(hurried=True)
            rig.table.enter()
            try:
                seen += rampage(rig, Random(f"{args.seed} {screen}"), each)
                come_to_rest(rig)
            except Exception:  # and on, so that one run finds them all
                failed.append(screen)
                print(traceback.format_exc(-5), flush=True)
            rig.close()
    print(f"{sum(seen[key] for key in seen if key[0].isupper()):,} events:", dict(seen))
    sys.exit(f"failed from: {failed}" if failed else 0)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    main()
