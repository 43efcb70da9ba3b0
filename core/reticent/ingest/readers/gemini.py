"""Gemini's activity from Google Takeout, as JSON or as a web page."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from reticent.ingest import limits
from reticent.ingest.fields import Fields
from reticent.ingest.readers.base import Reader
from reticent.ingest.replies import Replies
from reticent.ingest.tally import Tally, UnknownFormatError
from reticent.values.chats import Conversation, Message

_PRODUCT = re.compile(r"gemini|bard", re.I)
_PROMPTED = re.compile(r"(?:Live Prompt|Prompted|Asked)\b:?\s*", re.I)
_TRANSLATED_PREFIX = re.compile(r"[^:：\xa0\n]{1,30}(?:：|:\s|\xa0)\s*")
_OTHER_EVENT = re.compile(r"(?:Used|Created|Gave|Selected|Added|Cleared|Answered|Visited)\s")
_PAUSE = timedelta(minutes=30)

_CELL = re.compile(r"""<div\s+class=["']?outer-cell""", re.I)
_HEADER = re.compile(r"typography--title[^<>]{0,200}+>([^<]*)", re.I)
_CONTENT = re.compile(r"content-cell[^<>]{0,200}+>(.*?)(?:</div>|\Z)", re.I | re.S)
_BREAK = re.compile(r"<br\s*/?>", re.I)
_BLOCK_END = re.compile(r"<br\s*/?>|</(?:p|li|h\d|div|tr)>", re.I)
_TAG = re.compile(r"<[^<>]*>")
_STAMP = re.compile(r"(?=.*\d{4}).{6,40}\d[:.]\d\d[:.]\d\d.{0,5}\s[A-Z]{2,5}(?:[+-][\d:]+)?")
_ATTACHMENT = re.compile(r"Attached \d+ \w+\.?|\d+ generated images?\.?")


class GeminiReader(Reader):
    """Takeout lists events newest first, and rarely says which chat one belongs to."""

    origin = "Gemini"

    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self._last_time: datetime | None = None

    def accepts(self, record: Fields) -> bool:
        products = [record.get("header"), *record.items("products")]
        return record.has("title") and any(
            isinstance(name, str) and _PRODUCT.search(name) for name in products
        )

    def read(self, record: Fields) -> Iterator[Conversation]:
        prompt = _prompt(record.text("title").strip(), answered=record.flag("safe_html_item"))
        if prompt is None:
            self.tally.leave_out("an activity that is not a prompt")
            return
        chat = record.identifier("title_url")
        for message in self.tally.message(prompt, record.get("time"), private=record.private):
            last, now = self._last_time, message.said_at
            if chat is None and last and now and abs(last - now) > _PAUSE:
                yield from self.finish()
            self._last_time = now
            yield from self.gather([message], chat)
            if len(self._gathered) > 1:
                self._gathered[-2] = _following(message, record, self._gathered[-2])

    def finish(self) -> Iterator[Conversation]:
        for conversation in super().finish():
            yield replace(conversation, messages=conversation.messages[::-1])


def read_gemini_page(chunks: Iterator[str], tally: Tally) -> Iterator[Conversation]:
    reader = GeminiReader(tally)
    for cell in _cells(chunks):
        header, content = _HEADER.search(cell), _CONTENT.search(cell)
        if not header or not content or not _PRODUCT.search(header[1]):
            continue
        if event := _event(content[1]):
            yield from reader.read(event)
        else:
            tally.fault("an activity without the date that parts prompt from reply")
    yield from reader.finish()


def _following(earlier: Message, event: Fields, message: Message) -> Message:
    """An event holds a prompt and its reply, which the next prompt answers."""
    replies = Replies()
    replies.attach([earlier])
    for item in event.items("safe_html_item"):
        replies.add(_without_markup(_BLOCK_END.sub("\n", Fields(item).text("html"))))
    return replies.attach([message])[0]


def _without_markup(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup)).strip()


def _prompt(title: str, *, answered: bool) -> str | None:
    if prefix := _PROMPTED.match(title):
        return title[prefix.end() :]
    # In other languages, only a reply shows that the event was a prompt.
    if not answered or _OTHER_EVENT.match(title):
        return None
    prefix = _TRANSLATED_PREFIX.match(title)
    return title[prefix.end() :] if prefix else title


def _cells(chunks: Iterator[str]) -> Iterator[str]:
    """The page, cut before each activity. An HTML parser would spend its time on the replies."""
    held, searched = "", 0
    for chunk in chunks:
        held += chunk
        start = 0
        for cell in _CELL.finditer(held, searched):
            yield held[start : cell.start()]
            start = cell.end()
        held = held[start:]
        searched = max(len(held) - 100, 0)
        if len(held) > limits.TEXT_FILE_CHARACTERS:
            raise UnknownFormatError("a web page that is not Gemini activity")
    yield held


def _event(content: str) -> Fields | None:
    """A cell holds the prompt, its attachments, the date and the reply, line by line."""
    prompt: list[str] = []
    lines = _BREAK.split(content)
    for number, markup in enumerate(lines):
        line = _without_markup(markup)
        if prompt and len(line) < 80 and _STAMP.fullmatch(line):
            reply = "\n".join(lines[number + 1 :]).strip()
            items = [{"html": reply}] if reply else []
            return Fields({"title": "\n".join(prompt), "time": line, "safeHtmlItem": items})
        if not _ATTACHMENT.fullmatch(line) and not (line.startswith("-") and "<a " in markup):
            prompt.append(line)
    return None
