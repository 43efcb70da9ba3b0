from reticent_app.widgets.rows import RowList
from tests.support import chat_line, item_with, stored


def test_import_approve_downgrade_sync_and_forget_show_on_the_real_server(
    app,
    vault,
    home,
    langgraph,
    tmp_path,
):
    chats = tmp_path / "chats.jsonl"
    chats.write_text(
        chat_line(
            "I love spicy Sichuan food.",
            "I listen to a lot of jazz.",
            "I was diagnosed with epilepsy.",
            "My password is Tr0ub4dor&3x.",
        )
    )
    app.click("Connect a cloud", "Add a cloud…")
    app.fill("Address", langgraph.url)
    app.fill("User id that your agents use", langgraph.user_id)
    assert "It will get 0 memories now" in app.text
    app.click("Add and sync")

    app.drop(chats)
    assert "Import finished" in app.text
    app.click("Close", "Review")
    food, jazz = item_with(vault, "Sichuan"), item_with(vault, "jazz")
    assert sorted(app.titles()) == sorted([food.text, jazz.text])
    app.click("Synced")
    assert langgraph.texts() == []

    for words in ("Sichuan", "jazz"):
        app.select(words)
        app.click("Approve")
    app.click("Sync now (2)")
    assert langgraph.texts() == sorted([food.text, jazz.text])

    app.click("Memories")
    assert "In the cloud  ·  langmem" in [row.title for row in app.rows()]
    app.select("Sichuan")
    app.click("Downgrade")
    vaguer = item_with(vault, "Sichuan")
    assert "Sichuan" not in vaguer.text
    assert langgraph.texts() == sorted([vaguer.text, jazz.text])
    assert {vaguer.text, jazz.text} < set(app.titles())
    app.click("Timeline")
    assert app.find("Timeline", RowList).values[-1].title.split()[-1] in langgraph.memories()

    app.services.decisions.forgetting.undo_seconds = 0
    app.select("jazz")
    app.click("Forget")
    app.wait_until(lambda: not app.services.decisions.forgetting.is_waiting)
    app.settle()
    assert langgraph.texts() == [vaguer.text]
    assert not stored(home, "jazz")
    app.click("Receipt")
    assert "Verified gone" in app.text
    app.click("Close")

    app.select("Sichuan")
    app.click("Revoke")
    assert langgraph.texts() == []
    app.click("Activity", "Sent")
    assert sorted(app.titles()) == sorted(
        [food.text, vaguer.text, "A memory that has since been forgotten"]
        + ["A request to delete"] * 3
    )
