"""The translation catalogues: one per game or package, merged into one .mo file per language."""

import io
import os
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from ashneon.core.words import LANGUAGES, SOURCE_LANGUAGE
from devtools.project import PACKAGE, BuildError

EPOCH = datetime.fromtimestamp(0, UTC)  # a real date would change the app's hash at every build
TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
# A phrase lives in the first of these that uses it, or else in each game that does.
SHARED_AREAS = [
    "core",
    "kit",
    "play",
    "games",
    "storage",
    "session",
    "exchange",
    "app",
    "browser",
    "shell",
]


class Phrase(NamedTuple):
    context: str | None
    text: str | tuple[str, ...]  # singular and plural, where it has both

    @classmethod
    def of(cls, message: Message) -> "Phrase":
        text = message.id if isinstance(message.id, str) else tuple(message.id)
        return cls(message.context, text)


def area_of(path: Path) -> str:
    """The catalogue for a source file, given relative to the package."""
    if path == Path("app/shell.py"):
        return "shell"
    return path.parts[1] if path.parts[0] == "games" and len(path.parts) > 2 else path.parts[0]


def phrases_by_area(package: Path) -> dict[str, list[Phrase]]:
    users: dict[Phrase, set[str]] = defaultdict(set)
    for path in sorted(package.glob("*/**/*.py")):
        for _line, text, _comments, context in extract_from_file("python", path):
            users[Phrase(context, text)].add(area_of(path.relative_to(package)))
    areas = defaultdict(list)
    for phrase in sorted(users, key=lambda phrase: (_forms(phrase.text), phrase.context or "")):
        for area in _homes(users[phrase]):
            areas[area].append(phrase)
    return areas


def _homes(users: set[str]) -> list[str]:
    return [area for area in SHARED_AREAS if area in users][:1] or sorted(users)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _read(folder: Path) -> dict[str, dict[Phrase, tuple[str, ...]]]:
    """Each area's finished translations."""
    return {
        path.stem: {
            Phrase.of(message): _forms(message.string)
            for message in read_po(io.BytesIO(path.read_bytes()), locale=folder.name)
            if message.id and not message.fuzzy and any(_forms(message.string))
        }
        for path in sorted(folder.glob("*.po"))
    }


def _known(
    catalogues: dict[str, dict[Phrase, tuple[str, ...]]], area: str
) -> dict[Phrase, tuple[str, ...]]:
    """An area's own translations, over those of phrases that have just moved to it."""
    anywhere = {phrase: forms for known in catalogues.values() for phrase, forms in known.items()}
    return anywhere | catalogues.get(area, {})


def _add(catalogue: Catalog, phrase: Phrase, forms: tuple[str, ...]) -> None:
    string = forms[0] if isinstance(phrase.text, str) else forms
    catalogue.add(phrase.text, string, context=phrase.context).flags.clear()


def _write_if_changed(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def update(package: Path = PACKAGE) -> None:
    """Add new phrases and drop unused ones. A phrase that moves keeps its translation."""
    areas = phrases_by_area(package)
    for code in TRANSLATED:
        folder = package / "locale" / code
        old = _read(folder)
        for area in old.keys() - areas.keys():
            (folder / f"{area}.po").unlink()
        for area, phrases in areas.items():
            catalogue = Catalog(locale=code)
            known = _known(old, area)
            for phrase in phrases:
                _add(catalogue, phrase, known.get(phrase, ("",) * catalogue.num_plurals))
            # Babel's own header holds dates, which would change every file on every run.
            text = io.BytesIO()
            text.write(
                f'msgid ""\nmsgstr ""\n"Language: {code}\\n"\n'
                f'"Content-Type: text/plain; charset=utf-8\\n"\n'
                f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'.encode()
            )
            write_po(text, catalogue, width=0, no_location=True, omit_header=True)
            _write_if_changed(folder / f"{area}.po", text.getvalue().rstrip() + b"\n")


def _fields(text: str) -> set[str]:
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def _faults(phrase: Phrase, forms: tuple[str, ...], plurals: int) -> Iterator[str]:
    sources = _forms(phrase.text)
    if len(forms) != (plurals if len(sources) > 1 else 1) or not all(forms):
        yield "missing translation"
        return
    try:
        wanted = [_fields(source) for source in sources]
        # The form for one thing may spell its number out, as the English singular may.
        if _fields(forms[0]) not in wanted or any(_fields(f) != wanted[-1] for f in forms[1:]):
            yield "placeholders differ"
    except ValueError:
        yield "unbalanced braces"


def compile_catalogues(package: Path = PACKAGE) -> list[str]:
    """Write each language's .mo file from the sound translations, and list the unsound ones."""
    areas = phrases_by_area(package)
    problems = []
    for code in TRANSLATED:
        translations = _read(package / "locale" / code)
        merged = Catalog(locale=code, fuzzy=False, creation_date=EPOCH, revision_date=EPOCH)
        first: dict[tuple[str | None, str], tuple[str, tuple[str, ...]]] = {}
        for area, phrases in sorted(areas.items()):
            known = _known(translations, area)
            for phrase in phrases:
                forms = known.get(phrase, ())
                faults = list(_faults(phrase, forms, merged.num_plurals))
                key = (phrase.context, _forms(phrase.text)[0])
                if not faults:
                    other, other_forms = first.setdefault(key, (area, forms))
                    if other_forms == forms:
                        _add(merged, phrase, forms)
                    else:
                        faults.append(f"conflicts with {other}.po")
                problems += [f"{code}/{area}.po: {fault}: {key[1]!r}" for fault in faults]
        compiled = io.BytesIO()
        write_mo(compiled, merged)
        _write_if_changed(package / "locale" / f"{code}.mo", compiled.getvalue())
    return problems


def require_complete(problems: list[str]) -> None:
    if problems and not os.environ.get("ASHNEON_DRAFT"):
        advice = "Run ./run words, then mend these in py/ashneon/locale/:"
        raise BuildError("\n  ".join([advice, *problems]))


if __name__ == "__main__":
    update()
    print("\n".join(compile_catalogues()) or "Every phrase is translated.")
