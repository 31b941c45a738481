"""Ctrl-C reaches every process of a terminal's job, at any moment.

These choose who sees it when.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def delayed() -> Iterator[None]:
    """Hold Ctrl-C back until the block is done, so that nothing is left half counted."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return
    pressed = threading.Event()
    signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed.is_set():
        usual(signal.SIGINT, None)


@contextmanager
def hidden_from_children() -> Iterator[None]:
    """Processes started in the block never see Ctrl-C, even while they load.

    Windows has no signal masks, so there a child is covered only once it calls `ignore`.
    """
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    with delayed():
        # The tracker is started first, because starting it clears the mask.
        resource_tracker.ensure_running()
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def ignore() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
