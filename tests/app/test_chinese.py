import re
from importlib.resources import files
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QTextEdit

from reticent.compile.ladders.subjects import SUBJECTS
from reticent.taxonomy import TYPES
from reticent_app.words.language import CONTEXT, install_language
from reticent_app.words.sentences import PATTERNS_KEY, explain
from tests.app import translations
from tests.support import say


@pytest.fixture
def chinese(qapp):
    install_language(qapp, "zh")
    yield
    install_language(qapp, "en")


def slots(text):
    return sorted(name for _, name, *_ in Formatter().parse(text) if name)


def test_every_text_in_the_source_is_translated_with_the_same_slots():
    contexts = translations.read()
    assert contexts == translations.updated(contexts), translations.__doc__
    assert [source for source, text in contexts[CONTEXT].items() if not text] == []
    pairs = (pair for messages in contexts.values() for pair in messages.items())
    assert [s for s, text in pairs if s != PATTERNS_KEY and slots(s) != slots(text)] == []


def test_the_compiled_file_holds_what_the_source_file_does(qapp):
    compiled, contexts = QTranslator(), translations.read()
    assert compiled.load(str(translations.COMPILED))
    assert contexts == {
        name: {source: compiled.translate(name, source) for source in messages}
        for name, messages in contexts.items()
    }


def test_every_type_and_subject_has_a_chinese_name(chinese):
    assert [name for name in (*TYPES, *SUBJECTS) if explain(name) == name] == []


def test_a_sentence_is_translated_by_its_parts_and_an_unknown_one_is_left(chinese):
    reason = "It holds a private detail (Email), so it stays on this computer."
    assert explain(reason) == "其中含有隐私细节（电子邮箱），因此只留在本机。"
    assert explain("There is already an endpoint named work.") == "已有名为 work 的云端。"
    assert explain("Nobody wrote this {one}.") == "Nobody wrote this {one}."


def test_no_reason_in_the_demo_is_left_in_english(chinese, vault):
    vault.import_files(str(files("reticent_resources") / "demo"))
    stories = [vault.history(item.id) for item in vault.items()]
    said = {story.item.reason for story in stories}
    said |= {rung.why for story in stories for rung in story.ladder}
    said |= {step.action for story in stories for step in story.timeline}
    assert len(said) > 15
    assert [text for text in said if re.search("[a-z]{3}", explain(text))] == []


def test_choosing_chinese_redraws_the_window_and_is_remembered(reviewing, home):
    reviewing.go("settings/general")
    reviewing.choose("Language", "简体中文")
    reviewing.click("审核")
    assert "未经你批准，任何内容都不会离开本机。" in reviewing.text
    assert len(reviewing.titles()) == 3
    assert "language=zh" in (home / "window.ini").read_text()


def test_the_place_of_a_secret_is_named_in_chinese(app, vault):
    say(vault, "刚收到的验证码是582914，怎么还是登录不上？")
    app.appearance.set_language("zh")
    app.settle().go("memories")
    app.select("验证码")
    assert app.find("你说过", QTextEdit).toPlainText().startswith("[已剔除]")
