"""Secrets and hidden values, on every way in."""

import json
from urllib.parse import quote

import openai
import pytest

from reticent.errors import InputError
from reticent.live_items import Caller, MaskOptions
from reticent.values import limits
from tests.support import exported, say, stored

SECRETS = [
    ("<mail><pwd>walnut</pwd></mail>", "walnut"),
    ('Is this valid? {"db": {"secret": ["walnut"]}}', "walnut"),
    ("Site,Login,Password\nBank,Ida,Walnut", "walnut"),
    ("| Site | Password |\n|---|---|\n| Bank | Walnut |", "walnut"),
    ("I sign in as ida and the password walnut.", "walnut"),
    ("Run ConvertTo-SecureString 'walnut' -AsPlainText first.", "walnut"),
    ("I run backup --passphrase walnut every night.", "walnut"),
    ("I picked walnut as my bank password.", "walnut"),
    ('It logs {\\"pass\\": \\"walnut\\"} at start.', "walnut"),
    ("Why is next=%2Fin%3Fpassword%3Dwalnut rejected?", "walnut"),
    ("我的邮箱密码是核桃树，够安全吗？", "核桃树"),
]
PROSE = (
    "The harbour was dredged long ago and now takes larger ships. A lighthouse stands at the end "
    "of the stone pier. Gulls follow the trawlers home each evening. "
)
CHINESE_PROSE = "这座古桥建于明代，共有七个桥孔。两岸种满了柳树，春天游人很多。集市每天清晨开张。"


def parts(*texts):
    return {"role": "user", "content": [{"type": "text", "text": text} for text in texts]}


def tool_result(data):
    return {"role": "tool", "tool_call_id": "1", "content": json.dumps(data)}


@pytest.mark.parametrize(("text", "secret"), SECRETS)
@pytest.mark.parametrize("way_in", ["chat", "paste", "add", "agent"])
def test_a_labelled_secret_is_never_stored(vault, home, text, secret, way_in):
    {
        "chat": lambda: say(vault, text),
        "paste": lambda: vault.import_text(text),
        "add": lambda: vault.add(text),
        "agent": lambda: vault.live.add_for(Caller("editor"), text),
    }[way_in]()
    assert not stored(home, secret)


@pytest.mark.parametrize(("text", "secret"), SECRETS)
def test_a_labelled_secret_passes_neither_mask_nor_the_proxy(vault, ask, upstream, text, secret):
    assert ask(text).content == text
    assert secret not in (upstream.received + vault.live.mask(text).text).lower()


@pytest.mark.parametrize(
    "data",
    [
        {"login": {"password": {"current": {"text": "the walnut"}}}},
        {"env": [{"value": "walnut", "name": "SMTP_PASS"}]},
        [["user", "app"], ["api_key", "walnut"]],
        {"secrets": ["walnut"]},
        {"body": json.dumps({"token": "walnut"})},
    ],
)
def test_a_secret_at_any_depth_of_a_tools_result_is_hidden(ask, upstream, data):
    ask("Check it.", tool_result({"found": data, "weather": "rainy"}))
    assert "walnut" not in upstream.received
    assert "rainy" in upstream.received


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Which passphrase did you choose?", "Walnut"), ("请提供您的密码。", "核桃树")],
)
@pytest.mark.parametrize("opening", ["Help me in.", "Help me in. <private>I was fired.</private>"])
def test_the_answer_to_a_question_for_a_secret_is_one(
    vault, home, ask, upstream, opening, question, answer
):
    asked = {"role": "assistant", "content": question}
    say(vault, opening, asked, f"{answer}\nI love hiking.")
    assert vault.items(containing="hiking")
    ask(opening, asked, answer)
    assert answer not in upstream.received
    assert not stored(home, answer)


def test_an_answer_sent_through_the_proxy_does_not_go_to_review(vault, home, proxy):
    turns = [{"role": "assistant", "content": "Your PIN, please?"}, parts("It is", "walnut")]
    turn = vault.live.prepare_turn(Caller("editor"), {"model": "small", "messages": turns})
    vault.live.remember_turn(Caller("editor"), turn.said)
    assert b"walnut" not in turn.body
    assert not stored(home, "walnut")


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Open /u?mail=ida.lind%40example.net&x=1", "ida.lind"),
        ("Open /r?to=%2Fu%3Fm%3Dida.lind%2540example.net", "ida.lind"),
        ("<a>ida.lind&#64;example&#46;net</a>", "ida.lind"),
        (r"It printed ida.lind\x40example.net", "ida.lind"),
        ("Write to ida.lind\u200b@\u200bexample.net", "ida.lind"),
        ("Open /pay?card=4111%201111%201111%201111", "1111"),
        ("Open /call?n=%2B1-202-555-0143", "0143"),
        ("Open /find?name=Noor+Haddad", "Haddad"),
        (json.dumps({"note": "我叫林晓梅，手机13800138000"}), r"\u6653"),
        (f"打开 /s?q={quote('我叫林晓梅')}", quote("晓")),
    ],
)
def test_an_encoded_value_is_hidden_and_comes_back_as_written(vault, text, hidden):
    masked = vault.live.mask(text).text
    assert hidden not in masked
    assert vault.live.unmask(masked).text == text


def test_a_value_that_the_vault_knows_is_known_in_any_encoding(vault):
    vault.set_policy(vault.policy().changed(always_private=("Blue Heron", "青鹭")))
    masked = vault.live.mask(f"See /a/Blue%20Heron and /b/{quote('青鹭')}").text
    assert "Heron" not in masked and "%" not in masked


@pytest.mark.parametrize(
    ("texts", "halves"),
    [
        (("Write to ida.li", "nd@example.net today"), ("ida.li", "nd@")),
        (("Write to ida", ".lind@exam", "ple.net"), ("ida", "lind", "ple.net")),
        (("The card is 4111 1111 ", "1111 1111."), ("4111", "1111")),
        (("我的手机号是1380013", "8000，谢谢"), ("1380013", "8000")),
        (("My password is", "walnut"), ("walnut",)),
        (("Hi. <private>Sacked", " on Monday", " again.</private>"), ("Sacked", "Monday")),
    ],
)
def test_a_value_that_runs_across_parts_is_one_value(ask, upstream, texts, halves):
    ask(parts(*texts), "Well?")
    assert not [half for half in halves if half in upstream.received]


def test_parts_that_share_no_value_stay_apart(ask, upstream):
    message = parts("Here is a poem", "roses are red")
    ask(message, "Well?")
    assert upstream.requests[0]["messages"][0] == message


@pytest.mark.parametrize(
    "texts", [("My key is sk-Zq81LmNo", "44PxRt7vWy02 now"), ("My password is", "44PxRt")]
)
def test_a_secret_that_runs_across_imported_parts_is_not_stored(vault, home, texts):
    say(vault, parts(*texts))
    assert not stored(home, "44PxRt")
    assert not stored(home, "Zq81")


@pytest.mark.parametrize(
    ("prose", "sentence", "hidden", "kept"),
    [
        (PROSE, "I am on probation for shoplifting. ", "shoplifting", "lighthouse"),
        (PROSE, "I was declared bankrupt in March. ", "bankrupt", "lighthouse"),
        (PROSE, "My wife is having chemotherapy. ", "chemotherapy", "lighthouse"),
        (CHINESE_PROSE, "我去年做了流产手术。", "流产", "柳树"),
    ],
)
@pytest.mark.parametrize("topics", [True, False])
@pytest.mark.shipped_tagger
def test_a_sentence_buried_in_prose_is_hidden(vault, prose, sentence, hidden, kept, topics):
    masked = vault.live.mask(prose * 3 + sentence + prose * 3, MaskOptions(withhold_topics=topics))
    assert (hidden in masked.text, masked.text.count(kept)) == (False, 6)


def test_invisible_controls_are_neither_stored_nor_exported(vault, home):
    vault.add("I love \u202ejazz\u202c.")
    say(vault, "I love hi\u200bking\U000e0041.", "<pri\u200bvate>I was fired.</private>")
    vault.edit(vault.items(containing="jazz")[0].id, "Loves \u2067live\u2069 jazz.")
    vault.approve_all()
    assert "Loves live jazz." in exported(vault)
    assert all(item.fact.isascii() for item in vault.items())
    assert vault.items(containing="hiking")
    assert not stored(home, "fired")


def log(lines, seed):
    return "".join(
        f"2025-03-01 10:{n % 60:02}:{n % 59:02} INFO user{seed}{n}@example.net "
        f"came from 10.{seed}.{n // 200}.{n % 200 + 1} in {n * 7} ms\n"
        for n in range(lines)
    )


@pytest.mark.shipped_tagger
def test_every_line_of_a_long_log_is_masked(vault):
    masked = vault.live.mask(log(1200, 2) + "10:59:59 WARN I have epilepsy.\n").text
    assert not any(value in masked for value in ("@example", " 10.2.", "epilepsy"))
    assert masked.count("came from") == 1200


@pytest.mark.parametrize(
    "line",
    ["10:02:{n:02} INFO {job} done, {said}", '{{"n": {n}, "job": "{job}", "note": "{said}"}}'],
)
@pytest.mark.shipped_tagger
def test_a_log_line_with_a_new_word_is_read_for_itself(vault, line):
    jobs = ("import", "export", "backup")
    lines = [line.format(n=n, job=jobs[n % 3], said="worker has finished") for n in range(40)]
    lines[30] = line.format(n=30, job="export", said="patient has leukaemia")
    masked = vault.live.mask("\n".join(lines)).text
    assert ("leukaemia" in masked, masked.count("finished")) == (False, 39)


def test_too_much_text_is_refused_with_the_limit(vault, cli, ask, upstream):
    text, editor = "a" * (limits.TEXT_CHARACTERS + 1), Caller("editor")
    for call in (vault.add, vault.live.mask):
        with pytest.raises(InputError, match="at most 1,000,000 characters"):
            call(text)
    for call in (vault.live.add_for, vault.live.search_for):
        with pytest.raises(InputError, match="at most 20,000 characters"):
            call(editor, text)
    assert "at most 1,000,000 characters" in cli("detect", stdin=text).err
    assert "at most 16,000,000 bytes" in cli("mask", stdin=text * 16).err
    with pytest.raises(openai.BadRequestError, match="at most 4,000,000 characters"):
        ask(*[text] * 4)
    with pytest.raises(openai.BadRequestError, match="at most 100,000 keys and values"):
        ask("Sum them.", tool_result([1] * 100_001))
    assert upstream.requests == []
