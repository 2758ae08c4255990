"""Holds the benchmarks. They are run by hand, and are no part of the test run."""

import game.client  # noqa: F401  (first, so that numpy is set up as it is in the window)
