"""Each message carries the assistant's turn that it answers."""

import json

import pytest

from reticent.ingest import limits
from tests.ingest.reading import SAMPLES, paste, read, turn
from tests.support import stored

QUESTION = "Which instrument do you play?"
TURNS = [("user", "I joined a band."), ("assistant", QUESTION), ("user", "Oboe"), ("user", "Bye")]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def reply(text, **fields):
    return {"role": "assistant", "content": text, **fields}


def contexts(*turns):
    return [message.replying_to for message in paste(json.dumps({"messages": turns})).messages]


def chatgpt():
    def node(number, role, text, **fields):
        content = {"content_type": "text", "parts": [text]}
        message = {"author": {"role": role}, "content": content, **fields}
        return {"parent": str(number - 1) if number else None, "message": message}

    said = [(*each, {}) for each in TURNS]
    said.insert(2, ("assistant", "search(oboes)", {"recipient": "browser"}))
    mapping = {str(n): node(n, role, text, **more) for n, (role, text, more) in enumerate(said)}
    return json.dumps([{"mapping": mapping, "current_node": "4"}])


FORMATS = {
    "messages": json.dumps({"messages": [{"role": r, "content": t} for r, t in TURNS]}),
    "a message a line": lines({"role": r, "content": t} for r, t in TURNS),
    "benchmark": json.dumps({"dialogues": [{"role": r, "content": t} for r, t in TURNS]}),
    "ChatGPT": chatgpt(),
    "Claude": json.dumps([{"chat_messages": [{"sender": r, "text": t} for r, t in TURNS]}]),
    "Claude Code": lines(
        {"type": r, "sessionId": "s", "message": {"role": r, "content": t}} for r, t in TURNS
    ),
    "Codex": lines(
        {"type": "event_msg", "payload": {"type": f"{kind}_message", "message": t}}
        for kind, t in ((r.replace("assistant", "agent"), t) for r, t in TURNS)
    ),
    "Gemini": json.dumps(
        [
            {"header": "Gemini Apps", "title": f"Prompted {text}", "safeHtmlItem": items}
            for text, items in [
                ("Bye", [{"html": "<p>Goodbye</p>"}]),
                ("Oboe", []),
                ("I joined a band.", [{"html": f"<p>{QUESTION}</p>"}]),
            ]
        ]
    ),
    "copied chat": "".join(f"{r.title()}: {t}\n" for r, t in TURNS),
}


@pytest.mark.parametrize("name", FORMATS)
def test_only_the_message_after_a_turn_replies_to_it(name):
    assert [(m.text, m.replying_to) for m in paste(FORMATS[name]).messages] == [
        ("I joined a band.", ""),
        ("Oboe", QUESTION),
        ("Bye", ""),
    ]


def test_a_gemini_page_gives_the_reply_without_markup():
    messages = read(SAMPLES / "gemini.html").messages
    assert [m.replying_to for m in messages] == ["", "You sound like an athlete.", ""]


def test_a_turn_in_several_records_is_one_and_tools_are_no_part_of_it():
    tool = {"role": "tool", "content": "sunny"}
    assert contexts(reply("Let me see."), tool, reply("Walk?"), turn("Yes")) == [
        "Let me see.\nWalk?"
    ]


def test_a_turn_does_not_reach_into_the_next_conversation():
    records = [reply(QUESTION, session_id="a"), turn("Hello", session_id="b")]
    assert [m.replying_to for m in paste(lines(records)).messages] == [""]
    lists = json.dumps([reply(QUESTION)]) + "\n" + json.dumps([turn("Hello")])
    assert [m.replying_to for m in paste(lists).messages] == [""]


def test_a_long_turn_keeps_its_end():
    (context,) = contexts(reply("Well. " * 500 + QUESTION), turn("Oboe"))
    assert context.endswith(QUESTION)
    assert len(context) <= limits.REPLY_CHARACTERS


def test_marked_text_is_no_context_even_if_its_tag_opens_long_before_the_end():
    marked = "<private>" + "The audition went badly. " * 60 + "</private> " + QUESTION
    assert contexts(reply(marked), turn("Oboe")) == [QUESTION]
    assert contexts(reply(QUESTION, private=True), turn("Oboe")) == [""]


@pytest.mark.parametrize(
    "said", [turn("I was fired.", private=True), turn("Hi. <private>I was fired.</private>")]
)
def test_a_reply_to_something_private_is_no_context(said):
    turns = said, reply("So you were fired?"), turn("Yes"), reply(QUESTION), turn("Oboe")
    assert contexts(*turns) == ["", "", QUESTION]


def test_the_turn_is_neither_stored_nor_shown_in_a_repr(vault, home):
    assert "instrument" not in repr(paste(FORMATS["messages"]).messages)
    vault.import_text(FORMATS["messages"])
    assert not stored(home, QUESTION)
