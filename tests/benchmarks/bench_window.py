"""How soon the window shows, and the longest that any action holds the UI thread.

    python -m tests.benchmarks.bench_window [FACTS]

A hold is the longest gap between the beats of a 1 ms timer, from an action until all its work is
done. It includes waiting for the interpreter's lock and for a free core, so the CPU time that the
UI thread itself spent in one gap is given beside it.
"""

import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from reticent_app.work.interpreter import keep_responsive
from reticent_app.work.jobs import Lane
from tests.app.driver import Driver
from tests.app.test_every_screen import PLACES
from tests.support import PASSPHRASE, chat_line

_HOLD_LIMIT_MS, _START_LIMIT_SECONDS = 100, 1.5
# The real command, which leaves as soon as its window has been painted.
_UNTIL_PAINTED = """
import os
from PySide6.QtCore import QTimer
from reticent_app import main, window
window.Window.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
main.main()
"""


def make_vault(home, facts):
    from tests.benchmarks.big_vault import build

    with build(home, facts) as vault:
        return vault.count("pending")


def seconds_to_show():
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", _UNTIL_PAINTED], check=True)
    return time.perf_counter() - started


def longest_hold(app, action):
    """Milliseconds on the clock and of the UI thread's CPU, and seconds until the work was done."""
    loop, beat = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    started = time.perf_counter()
    last, longest, quiet = [started, time.thread_time()], [0.0, 0.0], 0

    def on_beat():
        nonlocal last, longest, quiet
        now = [time.perf_counter(), time.thread_time()]
        longest = [max(most, b - a) for most, a, b in zip(longest, last, now, strict=True)]
        last, quiet = now, 0 if app.is_busy else quiet + 1
        if quiet > 30:
            loop.quit()

    beat.timeout.connect(on_beat)
    beat.start()
    QTimer.singleShot(0, action)
    loop.exec()
    beat.stop()
    return longest[0] * 1000, longest[1] * 1000, time.perf_counter() - started


def actions(app, chats):
    def press(keys):
        return lambda: QTest.keySequence(app.window.windowHandle(), QKeySequence(keys))

    def shell():
        return app.window.centralWidget()

    def dismiss():
        app.front.reject()
        app.window.activateWindow()

    def import_and_move():
        shell().desk.importer.import_paths(chats)
        for step in range(40):
            QTimer.singleShot(100 * step, press("Down"))

    def ask():
        shell().go("ask")
        app.find("Question").setText("What food do I like?")
        press("Return")()

    def read_for_a_second():
        session = app.services.session
        session.read(session, lambda _: time.sleep(1), lambda _: None, lane=Lane.TASK)

    yield "open the vault", app.lifecycle.start
    yield "read, while the models load", read_for_a_second
    for name, keys in (
        ("next item", "Down"),
        ("last item", "End"),
        ("first group", "Home"),
        ("next item", "Down"),
        ("approve", "A"),
        ("downgrade", "D"),
        ("undo", "Ctrl+Z"),
        ("forget", "Del"),
        ("approve again", "A"),
        ("first group", "Home"),
        ("keep the group local", "L"),
        ("edit", "E"),
    ):
        yield name, press(keys)
    yield "cancel", dismiss
    yield "open the import dialog", lambda: shell().desk.importer.start()
    yield "cancel", dismiss
    yield "select all", press("Ctrl+A")
    yield "search", lambda: app.find("Search").setText("love")
    yield "clear the search", lambda: app.find("Search").clear()
    for place in PLACES[1:]:
        yield f"open {place}", lambda place=place: shell().go(place)
    yield "ask", ask
    yield "back to memories", lambda: shell().go("memories/all")
    yield "select all memories", press("Ctrl+A")
    yield "move during an import", import_and_move
    yield "close the summary", dismiss
    yield "dark theme", lambda: app.appearance.set_theme("dark")
    yield "Chinese", lambda: app.appearance.set_language("zh")
    yield "lock", app.lifecycle.lock


def main(facts=50_000):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        home, chats = Path(folder, "vault"), Path(folder, "chats.jsonl")
        os.environ.update(RETICENT_HOME=str(home), RETICENT_PASSPHRASE=PASSPHRASE)
        # In another process, so that the window has to load the models itself.
        with ProcessPoolExecutor(1, get_context("spawn")) as other:
            pending = other.submit(make_vault, home, facts).result()
        print(f"{facts:,} facts, {pending:,} of them pending")
        chats.write_text("".join(chat_line(f"I like walking {n} miles.") for n in range(100)))
        start = statistics.median(seconds_to_show() for _ in range(5))
        print(f"window shows after {start:.2f} s (median of 5; limit {_START_LIMIT_SECONDS} s)")

        application = QApplication([])
        keep_responsive(application)
        app = Driver(qtbot=None)
        app.window.resize(1240, 800)
        app.window.activateWindow()
        application.processEvents()
        gc.freeze()
        print(f"{'action':28}{'hold ms':>9}{'its CPU':>9}{'done in s':>11}")
        holds = []
        for name, action in actions(app, chats):
            hold, cpu, seconds = longest_hold(app, action)
            holds.append(hold)
            print(f"{name:28}{hold:9.0f}{cpu:9.0f}{seconds:11.2f}", flush=True)
        app.close()
    over = sum(hold >= _HOLD_LIMIT_MS for hold in holds)
    print(f"longest hold {max(holds):.0f} ms; {over} of {len(holds)} reach {_HOLD_LIMIT_MS} ms")
    return over > 0 or start >= _START_LIMIT_SECONDS


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
