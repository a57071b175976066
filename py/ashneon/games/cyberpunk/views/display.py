"""The table display: large, read-only and safe to show the players."""

from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.board import Board, Condition, Cue, Standing, board_of
from ashneon.games.cyberpunk.entries import round_words, state_words
from ashneon.games.cyberpunk.screens import Display, Order
from ashneon.games.cyberpunk.table import Table
from ashneon.games.cyberpunk.views.parts import track
from ashneon.kit import tags as h
from ashneon.kit.controls import aria, icon, icon_button
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, empty
from ashneon.kit.markup import Node

_WOUNDS = {"unhurt": N_("Unhurt"), "hurt": N_("Hurt"), "badly_hurt": N_("Badly hurt")}


@cached
def cue_badge(cue: Cue) -> Node:
    match cue:
        case "acting":
            return h.span(".badge.cue")[_("Acting")]
        case "next":
            return h.span(".badge.cue")[_("Up next")]
    return None


def _condition_words(condition: Condition, turns_left: int) -> str:
    match condition:
        case "dying" | "stable" | "dead":
            return state_words(condition, turns_left)
    return _(_WOUNDS[condition])


@cached
def _standing(standing: Standing) -> Node:
    condition = standing.condition
    in_words = not standing.boxes or condition not in _WOUNDS
    return h.li(
        class_=f"person {condition} {standing.cue}", aria_current=aria(standing.cue == "acting")
    )[
        h.b(".score")[standing.score],
        h.span(".who")[h.strong[standing.name], " ", cue_badge(standing.cue)],
        h.span(".condition")[
            bool(standing.boxes) and track(standing.damage, standing.boxes),
            in_words
            and h.span(class_=f"badge {condition}")[
                _condition_words(condition, standing.turns_left)
            ],
        ],
    ]


def board_view(board: Board) -> Node:
    named = {standing.cue: standing.name for standing in board.order}
    calls = [(_("Acting"), named.get("acting")), (_("Up next"), named.get("next"))]
    return h.div(".board")[
        h.header(aria_live="polite")[
            h.h2[round_words(board.round)],
            h.dl[[h.div[h.dt[label], h.dd[name]] for label, name in calls if name]],
        ],
        h.ol(".order", aria_label=_("Initiative order"))[map(_standing, board.order)],
    ]


def display_page(scene: Scene[Table], _screen: Display) -> Page:
    fight = scene.table.fight
    if fight:
        body = board_view(board_of(scene.table, fight))
    else:
        advice = _("The order appears here as soon as the GM rolls initiative.")
        body = empty(icon("monitor"), _("All quiet"), advice)
    close = h.div(".close-display")[icon_button(icon("x"), _("Close the display"), Order())]
    title = _("Table display")
    return Page(title=title, bare=True, awake=True, body=[h.h1(".sr-only")[title], close, body])
