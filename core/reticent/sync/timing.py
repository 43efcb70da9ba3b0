"""When to try again, and when to look again."""

import random
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

# A write without an answer is not repeated for a while if the server may be working on it, and
# until it is too late for it to land, not finding it does not count as its being gone.
RESEND_AFTER = timedelta(minutes=1)
LANDS_WITHIN = timedelta(minutes=5)
WATCH_FOR = timedelta(days=7)

_FIRST_LOOK = timedelta(minutes=1)
_LONGEST_BACK_OFF_SECONDS = 300
_LONGEST_RETRY_AFTER = timedelta(days=1)


def back_off(failures: int) -> timedelta:
    seconds = min(2 ** min(failures - 1, 10), _LONGEST_BACK_OFF_SECONDS)
    return timedelta(seconds=seconds * random.uniform(0.75, 1))


def retry_time(retry_after: str | None, now: datetime) -> datetime | None:
    """The moment that a `Retry-After` header names, in seconds or as a date."""
    if retry_after is None:
        return None
    try:
        if retry_after[:1].isdigit():
            seconds = min(float(retry_after), _LONGEST_RETRY_AFTER.total_seconds())
            return now + timedelta(seconds=seconds)
        named = parsedate_to_datetime(retry_after)
        return min(named.replace(tzinfo=named.tzinfo or UTC), now + _LONGEST_RETRY_AFTER)
    except (ValueError, OverflowError):
        return None


def next_look(since: datetime, last_look: datetime) -> datetime | None:
    """After a deletion or a lost reply, look at doubling intervals until the watch ends."""
    age = last_look - since
    return last_look + max(age, _FIRST_LOOK) if age < WATCH_FOR else None
