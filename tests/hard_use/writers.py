"""The window, the command line and two MCP servers, all writing to one vault."""

import asyncio
import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Barrier

from mcp import Client, StdioServerParameters
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from tests.app.driver import Driver
from tests.hard_use.conditions import reticent
from tests.scripted import scripted_models
from tests.support import COMMAND

_PATIENCE_SECONDS = 600


def write_from_everywhere(in_window, by_command, by_first_agent, by_second_agent):
    """Each list of notes is added by its own process, all at once. This one has the window.

    Returns what the window lists at the end.
    """
    ready = Barrier(4, timeout=_PATIENCE_SECONDS)

    async def agent(notes):
        server = StdioServerParameters(
            command=sys.executable, args=[*COMMAND[1:], "mcp"], env=dict(os.environ)
        )
        async with Client(server) as client:
            await client.call_tool("list_memories")
            await asyncio.to_thread(ready.wait)
            for note in notes:
                result = await client.call_tool("add_memories", {"text": note})
                assert not result.is_error, result.content

    def command_line():
        ready.wait()
        for note in by_command:
            result = reticent("add", note)
            assert result.returncode == 0, result.stderr

    with ThreadPoolExecutor(3) as pool, open_window() as window:
        agents = (
            asyncio.wait_for(agent(n), _PATIENCE_SECONDS) for n in (by_first_agent, by_second_agent)
        )
        others = [pool.submit(command_line), *(pool.submit(asyncio.run, each) for each in agents)]
        window.go("memories")
        ready.wait()
        for note in in_window:
            window.click("Add a note")
            window.fill("Note", note)
            window.click("Add")
            assert window.front is window.window, window.text
        window.wait_until(lambda: all(other.done() for other in others))
        for other in others:
            other.result()
        window.notice_changes()
        return window.titles()


@contextmanager
def open_window():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qt_api.set_qt_api("pyside6")  # pytest does this, but the slow cases run without it.
    _application = QApplication.instance() or QApplication([])
    gc.disable()  # As in the app: a worker's collection must not destroy widgets.
    try:
        with closing(Driver(QtBot(None), scripted_models())) as window:
            yield window.start()
    finally:
        gc.enable()
        gc.collect()
