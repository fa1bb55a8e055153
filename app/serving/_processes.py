"""What the server's processes need from the operating system."""

import ctypes
import multiprocessing
import multiprocessing.util
import os
import signal
import subprocess
import sys
import threading


def isolate_children() -> None:
    """Start them with `python -I`, or a random.py in the working folder would run in place of Python's own.

    They are still handed this process's import path. Python 3.10 has no public way to add a flag.
    """
    flags = [*subprocess._args_from_interpreter_flags(), "-I"]  # type: ignore[attr-defined]
    multiprocessing.util._args_from_interpreter_flags = flags.copy  # type: ignore[attr-defined]


def end_with_parent() -> None:
    """Stop, as if asked to, when the process that started this one has gone, even if it was killed."""

    def watch(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(parent,), daemon=True).start()


def release_freed_memory() -> None:
    """Loading the models frees over 100 MB, which glibc would keep."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
