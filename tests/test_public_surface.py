import ast
from pathlib import Path

import pytest

import reticent
from reticent.values.cleared import Cleared

ROOT = Path(__file__).parent.parent


def test_the_package_exports_three_names():
    assert [getattr(reticent, name).__name__ for name in reticent.__all__] == [
        "Policy",
        "ReticentError",
        "Vault",
    ]


def test_cleared_text_cannot_be_made_directly():
    with pytest.raises(TypeError, match="Only the gate"):
        Cleared()


def test_only_the_gate_seals_text():
    users = {
        path.relative_to(ROOT).as_posix()
        for folder in ("core", "app")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom)
        and any(
            (node.module, n.name) == ("reticent.values.cleared", "seal") or n.name == "cleared"
            for n in node.names
        )
    }
    assert users == {"core/reticent/compile/gate.py"}
