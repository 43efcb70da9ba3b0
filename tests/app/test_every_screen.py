import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLabel, QScrollArea, QWidget

from reticent.values.home import default_home
from reticent_app.appearance import Appearance
from reticent_app.theme.colours import DARK, LIGHT
from reticent_app.window import Window
from tests.app.driver import names
from tests.support import say

PLACES = [
    *("review", "memories/all", "memories/people", "ask", "mask/mask", "mask/restore"),
    *(f"activity/{tab}" for tab in ("timeline", "sent", "receipts", "clients")),
    *("privacy/overview", "privacy/audit", "settings/sharing", "settings/limits"),
    *(f"settings/{tab}" for tab in ("cloud", "assistants", "detection", "keys", "general")),
]


def takes_focus(widget):
    inner = isinstance(widget.parent(), QAbstractSpinBox) or widget.focusProxy()
    return widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_screen_paints_fits_a_small_window_and_names_its_controls(app, vault, cloud, language):
    say(vault, "I enjoy hiking.", f"My email is {'n' * 60}@example.org.", "I love <b>jazz</b>.")
    cloud.join(vault)
    vault.approve(vault.items("pending")[0].id)
    vault.cloud.sync()
    app.appearance.set_language(language)
    app.notice_changes()
    faults = []
    for place in PLACES:
        app.go(place)
        app.window.grab()
        needed = app.window.centralWidget().minimumSizeHint()
        cut_off = any(a.widget().width() > a.viewport().width() for a in app.visible(QScrollArea))
        if needed.width() > 1024 or needed.height() > 640 or cut_off:
            faults.append(f"{place} does not fit")
        faults += [
            f"{place} has a nameless {type(widget).__name__}"
            for widget in app.visible(QWidget)
            if takes_focus(widget) and not any(names(widget))
        ]
        if any(label.textFormat() != Qt.TextFormat.PlainText for label in app.visible(QLabel)):
            faults.append(f"{place} would render markup")
    assert faults == []


def test_tab_goes_from_the_list_through_the_detail_to_the_buttons(reviewing):
    names = []
    while "Approve" not in names and len(names) < 30:
        reviewing.press("Tab")
        names.append(QApplication.focusWidget().accessibleName())
    landmarks = ["Details", "You said", "Edit", "Nothing", "Approve"]
    assert [name for name in names if name in landmarks] == landmarks


def test_the_theme_can_be_chosen(app):
    app.go("settings/general")
    for name, colours in (("Dark", DARK), ("Light", LIGHT)):
        app.choose("Theme", name)
        assert app.window.grab().toImage().pixelColor(1000, 5).name() == colours["page"]


def test_a_hidden_screen_takes_a_new_theme_and_keeps_what_was_typed(app):
    app.go("mask")
    app.fill("Your message", "Half a thought")
    app.go("settings/general")
    app.choose("Theme", "Dark")
    app.go("mask")
    assert app.content("Your message") == "Half a thought"
    assert app.find("Your message").grab().toImage().pixelColor(200, 200).name() == DARK["field"]


def test_the_window_s_size_is_remembered(app, qtbot):
    app.window.resize(1000, 600)
    app.lifecycle.shut_down()
    again = Window(Appearance(QApplication.instance(), default_home()))
    qtbot.addWidget(again)
    assert again.height() == 600


def luminance(name):
    parts = QColor(name).getRgbF()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks_for(colours):
    pairs = [(tone, f"{tone}_soft") for tone in ("muted", "accent", "info", "warning", "danger")]
    pairs += [("muted", ground) for ground in ("page", "side", "card", "accent_soft")]
    for pair in (*pairs, ("on_fill", "fill")):
        darker, lighter = sorted(luminance(colours[name]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
