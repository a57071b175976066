"""The home screen of a new device, drawn at build time so that it shows before Python starts."""

from ashneon.app.app import App
from ashneon.core.words import SOURCE_LANGUAGE, set_language
from ashneon.session.wire import Device, Visited
from ashneon.storage.memory import MemoryStorage


def home_html(language: str) -> str:
    device = Device(languages=(language,), offline="caching")
    html = App(MemoryStorage()).handle(Visited(""), device).html
    set_language(SOURCE_LANGUAGE)
    return html
