"""Shares a benchmark's games among processes."""

from multiprocessing import get_context

_MOST = 60  # Windows cannot wait on many more at once


def process_pool(jobs, *initializer):
    return get_context("spawn").Pool(min(jobs, _MOST), *initializer)
