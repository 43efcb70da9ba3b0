"""Forgetting a person or a term takes what was meant, and nothing else."""

import pytest

from tests.support import item_with, say, stored


def noted(vault, *notes):
    for note in notes:
        vault.add(note)


def facts(vault):
    return " ".join(item.fact for item in vault.items())


@pytest.mark.parametrize(
    ("subject", "going", "staying"),
    [
        (
            "Grace Novak",
            ["My boss Grace Novak shouts a lot.", "I had lunch with Grace.", "Novak is late."],
            ["I admire Grace Hopper.", "I say grace before meals."],
        ),
        (
            "Tilda Marx",
            ["My ex Tilda Marx lied to me.", "I dread dinners at the Marx house."],
            ["I love reading about the Marx brothers."],
        ),
        ("Rose", ["My niece Rose plays chess."], ["I love rose gardens."]),
        ("C#", ["I write games in C#."], ["I write drivers in C.", "I am learning C++."]),
        ("C", ["I write drivers in C."], ["I write games in C#."]),
        (".NET", ["I build sites with .NET."], ["I fish with a net."]),
        ("Rust", ["I love programming in Rust."], ["I scrape rust off old bikes."]),
        ("刘建华", ["我的前男友刘建华搬走了。", "建华又来找我了。"], ["我喜欢刘德华的歌。"]),
        ("Pregnancy", ["I am pregnant.", "My pregnancies were easy."], ["I love prequels."]),
        ("Engagement", ["Engagement party is soon.", "I got engaged."], ["I love engines."]),
        ("asthma", ["I am asthmatic.", "My asthma is mild."], ["I love astronomy."]),
        ("animal", ["I love animals."], ["I love animation."]),
        ("Ann", ["Ann teaches me piano."], ["I love Anne Tyler."]),
        ("辞职", ["我上个月辞了职。", "辞职以后我很轻松。"], ["我喜欢职业网球。"]),
        ("张伟", ["我的同事张伟很爱说话。"], ["我的邻居张伟明养了一只狗。"]),
    ],
)
def test_it_takes_the_forms_and_spares_the_lookalikes(vault, subject, going, staying):
    noted(vault, *staying)
    kept = {item.id for item in vault.items()}
    noted(vault, *going)
    planned = {item.id for item in vault.preview_forget_about(subject).items}
    assert planned == {item.id for item in vault.items()} - kept != set()
    vault.forget_about(subject)
    assert {item.id for item in vault.items()} == kept
    noted(vault, *going)
    assert {item.id for item in vault.items()} == kept


def test_lookalikes_can_still_be_stored_and_shared_afterwards(vault):
    noted(vault, "My boss Grace Novak shouts a lot.", "I had lunch with Grace.")
    vault.forget_about("Grace Novak")
    vault.forget_about("C#")
    noted(vault, "I love the grace of ballet.", "I love programming in C.")
    vault.approve_all()
    assert len(vault.export()) == 2


def test_a_short_name_that_two_people_share_is_left_to_the_person(vault):
    noted(vault, "My boss Ines Novak shouts a lot.", "My cousin Ines Okafor paints.", "Ines rang.")
    plan = vault.preview_forget_about("Ines Novak")
    assert ["Novak" in item.fact for item in plan.items] == [True]
    assert item_with(vault, "rang") in plan.related


@pytest.mark.parametrize("transcript_days", [30, 0])
@pytest.mark.parametrize(
    ("note", "subject", "rest"),
    [
        ("Ilse moved out in spring, and I still cry at night. I love sailing.", "Ilse", "cry"),
        ("王芳搬走了，我每天晚上都睡不着。I love sailing.", "王芳", "睡不着"),
    ],
)
def test_the_rest_of_the_sentence_goes_too(vault, home, transcript_days, note, subject, rest):
    vault.set_policy(vault.policy().changed(retention={"transcript_days": transcript_days}))
    vault.add(note)
    vault.forget_about(subject)
    assert not stored(home, rest)
    say(vault, note)
    assert not stored(home, rest)
    assert "sailing" in facts(vault)


def test_what_was_also_said_without_the_person_stays(vault, home):
    noted(vault, "I love sailing.", "Ilse hates boats, but I love sailing.")
    vault.forget_about("Ilse")
    assert not stored(home, "Ilse")
    assert len(vault.history(item_with(vault, "sailing").id).sources) == 1


@pytest.mark.parametrize("subject", ["health", "健康", "thyroid", "甲状腺"])
def test_what_is_related_is_listed_in_either_language_and_goes_only_if_chosen(vault, subject):
    noted(vault, "I take levothyroxine every morning.", "我有甲减。", "I love sailing.")
    plan = vault.preview_forget_about(subject)
    pills, condition = item_with(vault, "levothyroxine"), item_with(vault, "甲减")
    assert (plan.items, set(plan.related)) == ((), {pills, condition})
    vault.forget_about(subject, also=[pills.id])
    assert [item.id for item in vault.items()] == [condition.id, item_with(vault, "sailing").id]


def test_allowing_a_term_again_allows_its_forms(vault):
    vault.forget_about("kayak")
    vault.mark_not_private("kayak")
    vault.add("I love kayaking.")
    assert "kayaking" in facts(vault)


def test_the_command_line_previews_and_says_what_went(vault, cli):
    noted(vault, "I have asthma.", "I carry an inhaler of salbutamol.")
    asthma, inhaler = item_with(vault, "asthma"), item_with(vault, "inhaler")
    for arguments in (("--about", "asthma"), (asthma.id,)):
        assert asthma.fact in cli("forget", *arguments, "--dry-run").out
    assert (len(vault.items()), vault.cloud.receipts()) == (2, [])
    went, related = cli("forget", "--about", "asthma").out.split("Related")
    assert (asthma.fact in went, inhaler.id in related) == (True, True)


def test_a_forget_shows_no_text_where_the_command_line_must_ask(vault, cli):
    vault.add("I love sailing on Loch Ness.")
    vault.set_preferences(vault.preferences().with_setting("ask_on_command_line", "true"))
    outcome = cli("forget", "--about", "sailing")
    assert (outcome.status, "Loch" in outcome.out, vault.items()) == (0, False, [])


def test_an_answer_goes_with_its_sentence_whatever_it_took_from_the_question(vault, models, home):
    models.writer.answers = {"oolong": "Drinks oolong tea."}
    say(vault, {"role": "assistant", "content": "Which tea do you drink?"}, "oolong, like tamsin")
    assert item_with(vault, "oolong").state == "pending"
    vault.forget_about("tamsin")
    assert not stored(home, "oolong")
