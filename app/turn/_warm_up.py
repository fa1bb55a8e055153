"""What a process does before it takes any turns."""

import gc

from threadpoolctl import threadpool_limits

from solver.puzzle.cube import SOLVED
from solver.searching.exact import distances
from solver.searching.two_phase import scramble_for


def warm_up() -> None:
    """Do now what the first student would otherwise wait for, and fit this process for serving many."""
    distances()
    scramble_for(SOLVED)
    threadpool_limits(1, "blas")  # its idle threads spin, on cores that other students need
    # What is loaded by now never dies, and what the solver caches seldom does. Each full collection would
    # stop every student to look at it all.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000, 5, 200)
