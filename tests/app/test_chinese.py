import re
from importlib.resources import files
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QTextEdit

from reticent import Policy, ReticentError, Vault
from reticent.compile.ladders.subjects import SUBJECTS
from reticent.compile.leakage import Leakage
from reticent.ingest import dates, streams
from reticent.values.taxonomy import TYPES
from reticent_app.words.language import CONTEXT, install_language
from reticent_app.words.sentences import PATTERNS_KEY, explain, explain_error
from tests.app import translations
from tests.scripted import create_vault
from tests.support import say


@pytest.fixture
def chinese(qapp):
    install_language(qapp, "zh")
    yield
    install_language(qapp, "en")


def slots(text):
    return sorted(name for _, name, *_ in Formatter().parse(text) if name)


def english_in(text, *names):
    """The English words in a text, apart from the names that it should keep."""
    for name in (*names, "YAML", "JSON", "API"):
        text = text.replace(name, "")
    return re.findall("[A-Za-z]{3,}", text)


def refusal(action, *arguments, **options):
    """What the window says when the core refuses."""
    with pytest.raises(ReticentError) as caught:
        action(*arguments, **options)
    return explain_error(caught.value)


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


def test_what_an_import_skips_is_told_in_chinese(chinese, vault, tmp_path):
    folder = tmp_path / "chats"
    folder.mkdir()
    for name, text in {
        "good.md": "I love jazz.",
        "long.jsonl": '{"role": "user", "content": "' + "a " * 500_001 + '"}',
        "open.md": "---\nopt_in: true\nI love tea.",
        "unasked.md": "---\nopt_in: false\n---\nI love tea.",
    }.items():
        (folder / name).write_text(text)
    skipped = vault.import_files(folder).read.skipped
    assert len(skipped) == 3
    for reason in (*skipped, dates.AMBIGUOUS, streams.TOO_COMPRESSED):
        assert english_in(explain(reason), "opt_in: true") == []


def test_a_failed_import_is_told_in_chinese_and_keeps_the_file_name(chinese, vault, tmp_path):
    (path := tmp_path / "work").write_bytes(b"PK\x03\x04 cut short")
    assert refusal(vault.import_files, path) == (
        "没有可以导入的内容。work：损坏或不完整的压缩包（请重新下载）。"
    )
    for text in ("---\nopt_in: true\nI love tea.", "---\nopt_in: false\n---\nI love tea."):
        assert english_in(refusal(vault.import_text, text), "opt_in: true") == []


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ("\n\tmode: x", ""),
        ("{}\nother: 1", "public_memory"),
        ("{mode: a, mode: b}", ""),
        ("{always_private: [张三，李四]}", ""),
        ("{always_private: Ann}", "always_private"),
        ("{mode: x}", "mode minimal_sufficient typed_masking"),
        ("{policy: {pl4: local_only}}", "policy drop"),
        ("{type_overrides: {Password: local_only}}", "type_overrides Password drop"),
        ("{utility_floor: 2}", "utility_floor"),
        ("{utility_floor: high}", "utility_floor"),
        ("{aliases: {task_days: 1.5}}", "aliases task_days"),
        ("{aliases: {allow_persistent: maybe}}", "aliases allow_persistent true false"),
        ("{auto_approve: [PL4]}", "auto_approve"),
        ("{masking: {from_level: PL1}}", "masking from_level"),
    ],
)
def test_a_policy_error_is_told_in_chinese_and_keeps_its_keys(chinese, settings, names):
    said = refusal(Policy.from_yaml, f"public_memory: {settings}")
    assert english_in(said, *names.split()) == []
    assert all(name in said for name in names.split())


@pytest.mark.parametrize("risks", [(1, 0.5, 0.5), (0, 1, 0.5), (0, 0.5, 1)])
def test_the_budget_that_a_rung_exceeds_is_told_in_chinese(chinese, risks):
    cause = Leakage(*risks).excess(Policy().leakage_budget)
    assert english_in(explain(f"Nothing is proposed, because {cause}.")) == []


def test_a_decision_that_does_not_apply_is_told_in_chinese(chinese, vault):
    vault.add("I have epilepsy.")
    (item,) = vault.items("local")
    for decide in (vault.approve, vault.downgrade, vault.reject, vault.revoke):
        assert english_in(refusal(decide, item.id), item.id) == []


@pytest.mark.parametrize(
    "wrong",
    [{"name": ""}, {"user_id": "*"}, {"api_key": "two words"}, {"url": "https://127.0.0.1/?a=1"}],
)
def test_a_refused_endpoint_is_told_in_chinese(chinese, vault, wrong):
    endpoint = {"kind": "mem0", "name": "work", "url": "https://127.0.0.1"} | wrong
    assert english_in(refusal(vault.cloud.add_endpoint, **endpoint)) == []


def test_a_failed_restore_is_told_in_chinese(chinese, vault, tmp_path):
    backup, other = tmp_path / "backup", tmp_path / "other"
    vault.keys.backup(backup, "for the backup")
    with create_vault(other, passphrase="right") as another:
        another.add("I love jazz.")
    assert english_in(refusal(Vault.restore, backup, other, recovery_key="none")) == []
    for passphrase in (None, "wrong", "right"):
        said = refusal(
            Vault.restore, backup, other, backup_passphrase="for the backup", passphrase=passphrase
        )
        assert "子文件夹" in said
        assert english_in(said, str(other)) == []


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
