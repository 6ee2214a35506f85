"""Holds Python's garbage collector off during a burst of work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """What a batch allocates is then examined once, when it ends, and not again and again.

    That also spares most of the full collections, each of which walks every loaded domain.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
