"""The languages on offer, and their catalogues."""

import io
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from roughviz.text.errors import unknown
from roughviz.text.language import ENGLISH, Language, later, speak_by_default

FOLDER = Path(__file__).with_name("locale")
NAMES = {"en": "English", "zh": "中文"}
"""Each language's code, with its name for itself."""


def code_of(tag: object) -> str | None:
    """From a tag such as zh-CN or zh_Hans, if that language is on offer."""
    code = str(tag).replace("_", "-").split("-")[0].lower()
    return code if code in NAMES else None


def _compiled(code: str) -> bytes:
    """A wheel holds the compiled catalogue. A checkout has only its source."""
    built = FOLDER / f"{code}.mo"
    if built.exists():
        return built.read_bytes()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(built.with_suffix(".po").read_bytes())))
    return compiled.getvalue()


@cache
def _language(code: str) -> Language:
    return ENGLISH if code == "en" else Language(code, GNUTranslations(io.BytesIO(_compiled(code))))


def language_named(tag: str) -> Language:
    code = code_of(tag)
    if code is None:
        raise unknown(later("language"), tag, list(NAMES))
    return _language(code)


def set_language(language: str) -> None:
    """From now on, give all sentences, figures, errors and handouts in this language. The data stay as they are.

    Parameters
    ----------
    language
        "en" for English, which is the default, or "zh" for Simplified Chinese.
    """
    speak_by_default(language_named(language))
