"""PL4 values and marked text never reach the vault's pages."""

import logging
import socket

import pytest

from reticent.errors import PolicyError
from reticent.ingest.marks import HOLE, remove_marked
from tests.support import decrypted_bytes, item_with, say, stored

CANARIES = ["kettle", "AKIAQ7ZT4XKW2MNB5RLE", "738291", "Zephyrine", "quokka", "紫藤花园"]
CHAT = [
    "I love jazz. My wifi password is blue kettle 9.",
    "aws_access_key_id = AKIAQ7ZT4XKW2MNB5RLE",
    "验证码是738291，我喜欢喝绿茶。",
    "I bake sourdough every weekend. <private>I am in love with Zephyrine.</private>",
    {"content": "I keep a quokka in the shed.", "private": True},
    {"content": "我住在紫藤花园。", "metadata": {"do_not_store": True}},
]


def test_canaries_reach_no_page_log_repr_or_socket(vault, home, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was made"))
    summary = say(vault, *CHAT)
    vault.approve_all()
    seen = f"{summary} {vault.items()} {vault.export()} {caplog.text}".encode()
    pages = decrypted_bytes(home)
    assert b"sourdough" in pages
    assert [c for c in CANARIES if c.lower().encode() in (pages + seen).lower()] == []
    assert summary.private_messages == 2


def test_private_facts_stay_out_of_logs_and_reprs(vault, caplog):
    caplog.set_level(logging.DEBUG)
    logging.getLogger("sqlalchemy").setLevel(logging.DEBUG)
    try:
        say(vault, "I have epilepsy.")
        item = item_with(vault, "epilepsy")
        shown = repr((item, vault.history(item.id), vault.recall("epilepsy"), vault.entities()))
    finally:
        logging.getLogger("sqlalchemy").setLevel(logging.WARNING)
    assert "epilepsy" not in shown + caplog.text


def test_the_person_sees_that_a_secret_was_dropped_and_why(vault):
    say(vault, "I love jazz. My wifi password is blue kettle 9.")
    notice = item_with(vault, "Not kept")
    assert (notice.text, notice.route, notice.privacy_level) == (
        "Not kept: Password.",
        "drop",
        "PL4",
    )
    assert vault.history(notice.id).sources[0].text == "I love jazz. [left out]"


def test_a_secret_is_known_again_where_nothing_marks_it(vault, home):
    say(vault, "My wifi password is blue kettle 9.")
    say(vault, "I painted a Blue Kettle 9 times last summer.")
    assert not stored(home, "kettle")


def test_a_secret_learned_later_is_cut_from_what_was_stored(vault, home):
    say(vault, "I love purple walrus cartoons. I love jazz.")
    vault.approve_all()
    assert stored(home, "walrus")
    vault.mark_secret("purple walrus")
    assert not stored(home, "walrus")
    assert [item.text for item in vault.export()] == ["Loves jazz."]


def test_redaction_keeps_the_useful_clause_out_of_search_and_on_the_timeline(vault, home):
    say(vault, "I bake sourdough bread, because I love purple walrus cartoons.")
    vault.mark_secret("purple walrus")
    (item,) = vault.items()
    assert (item.text, item.redacted) == ("Bakes sourdough bread.", True)
    assert "redacted" in [happening.action for happening in vault.history(item.id).timeline]
    assert vault.recall("sourdough") == []
    assert not stored(home, "walrus")


def test_a_false_alarm_is_undone_by_reading_the_source_again(vault):
    vault.mark_secret("sourdough")
    say(vault, "I bake sourdough every weekend.")
    assert vault.items("pending") == []
    vault.mark_not_private("sourdough")
    say(vault, "I bake sourdough every weekend.")
    assert [item.text for item in vault.items("pending")] == ["Bakes sourdough every weekend."]


def test_a_known_secret_cannot_be_written_into_the_policy(vault, home):
    say(vault, "My wifi password is blue kettle 9.")
    with pytest.raises(PolicyError, match="known secret"):
        vault.mark_private("blue kettle 9")
    assert not stored(home, "kettle")


def test_a_secrets_fingerprint_expires(vault, clock):
    say(vault, "My wifi password is blue kettle 9.")
    with vault._workspace.reading() as session:
        assert vault._workspace.knowledge(session).blocked("blue kettle 9")
    clock.advance(days=366)
    vault.tidy()
    with vault._workspace.reading() as session:
        assert not vault._workspace.knowledge(session).blocked("blue kettle 9")


@pytest.mark.parametrize("marked_first", [True, False])
@pytest.mark.parametrize(
    "marked",
    [
        "<private>I keep a quokka in the shed.</private>",
        {"content": "I keep a quokka in the shed.", "ephemeral_only": True},
    ],
)
def test_a_mark_outranks_an_unmarked_copy(vault, home, marked, marked_first):
    copies = [marked, "I keep a quokka in the shed. I love jazz."]
    for message in copies if marked_first else reversed(copies):
        say(vault, message)
    assert not stored(home, "quokka")
    assert [item.text for item in vault.items()] == ["Loves jazz."]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("I like tea. <private>X.</private> Bye.", "I like tea. \n Bye."),
        ("My doctor is <PRIVATE>Bob</PRIVATE>.", f"My doctor is {HOLE}."),
        ("Hi. <private>never closed", "Hi. \n"),
        ("never opened</private> Hi.", "\n Hi."),
        ("<private>a <private>b</private> c</private>", "\n"),
        ("All of it <do_not_store/>", "\n"),
        ("Hi. &lt;private&gt;X.&lt;/private&gt;", "Hi. \n"),
        ("a <privateer> b", "a <privateer> b"),
    ],
)
def test_tags_are_removed_with_what_they_mark(text, kept):
    assert remove_marked(text).text == kept


def test_an_assistant_cannot_erase_a_fact_by_calling_its_words_a_password(vault):
    say(vault, "I love purple walrus cartoons.")
    vault.add("My wifi password is purple walrus.", origin="Agent", inferred=True)
    vault.approve_all()
    assert (item_with(vault, "walrus").fact, vault.export()) == (
        "Loves purple walrus cartoons.",
        [],
    )
    vault.mark_secret("purple walrus")
    assert vault.items(containing="walrus") == []


def test_a_mark_reaches_a_fact_that_was_written_from_part_of_its_sentence(vault, models, home):
    models.writer.answers = {"a quokka": "Has a quokka."}
    say(vault, "There lives a quokka in the shed. I love jazz.")
    assert item_with(vault, "quokka").state == "pending"
    say(vault, {"content": "There lives a quokka in the shed.", "private": True})
    assert not stored(home, "quokka")
    assert [item.text for item in vault.items()] == ["Loves jazz."]
