"""Feeds mangled input to each reader for some minutes, and counts the outcomes."""

import argparse
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from tests.fuzzing import MAP_FAULTS, READERS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", default=READERS)
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--messages", action="store_true", help="list what was said of the maps")
    args = parser.parse_args()
    for reader in args.readers:
        outcomes, slowest, end = Counter(), 0, time.process_time() + 60 * args.minutes
        with tempfile.TemporaryDirectory() as folder:
            for seed in count(args.seed):
                if (began := time.process_time()) > end:
                    break
                try:
                    outcome = "read" if READERS[reader](Path(folder), Random(seed)) else "refused"
                except Exception as error:
                    place = traceback.extract_tb(error.__traceback__)[-1]
                    outcome = f"{type(error).__name__} in {place.name}"
                    if outcome not in outcomes:
                        print(f"seed {seed}:", traceback.format_exc(-4), flush=True)
                outcomes[outcome] += 1
                slowest = max(slowest, time.process_time() - began)
        print(reader, dict(outcomes), f"slowest {slowest:.1f} s", flush=True)
    if args.messages:
        print(*(f"{times:5} {fault}" for fault, times in sorted(MAP_FAULTS.items())), sep="\n")


if __name__ == "__main__":
    main()
