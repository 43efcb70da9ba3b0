"""Keeping the Chinese translation in step with the source.

After changing any text, run `python -m tests.app.translations`. It adds new texts to the .ts file
and drops unused ones. Translate them, with Qt Linguist or by hand, and run it again to compile.
The `Core` context, which holds the core's sentences, is edited only by hand.
"""

import ast
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import reticent_app
import reticent_resources
from reticent_app.words.language import CONTEXT
from reticent_app.words.sentences import CORE_CONTEXT, PATTERNS_KEY

SOURCE = Path(reticent_resources.__file__).parent / "translations" / "reticent_zh.ts"
COMPILED = SOURCE.with_suffix(".qm")


def texts_in_use():
    """Every literal that is given to `tr` or `phrase`."""
    paths = sorted(Path(reticent_app.__file__).parent.rglob("*.py"))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    return dict.fromkeys(
        node.args[0].value
        for node in nodes
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in ("tr", "phrase")
        and isinstance(node.args[0], ast.Constant)
    )


def read():
    return {
        context.findtext("name"): {
            message.findtext("source"): message.findtext("translation")
            for message in context.iter("message")
        }
        for context in ElementTree.parse(SOURCE).iter("context")
    }


def updated(contexts):
    core = {text: each for text, each in contexts[CORE_CONTEXT].items() if text != PATTERNS_KEY}
    # The pattern with the most fixed text is tried first.
    patterns = sorted((text for text in core if "{" in text), key=lambda t: -len(_fixed(t)))
    return {
        CONTEXT: {text: contexts[CONTEXT].get(text, "") for text in texts_in_use()},
        CORE_CONTEXT: core | {PATTERNS_KEY: "\n".join(patterns)},
    }


def write(contexts):
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    for name, messages in contexts.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for source, translation in messages.items():
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = source
            state = {} if translation else {"type": "unfinished"}
            ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    SOURCE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, SOURCE, "-qm", COMPILED], check=True)


def _fixed(pattern):
    return "".join(fixed for fixed, *_ in Formatter().parse(pattern))


if __name__ == "__main__":
    write(updated(read()))
