"""Bad conditions, and running the real command under them."""

import asyncio
import json
import os
import subprocess
import sys

from mcp import Client, StdioServerParameters

from tests.support import COMMAND, require_program

HOBBIES = ["jazz", "chess", "pottery", "kayaking", "origami", "astronomy", "knitting", "sudoku"]
# Each repeats what some pattern accepts, and never gives it the ending that it needs.
BAIT = {
    "letters": "a",
    "digits": "1",
    "spaced digits": "1 ",
    "dashed digits": "12-",
    "dots": "a.",
    "at signs": "a@",
    "capitals": "Aa ",
    "spaces": " ",
    "line breaks": "\n",
    "commas": "a, ",
    "quotes": '"',
    "colons": "a:",
    "addresses": "http://a/",
    "assignments": "password=",
    "secret words": "my password is ",
    "key headers": "-----BEGIN ",
    "open tags": "<private",
    "aliases": "<Name_",
    "tastes": "I love and ",
    "Chinese": "我的",
    "Chinese secrets": "密码是",
    "Chinese numerals": "一二三",
    "combining marks": "\u0301",
}


def bait(name, length):
    return f"I love {(BAIT[name] * length)[:length]}!"


def reticent(*arguments, before=(), **options):
    command = [*before, *COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def listed():
    result = reticent("list", "--jsonl")
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def bound_by_permissions():
    """What to put before a command, since root may write to anything."""
    if os.geteuid() != 0:
        return []
    require_program("setpriv")
    return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"]


def make_read_only(home):
    for path in (*home.iterdir(), home):
        path.chmod(path.stat().st_mode & 0o500)


def spoil_page(home, number):
    with (home / "vault.db").open("r+b") as file:
        file.seek(number * 4096 + 1000)
        file.write(b"spoilt")


def write_from_everywhere(in_window, by_command, by_first_agent, by_second_agent):
    """Each list of notes is added by its own process, all at once. `in_window` is a function."""

    async def agent(notes, ready):
        server = StdioServerParameters(
            command=sys.executable, args=[*COMMAND[1:], "mcp"], env=dict(os.environ)
        )
        async with Client(server) as client:
            await ready.wait()
            for note in notes:
                result = await client.call_tool("add_memories", {"text": note})
                assert not result.is_error, result.content

    async def command_line(ready):
        await ready.wait()
        for note in by_command:
            result = await asyncio.to_thread(reticent, "add", note)
            assert result.returncode == 0, result.stderr

    async def window(ready, others):
        await ready.wait()
        await asyncio.to_thread(in_window, lambda: all(task.done() for task in others))

    async def everyone():
        ready = asyncio.Barrier(4)
        writers = agent(by_first_agent, ready), agent(by_second_agent, ready), command_line(ready)
        others = [asyncio.create_task(writer) for writer in writers]
        await asyncio.gather(*others, window(ready, others))

    asyncio.run(asyncio.wait_for(everyone(), 600))
