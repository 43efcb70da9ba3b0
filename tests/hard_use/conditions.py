"""Bad conditions, and running the real command under them."""

import os
import subprocess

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
