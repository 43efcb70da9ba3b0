"""Varying labelled messages in ways that keep their facts."""

from collections.abc import Callable, Sequence
from random import Random

import regex

from training.writer.chats import Chat

_PUNCTUATION = regex.compile(r"[,.!?;](?= |$)|(?<=\p{L})['’](?=\p{L})|[，。！？；]")
_PASTED = regex.compile(r"[\n\"“「:：]")
_SHORT = {True: 40, False: 14}
_LONGEST_JOINED = {True: 600, False: 200}


class Variation:
    def __init__(self, chats: Sequence[Chat], random: Random) -> None:
        self._random = random
        self._turns: dict[bool, list[str]] = {True: [], False: []}
        self._plain: dict[bool, list[Chat]] = {True: [], False: []}
        for chat in chats:
            if chat.assistant and not chat.pretending:
                self._turns[_is_english(chat)].append(chat.assistant)
            if _is_plain(chat) and not chat.assistant:
                self._plain[_is_english(chat)].append(chat)

    def of(self, chat: Chat) -> Chat:
        random, english = self._random, _is_english(chat)
        while _is_plain(chat) and random.random() < 0.1:
            chat = self._joined(chat, random.choice(self._plain[english]))
        if not chat.assistant and not chat.pretending and random.random() < 0.25:
            # Nearly every real message follows a turn, which mostly has nothing to do with it.
            turn = random.choice(self._turns[english])
            if len(chat.user) > _SHORT[english] or not turn.endswith(("?", "？")):
                chat = chat._replace(assistant=turn)
        elif chat.assistant and random.random() < (0.15 if chat.pretending else 0.015):
            # The flag is the model's own earlier guess, so it must survive a wrong one.
            chat = chat._replace(pretending=not chat.pretending)
        if random.random() < 0.1 and not _PASTED.search(chat.user):
            gap = "" if english else random.choice(["", " "])
            chat = _rewritten(chat, lambda text: _PUNCTUATION.sub(gap, text).lower())
        elif random.random() < 0.1 and chat.user[-1].isalnum():
            chat = chat._replace(user=chat.user + ("." if english else "。"))
        return chat

    def _joined(self, chat: Chat, other: Chat) -> Chat:
        if len(chat.user) + len(other.user) > _LONGEST_JOINED[_is_english(chat)]:
            return chat
        first, second = (chat, other)
        if not chat.assistant and self._random.random() < 0.5:
            first, second = other, chat
        stop = ". " if _is_english(chat) else "。"
        opening = first.user + (stop if first.user[-1].isalnum() else " ")

        def moved(place: tuple[int, int]) -> tuple[int, int]:
            return place[0] + len(opening), place[1] + len(opening)

        return first._replace(
            user=opening + second.user,
            facts=(*first.facts, *(f._replace(stretch=moved(f.stretch)) for f in second.facts)),
            topics=(*first.topics, *map(moved, second.topics)),
            false=first.false + second.false,
            true=first.true + second.true,
        )


def _is_english(chat: Chat) -> bool:
    return not regex.search(r"\p{Han}", chat.user)


def _is_plain(chat: Chat) -> bool:
    """It sets no frame that would change the meaning of a message joined to it."""
    framed = chat.pretending or chat.pretends_on or _PASTED.search(chat.user)
    return not framed and bool(chat.facts or not chat.false)


def _rewritten(chat: Chat, change: Callable[[str], str]) -> Chat:
    def moved(place: tuple[int, int]) -> tuple[int, int]:
        start, end = (len(change(chat.user[:edge])) for edge in place)
        return start, end

    return chat._replace(
        user=change(chat.user),
        facts=tuple(fact._replace(stretch=moved(fact.stretch)) for fact in chat.facts),
        topics=tuple(map(moved, chat.topics)),
    )
