"""Translation. Source strings are English; `set_language` changes what later calls return."""

import contextlib
import functools
import gettext
import os
from collections.abc import Iterator

LANGUAGES = {"en": "English", "pl": "Polski"}
SOURCE_LANGUAGE = "en"
CATALOGUES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locale")

_language = SOURCE_LANGUAGE
_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _language, _catalogue
    _language, _catalogue = code, _catalogue_of(code)


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """For words that are meant for another device."""
    own = _language
    set_language(code if code in LANGUAGES else own)
    try:
        yield
    finally:
        set_language(own)


@functools.cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    with open(f"{CATALOGUES}/{code}.mo", "rb") as compiled:
        return gettext.GNUTranslations(compiled)


def in_every_language(message: str) -> list[str]:
    """For reading what people wrote, which need not be in the app's language."""
    return [_catalogue_of(code).gettext(message) for code in LANGUAGES]


def language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that needs different translations in different places."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for the catalogue. Pass it through `_` where it is shown."""
    return message
