from threading import Event

from tests.support import chat_line, item_with


def test_a_summary_counts_what_was_kept_out_and_skipped(app, tmp_path):
    marked = {"content": "I see a counsellor.", "private": True}
    path = tmp_path / "chats.jsonl"
    path.write_text(chat_line("I enjoy hiking.", marked) + "{broken\n" + chat_line("I love jazz."))
    app.click("Import chats…", "Choose files…")
    app.give_path(path)
    assert "2\nNew messages" in app.text
    assert "Marked private, not stored\n1" in app.text
    assert "a record that is not valid JSON: 1" in app.text


def test_a_file_with_no_chats_is_a_failure_that_names_the_cause(app, vault, tmp_path):
    (tmp_path / "empty.json").touch()
    app.drop(tmp_path / "empty.json")
    assert "The import stopped\nNothing could be imported" in app.text
    assert vault.items() == []


def test_pasted_text_is_imported(app, vault):
    app.click("Import chats")
    app.fill("Pasted text", "- Enjoys hiking\n- Loves spicy food")
    app.click("Import the pasted text", "Close")
    assert len(app.titles()) == len(vault.items()) == 2


def test_running_work_shows_how_far_it_is_and_stops_when_asked(app):
    outcomes, reported = [], Event()

    def work(vault, progress):
        progress.report(1, 4)
        reported.set()
        return progress.cancel.wait(120)

    app.services.session.run_task("Importing", work, outcomes.append)
    app.wait_until(lambda: reported.is_set() and app.find("Progress").value() == 250)
    app.click("Stop")
    assert outcomes == [True]
    assert "Importing" not in app.text


def test_a_watched_folder_is_read_until_it_is_removed(app, vault, tmp_path):
    logs = tmp_path / "logs"
    logs.mkdir()
    (logs / "one.jsonl").write_text(chat_line("I enjoy hiking."))
    app.go("settings/general")
    app.click("Watch a folder…")
    app.give_path(logs)
    assert item_with(vault, "hiking").state == "pending"
    app.click("Stop watching")
    (logs / "two.jsonl").write_text(chat_line("I love jazz."))
    app.services.upkeep.do_chores()
    app.settle()
    assert len(vault.items()) == 1


def test_a_file_dropped_on_the_dialog_is_imported_and_leads_to_review(app, tmp_path):
    (tmp_path / "chats.jsonl").write_text(chat_line("I enjoy hiking."))
    app.go("memories")
    app.press("Ctrl+O")
    app.drop(tmp_path / "chats.jsonl")
    app.click("Review them")
    assert "Nothing leaves until you approve it." in app.text
    assert len(app.titles()) == 1
