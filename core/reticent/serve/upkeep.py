"""What both servers share: explaining a fault without its text, and tidying as time passes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from reticent.errors import ReticentError

_TIDY_SECONDS = 60


def sentence_for(error: Exception) -> str:
    """The message of an unforeseen error could quote private text."""
    if isinstance(error, ReticentError):
        return str(error)
    return f"Reticent has a fault: {type(error).__name__}."


@contextmanager
def tidying(tidy: Callable[[], None], seconds: float = _TIDY_SECONDS) -> Iterator[None]:
    stopped = Event()

    def repeat() -> None:
        while not stopped.wait(seconds):
            with suppress(ReticentError):  # A busy or locked vault gets its turn next time.
                tidy()

    thread = Thread(target=repeat, name="tidy", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
