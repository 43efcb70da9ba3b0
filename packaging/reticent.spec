# The PyInstaller recipe for all three systems; build.py runs it. Only Linux has been tried.
import sys
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata


def render_icon():
    """PyInstaller makes an .ico or .icns file of it."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(files("reticent_resources") / "icons" / "reticent.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    path = str(Path(workpath, "reticent.png"))
    if not reader.read().save(path):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")
    return path


analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    datas=[
        *collect_data_files("reticent_app"),
        *collect_data_files("reticent_resources"),
        # Alembic reads migrations as source files.
        *collect_data_files("reticent.store.migrations", include_py_files=True),
        *collect_data_files("stdnum"),
        # The version, the keychain's entry points, and every dependency's licence.
        *copy_metadata("reticent", recursive=True),
        # Qt's wheel brings no text of its licence.
        (str(Path(SPECPATH, "licences")), "PySide6"),
    ],
    # These load their parts by name.
    hiddenimports=[
        *collect_submodules("reticent"),
        *collect_submodules("reticent_resources"),
        *collect_submodules("phonenumbers.data"),
        "sqlalchemy.dialects.sqlite",
    ],
    # Readline is under the GPL. The others are large, and only the experiments call any of them.
    excludes=[
        *("readline", "tkinter", "hf_xet", "huggingface_hub"),
        *("matplotlib", "scipy", "sklearn"),
    ],
    # It is under the LGPL, so it stays a folder of files that can be replaced.
    module_collection_mode={"stdnum": "py"},
)
modules, icon = PYZ(analysis.pure), render_icon()


def program(name, console):
    shown = None if sys.platform == "linux" else icon
    return EXE(
        modules, analysis.scripts, name=name, console=console, icon=shown, exclude_binaries=True
    )


programs = [program("reticent", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program has a console or has none, so the window gets a program of its own.
    programs.append(program("reticent-window", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="reticent")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Reticent.app",
        icon=icon,
        bundle_identifier="app.reticent.desktop",
        version=version("reticent"),
    )
