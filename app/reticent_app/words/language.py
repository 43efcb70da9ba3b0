"""Looking text up in Qt's translations."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

CONTEXT = "Reticent"


def tr(text: str, /, **values: object) -> str:
    """The text in the person's language, with each `{name}` filled in."""
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**values) if values else translated


def phrase(text: str) -> str:
    """Marks text for translation where `tr` comes later, since the language can change."""
    return text


def counted(n: int, one: str, many: str) -> str:
    """`one` and `many` are phrases, in which `{n}` stands for the number."""
    return tr(one if n == 1 else many, n=f"{n:,}")


def install_language(app: QCoreApplication, language: str) -> None:
    """`language` is `en`, `zh`, or `system`."""
    for earlier in app.findChildren(QTranslator):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    system = QLocale.system()
    if language == "system":
        language = system.uiLanguages()[0][:2]
    if language != "zh":
        english = system.language() == QLocale.Language.English
        QLocale.setDefault(system if english else QLocale("en_GB"))
        return
    QLocale.setDefault(QLocale("zh_CN"))
    for name, folder in (
        ("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("reticent_zh", str(files("reticent_resources") / "translations")),
    ):
        translator = QTranslator(app)
        if translator.load(name, folder):
            app.installTranslator(translator)


def is_chinese() -> bool:
    return QLocale().language() == QLocale.Language.Chinese
