"""Products that keep secrets are no secrets."""

import pytest

from tests.support import stored

pytestmark = pytest.mark.shipped_tagger


@pytest.mark.parametrize(
    ("note", "product"),
    [
        ("I enjoy using 1Password.", "1Password"),
        ("I keep my logins in KeePassXC.", "KeePassXC"),
        ("我喜欢用Bitwarden。", "Bitwarden"),
    ],
)
def test_a_note_about_one_is_kept(vault, note, product):
    vault.add(note)
    assert [item.privacy_level for item in vault.items(containing=product)] == ["PL1"]


def test_its_name_is_a_secret_under_a_label(vault, home):
    vault.add("My router password is 1Password.")
    assert not stored(home, "1Password")


def test_its_maker_is_still_an_employer(vault):
    assert "Okta" not in vault.live.mask("I work as an engineer at Okta.").text
