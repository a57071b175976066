"""Finds the current screen's view, and puts the header, dock, tabs and side panels around it."""

import contextlib
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from ashneon.app import notices
from ashneon.app.backups import backups_screen, room_screen
from ashneon.app.device import about_screen
from ashneon.app.tables import home_screen, log_screen, menu_screen, secret_rolls
from ashneon.app.teaching.help_texts import help_button
from ashneon.app.teaching.samples import sample_bar
from ashneon.core.moves import Table
from ashneon.core.refusal import Gone
from ashneon.core.text import without_overrides
from ashneon.core.words import _, language
from ashneon.exchange.codes import code_screen, pair_screen, scanner_screen, widgets
from ashneon.exchange.codes.whose_screen import whose
from ashneon.exchange.links import send_screen
from ashneon.exchange.live import questions_screen
from ashneon.exchange.live.prompt_widgets import prompt_badge, prompt_bar, prompt_for
from ashneon.exchange.live.seat import with_seat
from ashneon.exchange.live.standing_widgets import standing, stays_awake
from ashneon.exchange.preview import preview_screen
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen, encode_action
from ashneon.kit.controls import icon, icon_button
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node, page_without_overrides
from ashneon.session import addresses
from ashneon.session.routes import Route
from ashneon.session.session import Session
from ashneon.session.undo import Redo, Undo, step_name
from ashneon.session.wire import Effect, Frame, Standing

APP_NAME = "Ash & Neon"
# These have a Send of their own, or are it.
_EXCHANGING = (
    addresses.Send,
    addresses.PartyCode,
    addresses.HandIn,
    addresses.Scanner,
    addresses.Pair,
    addresses.TableMenu,
)


COMMON_VIEWS: dict[type[Screen], Callable[[Session, Any], Page]] = {
    addresses.Home: home_screen.home,
    addresses.Start: home_screen.start,
    addresses.Manage: menu_screen.manage,
    addresses.About: about_screen.about,
    addresses.Backups: backups_screen.backups,
    addresses.Log: log_screen.log,
    addresses.TableMenu: menu_screen.table_menu,
    addresses.Room: room_screen.room,
    addresses.Scan: scanner_screen.scanner,
    addresses.Scanner: scanner_screen.scanner,
    addresses.PartyCode: code_screen.party_code,
    addresses.Pair: pair_screen.pair,
    addresses.HandIn: code_screen.hand_in,
    addresses.Send: send_screen.send,
    addresses.Incoming: preview_screen.preview,
    addresses.Paste: scanner_screen.scanner,
    addresses.Whose: whose,
    addresses.Questions: questions_screen.questions,
}


class _Parts(NamedTuple):
    page: Page
    header: Node = None
    around: Node = None
    is_tab: bool = False


class Redirect(Exception):
    """The screen cannot be drawn, and this one stands in for it."""

    def __init__(self, route: Route) -> None:
        self.route = route


def _common_page(session: Session, screen: Screen) -> Page:
    return COMMON_VIEWS[type(screen)](session, screen)


def _help(session: Session, page: Page) -> Node:
    return help_button(page.topic or _tag(session.route.screen))


def draw(session: Session, serial: int) -> Frame:
    """`serial` changes with each new message, so that the same words are announced again."""
    table, screen = session.route
    inside = bool(table)
    session.jobs.before_draw(session.route)
    page, header, around, is_tab = _inside(session) if inside else _outside(session)
    session.jobs.after_draw(session.route)
    kinds = {
        "bare": page.bare,
        "sided": inside and _has_sides(session, page),
        "outside": not inside,
    }
    frame = h.div(
        class_=" ".join(["frame", *(kind for kind, applies in kinds.items() if applies)])
    )[
        header,
        notices.display_banner(session) if page.bare else notices.banners(session),
        h.main(id="main", tabindex=0)[page.body],
        h.section(id="dock", class_="dock", aria_label=_("Actions"))[
            isinstance(screen, GameScreen)
            and not page.bare
            and secret_rolls.above_actions(session, page),
            page.actions and h.div(id="actions", class_="actions")[page.actions],
            not page.bare and notices.message(session, serial),
        ],
        around,
    ]
    message = None if page.bare else session.message
    address = session.route.hash
    closing = [Effect("close")] if page.closes else []
    spoken = session.announcement
    if message and not message.error:
        spoken = " ".join((message.text, *message.steps))
    return Frame(
        html=page_without_overrides(str(frame)),
        title=APP_NAME
        if page.title == APP_NAME
        else without_overrides(f"{page.title} · {APP_NAME}"),
        theme=session.save.game if table else page.theme or "home",
        language=language(),
        hash=address,
        place=f"{table}/{type(screen).__name__}/{getattr(screen, 'card', '')}/{page.title}",
        standing=Standing(
            screen=_name(table, screen),
            above=_name(table, page.back) if isinstance(page.back, Screen) else "",
            is_tab=is_tab,
            is_home=isinstance(screen, addresses.Home),
            on_back=Route(table, page.on_back).hash if page.on_back else "",
        ),
        keeps_scroll=page.back is None,
        landing=_landing(session, page, address),
        deed=session.deed,
        working=bool(session.jobs.awaited()),
        awake=page.awake or (inside and stays_awake(session)),
        shortcuts=session.settings.shortcuts,
        refused=bool(message and message.error),
        announcement=without_overrides(spoken),
        effects=(*session.effects, *closing),
    )


def _has_sides(session: Session, page: Page) -> bool:
    """Not on a screen that is turned to the players: they hold enemies' health and the log."""
    faces_players = isinstance(session.route.screen, addresses.PartyCode | addresses.Scanner)
    return session.device.wide and not page.bare and not faces_players


def _landing(session: Session, page: Page, address: str) -> str:
    table, screen = session.route
    if table and session.mine:
        return Route(table, session.game.tabs(session.scene())[0].screen).hash
    # The app never opens with its camera on.
    films = isinstance(screen, addresses.Scanner | addresses.PartyCode)
    lands = not films if table else isinstance(screen, addresses.Home)
    return address if lands and not page.bare else ""


def _name(table: str, screen: Screen) -> str:
    return f"{table}/{_tag(screen)}"


def _tag(screen: Screen) -> str:
    return str(screen.__struct_config__.tag)


def _outside(session: Session) -> _Parts:
    screen = session.route.screen
    page = _common_page(session, screen)
    if isinstance(screen, addresses.Home):
        return _Parts(page, is_tab=True)
    header = _header(page, page.context or APP_NAME, _help(session, page))
    return _Parts(page, None if page.bare else header)


def _inside(session: Session) -> _Parts:
    if not session.tables.playable(session.route.table):
        raise Redirect(
            Route("", addresses.in_place_of(session.route.table, _tag(session.route.screen)))
        )
    save, game = session.save, session.game
    scene = with_seat(session, session.scene())
    tabs = (
        *game.tabs(scene),
        Tab("log", _("Log"), icon("scroll-text"), addresses.Log()),
        Tab("table", _("Table"), icon("users"), addresses.TableMenu()),
    )
    page = _page(session, scene, tabs[0].screen)
    if page.bare:
        return _Parts(page)
    if page.tab and all(tab.key != page.tab for tab in tabs):
        page = replace(page, tab="table")  # a tab that has no room in the bar is listed there
    if (
        page.tab == "table"
        and not page.back
        and not isinstance(session.route.screen, addresses.Inside)
    ):
        page = replace(page, back=addresses.TableMenu())
    context = page.context or f"{GAMES[save.game].name} · {save.name}"
    sides = _has_sides(session, page) and [
        _side(
            "party",
            _("Party"),
            page.order or game.party(scene),
        ),
        _side("recent", _("Log"), [page.target, log_screen.recent(session)]),
    ]
    is_tab = not page.back and any(type(tab.screen) is type(session.route.screen) for tab in tabs)
    in_play = is_tab or isinstance(session.route.screen, GameScreen)
    prompt = prompt_for(session, scene)
    tools = [not in_play and prompt_badge(prompt), _tools(session, page), _help(session, page)]
    bar = in_play and (prompt_bar(prompt) or standing(session) or sample_bar(session, scene, page))
    header = [_header(page, context, tools), bar]
    return _Parts(page, header, [_tabs(tabs, page.tab), sides], is_tab)


def _page(session: Session, scene: Scene[Table], first: Screen) -> Page:
    table, screen = session.route
    if isinstance(screen, GameScreen):
        with contextlib.suppress(Gone):
            return widgets.with_phones(session, screen.draw(scene))
    elif isinstance(screen, addresses.Inside) and not isinstance(screen, addresses.Front):
        return _common_page(session, screen)
    raise Redirect(Route(table, first))


def _header(page: Page, context: str, tools: Node) -> Node:
    if page.back is None:
        way_out: Node = _way_home()
    else:
        way_out = icon_button(icon("arrow-left"), _("Back"), page.back, key="Escape")
    return h.header(id="top", class_="top")[
        way_out, h.div[h.p[context], h.h1(tabindex=-1)[page.title]], tools
    ]


@cached
def _way_home() -> Node:
    return icon_button(icon("house"), _("All tables"), addresses.Home())


def _tools(session: Session, page: Page) -> Node:
    history = session.history()
    steps = history.steps
    undoes = step_name(history, steps.past[-1].number) if steps.past else None
    redoes = step_name(history, steps.future[-1].number) if steps.future else None
    is_there = isinstance(session.route.screen, _EXCHANGING)
    send = "" if is_there else encode_action(widgets.send_from(session, page))
    return [questions_screen.badge(session), _tool_bar(undoes, redoes, send)]


@cached
def _tool_bar(undoes: str | None, redoes: str | None, send: str) -> Node:
    undo = _("Undo") if undoes is None else _("Undo: {change}").format(change=undoes)
    # Redo appears on the far side, so that a second tap on Undo never lands on it.
    return [
        h.span(id="redo")[
            redoes is not None
            and icon_button(icon("redo-2"), _("Redo: {change}").format(change=redoes), Redo())
        ],
        h.span(id="undo", class_=undoes is None and "spent")[
            icon_button(icon("undo-2"), undo, Undo(), key="u")
        ],
        send
        and h.button(
            ".button.square.quiet",
            type="button",
            data_do=send,
            aria_label=_("Send"),
            title=_("Send"),
        )[icon("share-2")],
    ]


def _tabs(tabs: tuple[Tab, ...], current: str) -> Node:
    shown = tuple((tab.key, tab.label, tab.icon, encode_action(tab.screen)) for tab in tabs)
    return _tab_bar(shown, current)


@cached
def _tab_bar(tabs: tuple[tuple[str, str, Node, str], ...], current: str) -> Node:
    return h.nav(id="tabs", class_="tabs", aria_label=_("Sections"))[
        [
            h.button(type="button", aria_current=key == current and "page", data_do=action)[
                picture, label
            ]
            for key, label, picture, action in tabs
        ]
    ]


def _side(key: str, label: str, content: Node) -> Node:
    return h.aside(id=f"side-{key}", class_="side", aria_label=label, tabindex=0)[content]
