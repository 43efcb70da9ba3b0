"""A job that runs on a thread of its own, one round at a time."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, Lock, main_thread

Job = Callable[[Callable[[], bool]], None]


class Background:
    def __init__(self, name: str) -> None:
        self._lock, self._closing = Lock(), Event()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._round: Future[None] | None = None

    def start(self, job: Job) -> None:
        """Unless a round is under way. The job is given a way to ask whether it should stop."""
        with self._lock:
            if not self._closing.is_set() and (self._round is None or self._round.done()):
                self._round = self._worker.submit(job, self._is_stopped)

    def close(self) -> None:
        with self._lock:
            self._closing.set()
        self._worker.shutdown()

    def _is_stopped(self) -> bool:
        # A program that ends without closing its vault must not wait for the whole job.
        return self._closing.is_set() or not main_thread().is_alive()
