"""The person's name, and other models that may add findings."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.values.preferences import LocalModel, Preferences
from reticent_app.settings.preferences import with_preferences
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import Action, button, line_field
from reticent_app.widgets.forms import named, section, setting
from reticent_app.widgets.layout import Part
from reticent_app.widgets.sheet import Sheet, choose_paths
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.quantities import dotted
from reticent_app.work.jobs import Lane

_Reading = tuple[str | None, Preferences]


class DetectionPage(Page[_Reading]):
    def read(self, vault: Vault) -> _Reading:
        return vault.owner_name(), vault.preferences()

    def draw(self, reading: _Reading) -> Iterable[Part]:
        owner, preferences = reading
        name = line_field(tr("Your name"))
        name.setText(owner or "")
        name.setFixedWidth(220)

        def rename() -> None:
            text = name.text()
            self.desk.decisions.recompiling.apply(
                lambda vault, watch: vault.set_owner_name(text, watch)
            )

        save = button(tr("Save"), rename)
        save.setEnabled(False)
        name.textChanged.connect(lambda text: save.setEnabled(text != (owner or "")))
        name.returnPressed.connect(save.click)
        yield section(
            tr("Corrections"),
            "",
            setting(tr("Your name"), tr("It is always treated as private."), name, save),
            setting(
                tr("Words that you marked"),
                tr("Select words in a quoted message to mark them, for the whole vault."),
                button(tr("See the lists"), lambda: self.desk.go("settings/sharing")),
            ),
        )
        folder = preferences.second_opinion_folder
        yield section(
            tr("Second opinions"),
            tr("Another model can only add findings. While one is set and fails, nothing leaves."),
            self._option(
                "second_opinion_folder",
                tr("An ONNX token classifier"),
                str(folder) if folder else None,
                tr("A folder with model.onnx, tokenizer.json and config.json."),
                lambda: choose_paths(
                    self,
                    tr("Second opinions"),
                    "folder",
                    partial(self._set, "second_opinion_folder"),
                ),
            ),
            self._model(
                "second_opinion_model",
                tr("A language model on this computer"),
                tr("Behind an OpenAI-compatible server, such as Ollama or llama.cpp."),
                preferences.second_opinion_model,
            ),
        )
        yield section(
            tr("Finding more memories"),
            "",
            self._model(
                "proposing_model",
                tr("A language model that suggests facts"),
                tr(
                    "On this computer. What it suggests is labelled as inferred, and checked alike."
                ),
                preferences.proposing_model,
            ),
        )

    def _option(self, key: str, title: str, value: str | None, advice: str, ask: Action) -> QWidget:
        if value:
            return setting(title, value, button(tr("Turn off"), partial(self._set, key, None)))
        set_up = button(tr("Set up…"), ask)
        set_up.setAccessibleName(title)
        return setting(title, advice, set_up)

    def _model(self, key: str, title: str, advice: str, model: LocalModel | None) -> QWidget:
        value = dotted(model.model, model.url) if model else None
        return self._option(key, title, value, advice, partial(self._ask_for_model, key, title))

    def _ask_for_model(self, key: str, title: str) -> None:
        sheet = Sheet(self, title)
        url = line_field(tr("Address"), "http://127.0.0.1:11434/v1")
        model = line_field(tr("Model name"))

        def save() -> None:
            chosen = LocalModel(url=url.text().strip(), model=model.text().strip())
            if not chosen.model:
                sheet.fail(tr("Give the name that the server knows the model by."))
                return
            change = with_preferences(**{key: chosen})
            self.session.change(sheet, change, lambda _: sheet.accept(), sheet.fail)

        sheet.offer(tr("Save"), save, "primary")
        advice = tr(
            "It reads your messages unmasked, so only an address on this computer is taken."
        )
        sheet.present(label(advice, "muted"), named(url), named(model))

    def _set(self, key: str, value: object) -> None:
        self.session.change(self, with_preferences(**{key: value}), lane=Lane.TASK)
