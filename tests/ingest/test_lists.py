"""A line of a list means what it meant under its headings."""

import pytest

from tests.ingest.reading import paste


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (
            "## Can't stand\n\n- Coriander\n\n- Opera",
            ["Can't stand: Coriander", "Can't stand: Opera"],
        ),
        ("**Avoid**\n1. Long intros", ["Avoid: Long intros"]),
        ("Given up\n========\nPlays golf", ["Given up: Plays golf"]),
        ("Hates:\nQueues\nFog\n\nLikes tea", ["Hates: Queues", "Hates: Fog", "Likes tea"]),
        ("Used to like\n* Skiing\n\nLikes tea", ["Used to like: Skiing", "Likes tea"]),
        ("NEVER DO\nApologise", ["NEVER DO: Apologise"]),
        ("# Dad\n## Hobbies\n- Stamps\n# Me\n- Rows", ["Dad: Hobbies: Stamps", "Rows"]),
        ("- My aunt\n  - Keeps bees\n- Likes tea", ["My aunt: Keeps bees", "Likes tea"]),
        ("- Plays chess\n  - Blitz", ["Plays chess", "Plays chess: Blitz"]),
        ("# Dad\n- Keeps bees. Hates fog.", ["Dad: Keeps bees.\nDad: Hates fog."]),
        ("# Saved memories\n## 2025-03-01\n- Likes tea", ["Likes tea"]),
        ("| Who | Likes |\n|---|---|\n| Dad | Bees |", ["Who: Dad, Likes: Bees"]),
        ("#不喜欢\n- 香菜\n# 关于我\n- 爱喝茶", ["不喜欢：香菜", "爱喝茶"]),
        ("【我妈妈】\n喜欢跳舞\n\n【忌口】\n1、辣椒", ["我妈妈：喜欢跳舞", "忌口：辣椒"]),
        ("我弟弟：\n- 喜欢钓鱼", ["我弟弟：喜欢钓鱼"]),
        ("```\n# a comment\nx = 1\n```\nLikes tea", ["```\n# a comment\nx = 1\n```", "Likes tea"]),
    ],
)
def test_a_line_carries_the_headings_that_change_its_meaning(text, notes):
    assert paste(text).texts == notes


@pytest.mark.parametrize(
    ("above", "memories", "below"),
    [
        (
            "Saved memories\nChatGPT remembers useful details about you. Learn more\n92% full",
            [
                "Prefers recipes that take under thirty minutes and need a single pan",
                "User is training for a long walk along the coast in the early autumn",
                "Ida owns a kayak",
                "Manages a choir",
            ],
            "Manage\nClear ChatGPT's memory",
        ),
        ("已保存的记忆", ["用户喜欢简短的回答", "用户在学习管理学"], "全部删除"),
    ],
)
def test_a_copied_page_gives_each_memory_and_no_button(above, memories, below):
    assert paste("\n".join([above, *memories, below])).texts == memories


def test_a_wrapped_paragraph_is_one_note_even_where_a_line_opens_with_a_name():
    lines = ["Every summer I row the long way round the islands with my old friend", "Ida Lind."]
    assert paste("\n".join(lines)).texts == [" ".join(lines)]


@pytest.mark.parametrize(
    "data",
    [
        "Site,Login,Pwd\nBank,Ida,Walnut",
        "<Password>\nWalnut\n</Password>",
        "- name: DB_PASS\n  value: Walnut",
    ],
)
def test_data_stays_with_the_label_of_its_secret(data):
    assert paste(f"Likes tea\n\n{data}\n\nLikes fog").texts == ["Likes tea", data, "Likes fog"]


@pytest.mark.parametrize("way_in", ["import_text", "add"])
def test_no_fact_loses_the_heading_of_its_line(vault, way_in):
    getattr(vault, way_in)("# Things I dislike\n- Playing golf\n\n# My uncle\n- Loves sailing")
    vault.approve_all()
    texts = [item.fact for item in vault.items()] + [item.text for item in vault.export()]
    assert {"dislike" in text.lower() for text in texts if "golf" in text} == {True}
    assert {"uncle" in text for text in texts if "sailing" in text} == {True}


def test_a_tag_in_an_added_list_keeps_its_words_out_of_later_notes(vault):
    vault.add("Hobbies:\n- Rowing\n- <private>Nightjar Club</private>")
    vault.add("I love evenings at the Nightjar Club.")
    assert ["Rowing" in item.fact for item in vault.items() if item.route != "drop"] == [True]
