import json
import re

import httpx
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDoubleSpinBox

from reticent.live_items import Caller
from tests.servers.upstream import RecordingUpstream
from tests.support import item_with


def test_a_masked_message_is_restored_from_the_reply(app):
    app.go("mask")
    app.fill("Your message", "Write to noor.h@example.org about the concert.")
    app.click("Mask it", "Copy")
    masked = QGuiApplication.clipboard().text()
    (alias,) = re.fullmatch(r"Write to (<Email_\w+>) about the concert\.", masked).groups()
    app.fill("Your message", "Something else")
    assert app.content("Masked") == ""
    app.click("Restore a reply")
    app.fill("The reply", f"Sent to {alias} and <Email_zzzz>.")
    app.click("Restore it")
    assert app.content("Restored") == "Sent to noor.h@example.org and <Email_zzzz>."
    assert "left as they are: <Email_zzzz>" in app.text


def test_each_client_s_configuration_points_at_this_vault(app, home):
    app.go("settings/assistants")
    server = json.loads(app.content("Configuration"))["mcpServers"]["reticent"]
    assert server["env"]["RETICENT_HOME"] == str(home.resolve())
    app.click("Codex")
    assert app.content("Configuration").startswith("[mcp_servers.reticent]")


def test_activity_shows_what_a_client_read(reviewing, vault):
    jazz = item_with(vault, "jazz")
    vault.approve(jazz.id)
    vault.live.list_for(Caller("Cursor"))
    reviewing.go("activity/clients")
    reviewing.select("Cursor  ·  Listed")
    assert [(row.title, row.detail) for row in reviewing.rows()] == [(jazz.text, "Read")]
    assert "proves nothing" in reviewing.text


def test_the_proxy_is_set_up_with_consent_and_serves_until_its_token_is_revoked(app):
    with RecordingUpstream() as upstream, httpx.Client(trust_env=False, timeout=60) as client:
        app.go("settings/assistants")
        app.click("Set up the proxy…")
        assert "without showing them to you first" in app.text
        app.fill("Forwards to", upstream.url)
        app.find("Port", QDoubleSpinBox).setValue(0)
        app.click("Agree and save", "Start", "Issue a token…")
        app.fill("Name of the app", "Editor")
        app.click("Issue", "Copy", "Close")

        def chat():
            message = {"role": "user", "content": "Write to noor.h@example.org today."}
            return client.post(
                f"{app.services.proxy.url}/chat/completions",
                json={"model": "small", "messages": [message]},
                headers={"Authorization": f"Bearer {QGuiApplication.clipboard().text()}"},
            )

        assert "noor.h@example.org" in chat().text
        assert "noor.h@example.org" not in upstream.received
        app.click("Revoke")
        assert chat().status_code == 401
        app.click("Turn off")
        assert app.services.proxy.url is None
