"""The table display: the order and the last roll, large, with no way to the GM's screens."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.log import Entry, Record, Tone, in_words
from ashneon.core.moves import T
from ashneon.core.text import plain
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import aria, button, icon, icon_button
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.layout import empty
from ashneon.kit.markup import Markup, Node
from ashneon.kit.tray import tray, verdict
from ashneon.play.fight.model import Cue
from ashneon.play.fight.order_widgets import cue_badge, order_list
from ashneon.play.secrets.players_log import players_log

# A roll further back in the log than this is no longer news.
STEPS_SEARCHED = 25
# Of the GM's log, most of which may be secret.
RECORDS_SEARCHED = 500


class PublicRoll(NamedTuple):
    """A roll as it reads across the table, without its working."""

    title: str
    dice: Node
    verdict: str
    tone: Tone
    aside: str = ""


class DisplayScreen(GameScreen[T], tag=False):
    SENDS = True

    here: bool = False
    """It has taken over the GM's own window, which is the only one that leads back."""
    closed: bool = False

    def order(self, table: T) -> Node:
        """Nothing outside a fight."""
        raise NotImplementedError

    def public_roll(self, step: Sequence[Entry], later: Sequence[Entry]) -> PublicRoll | None:
        """`step` holds one tap's entries, and `later` all those since, of the players' log.

        Both are oldest first.
        """
        raise NotImplementedError

    def gm_screen(self) -> Screen:
        raise NotImplementedError

    def tab(self, scene: Scene[T]) -> Tab:
        window = scene.link(self) if scene.wide else ""
        here = replace(self, here=True)
        return Tab("display", _("Table display"), icon("monitor"), here, for_gm=True, window=window)

    def draw(self, scene: Scene[T]) -> Page:
        title = _("Table display")
        heading = h.h1(".sr-only")[title]
        on_back = replace(self, closed=self.closed or self.here)
        if self.closed:
            curtain = [heading, self._curtain()]
            return Page(title, curtain, bare=True, on_back=on_back, closes=not self.here)
        order, roll = self.order(scene.table), self._last_roll(scene.log())
        advice = _("The last roll and the order of a fight appear here.")
        close = icon_button(icon("x"), _("Close the display"), replace(self, closed=True))
        body = [
            heading,
            h.div(".close-display")[close],
            h.div(".stage")[order, roll]
            if order or roll
            else empty(icon("monitor"), _("All quiet"), advice),
        ]
        return Page(title, body, bare=True, on_back=on_back, awake=True, party_code=True)

    def _curtain(self) -> Node:
        return empty(
            icon("monitor-off"),
            _("The display is closed"),
            _("Hand the device back to the GM.") if self.here else _("This window can be closed."),
            button(_("Show it again"), replace(self, closed=False)),
            self.here and button(_("I am the GM"), self.gm_screen(), "primary"),
        )

    def _last_roll(self, records: Iterable[Record]) -> Node:
        later: list[Entry] = []
        public = players_log(islice(records, RECORDS_SEARCHED))
        for _line, group in islice(groupby(public, lambda record: record.line), STEPS_SEARCHED):
            record, *earlier = group
            step = [each.entry for each in (*reversed(earlier), record)]
            if roll := self.public_roll(step, later):
                parts = (
                    h.h2[in_words(roll.title)],
                    roll.verdict
                    and verdict(in_words(roll.verdict), roll.tone, in_words(roll.aside)),
                    roll.dice,
                )
                return h.div(".last-roll", aria_live="polite", tabindex=0)[
                    tray(_("Last roll"), record.step or record.at, parts, tools=False)
                ]
            later = step + later
        return None


def display_row(
    name: str, score: int | None, cue: Cue, look: str, *health: Node, conditions: Sequence[str] = ()
) -> Markup:
    tags = [h.span(".tag")[each] for each in conditions]
    return h.li(class_=f"person {look} {cue}", aria_current=aria(cue == "acting"))[
        h.b(".score", aria_hidden="true")["·"] if score is None else h.b(".score")[plain(score)],
        h.span(".who")[h.strong[name], " ", cue_badge(cue), bool(tags) and h.span(".tags")[tags]],
        h.span(".condition")[health],
    ]


def display_order(heading: str, named: Mapping[Cue, str], rows: Iterable[Node]) -> Markup:
    """The order as players see it. `named` says who acts and who is next."""
    calls = [(_("Acting"), named.get("acting")), (_("Up next"), named.get("next"))]
    return h.div(".table-display")[
        h.header(aria_live="polite")[
            h.h2[heading], h.dl[[h.div[h.dt[label], h.dd[name]] for label, name in calls if name]]
        ],
        order_list(rows, scrolls=True),
    ]
