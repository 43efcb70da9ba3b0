import os
import subprocess
import sys
import time

import pytest

from tests.support import COMMAND

_PATIENCE_SECONDS = 120


def test_the_window_needs_neither_the_database_nor_the_models_to_show():
    script = "import sys, reticent_app.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"sqlalchemy", "onnxruntime", "httpx", "mcp"}.isdisjoint(loaded)


def test_the_demo_command_removes_its_vault_when_it_is_told_to_stop(tmp_path, home):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    environment = os.environ | {"TMPDIR": str(temporary), "QT_QPA_PLATFORM": "offscreen"}
    log = tmp_path / "errors"
    with (
        log.open("w") as stderr,
        subprocess.Popen([*COMMAND, "--demo"], env=environment, stderr=stderr) as demo,
    ):
        try:
            deadline, made = time.monotonic() + _PATIENCE_SECONDS, []
            while not made and demo.poll() is None and time.monotonic() < deadline:
                assert "Unexpected" not in log.read_text()
                time.sleep(0.05)
                made = list(temporary.glob("*/vault/vault.db"))
            demo.terminate()
            demo.wait(_PATIENCE_SECONDS)
        finally:
            demo.kill()
    errors = log.read_text()
    assert (len(made), demo.returncode, "Unexpected" in errors) == (1, 0, False), errors
    assert list(temporary.glob("reticent-demo-*")) == []
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display")
def test_without_a_display_it_says_so(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    done = subprocess.run(COMMAND, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "no display" in done.stderr) == (1, True)
