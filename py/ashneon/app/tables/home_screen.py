"""The first screen: the saved tables, and the way to a new one."""

from typing import NamedTuple

from ashneon.app.backups.backups_screen import backup_age, offline_line, reminder, seven_day_warning
from ashneon.app.device.commands import SetLanguage
from ashneon.app.tables.commands import MakeCharacter, OpenTable, StartTable
from ashneon.app.teaching.help_texts import help_button
from ashneon.app.teaching.samples import StartSample
from ashneon.core import dates
from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted
from ashneon.core.words import LANGUAGES, _, language
from ashneon.exchange.codes.commands import OpenScanner
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import Option, button, chips, icon, icon_button, row
from ashneon.kit.game import Page
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.session.addresses import About, Backups, Home, Manage, Start
from ashneon.session.session import Session
from ashneon.storage.loading import game_of
from ashneon.storage.log import TableLog
from ashneon.storage.save import Save

NAMES_SHOWN = 6


class Listed(NamedTuple):
    played: int
    save: Save


def home(session: Session, _screen: Home) -> Page:
    listed: list[Listed] = []
    unreadable = []
    for key in session.tables.ids():
        try:
            save = session.tables.peek(key)
        except Refusal as fault:
            unreadable.append(
                row(
                    icon("triangle-alert"),
                    _("A table that cannot be opened"),
                    str(fault),
                    Manage(table=key),
                )
            )
        else:
            log = TableLog(session.store, key, save.game)
            listed.append(Listed(log.last_played(), save))
    listed.sort(key=lambda each: -each.played)
    tables = [_table(session, each) for each in listed if not each.save.deleted]
    deleted = [
        row(icon("trash-2"), save.name, GAMES[save.game].name, Manage(table=save.id))
        for _played, save in listed
        if save.deleted
    ]
    body = [
        _masthead(),
        reminder(session),
        (tables or unreadable) and section(_("Your tables"), tables, unreadable),
        section(
            _("I am a player"),
            h.div(".rows.ways-in")[
                row(
                    icon("scan-line"),
                    _("Join a table"),
                    _("With the GM’s code or link"),
                    OpenScanner(),
                ),
                row(
                    icon("user-plus"),
                    _("Make a character"),
                    _("To bring to a table later"),
                    Start(),
                ),
            ],
        ),
        section(_("I run the game"), h.div(".games")[[_game(key) for key in GAMES]]),
        section(_("Just looking"), h.div(".halves")[[_sample(key) for key in GAMES]]),
        h.div(".rows")[
            bool(tables) and seven_day_warning(session.device),
            row(icon("hard-drive-download"), _("Backup"), backup_age(session), Backups()),
            row(icon("info"), _("About"), offline_line(session), About()),
        ],
        deleted and section(_("Deleted tables"), deleted),
        languages(),
    ]
    return Page("Ash & Neon", body)


def start(_session: Session, screen: Start) -> Page:
    if not screen.game:
        games = [
            row(emblem(key), each.name, _(each.blurb), MakeCharacter(key))
            for key, each in GAMES.items()
        ]
        body: Node = [h.p(".lead")[_("For which game?")], h.div(".rows")[games]]
        return Page(_("Make a character"), body, back=Home(), topic="character")
    presets = game_of(screen.game).presets()
    choices = [
        row(icon("book-open"), preset.label, preset.hint, StartTable(screen.game, number))
        for number, preset in enumerate(presets)
    ]
    body = [
        h.div(".start-emblem")[emblem(screen.game)],
        h.p(".lead")[_("Which rules does this table play by?")],
        h.div(".rows")[choices],
    ]
    return Page(
        _("New table"), body, context=GAMES[screen.game].name, back=Home(), theme=screen.game
    )


def languages() -> Node:
    return chips(
        _("Language"),
        [
            Option(h.span(lang=code)[name], SetLanguage(code), code == language())
            for code, name in LANGUAGES.items()
        ],
    )


def emblem(game: str) -> Node:
    return h.svg(class_="emblem", viewBox="0 0 100 100", aria_hidden="true")[
        h.path(d=GAMES[game].emblem)
    ]


def _masthead() -> Node:
    return h.div(".masthead")[
        h.h1(tabindex=-1)[
            h.span(".ash")["Ash"], " ", h.span(".and")["&"], " ", h.span(".neon")["Neon"]
        ],
        h.p[_("Cards, dice and exact odds for your table.")],
        help_button("home"),
    ]


def _game(key: str) -> Node:
    listing = GAMES[key]
    start = h.button(
        type="button", aria_describedby=f"blurb-{key}", data_do=encode_action(StartTable(key))
    )
    return h.div(class_="game", data_theme=key)[
        emblem(key),
        h.span[
            start[_("Start {game}").format(game=listing.name)],
            h.small(id=f"blurb-{key}")[_(listing.blurb)],
        ],
    ]


def _sample(key: str) -> Node:
    return button(_("Try {game}").format(game=GAMES[key].name), StartSample(key))


def _table(session: Session, listed: Listed) -> Node:
    played, save = listed
    names = save.card_names()
    cast = ", ".join(names[:NAMES_SHOWN]) + ("…" if len(names) > NAMES_SHOWN else "")
    when = played and dates.age(played, session.now())
    hint = dotted(GAMES[save.game].name, when, cast)
    return h.div(id=f"table-{save.id}", class_="saved-table", data_theme=save.game)[
        row(emblem(save.game), save.name, hint, OpenTable(save.id)),
        icon_button(
            icon("ellipsis-vertical"),
            _("Rename, copy or delete {name}").format(name=save.name),
            Manage(table=save.id),
        ),
    ]
