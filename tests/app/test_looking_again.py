from tests.fixtures.picked_vault import copy_picked_vault

OFFER = "This version finds memories that the last one missed"


def test_an_older_vault_offers_to_look_again_until_that_is_done(unopened, home, models):
    copy_picked_vault(home, models)
    app = unopened.start()
    assert f"{OFFER}\nMessages to read again: 6." in app.text
    app.click("Look again", "Review them")
    assert app.titles() == ["Dislikes capers."]
    assert OFFER not in app.text


def test_a_vault_that_this_version_filled_offers_nothing(reviewing):
    assert OFFER not in reviewing.text
