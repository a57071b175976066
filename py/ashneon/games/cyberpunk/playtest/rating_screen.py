"""What a player thought of a game session."""

from itertools import islice

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.ruleset import Stamp
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.addresses import Rating
from ashneon.games.cyberpunk.playtest.entries import (
    COMMENT_LENGTH,
    MARK,
    SECOND_THOUGHTS_SECONDS,
    Rated,
    SessionEnded,
)
from ashneon.games.cyberpunk.playtest.moves import EndSession, RateSession
from ashneon.games.cyberpunk.playtest.notes_screen import Recap
from ashneon.games.cyberpunk.rolls.entries import GameEntry
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import stepper, text_area
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.sessions.model import SESSION, session_words

GM = "-"  # no card has this id
RECENT_RECORDS = 30
SEARCHED_RECORDS = 500
# A phone learns of a new session only from the party code, so it may be this many behind.
PHONE_LAG = 5
SCALES = {
    "fun": (N_("Fun"), N_("1: dull"), N_("5: great fun")),
    "ease": (N_("Ease of use"), N_("1: a struggle"), N_("5: effortless")),
}


def _last_played(scene: Scene[Table]) -> int:
    """A session that has just ended is the one to rate, until dice are rolled again."""
    for record in islice(scene.log(), RECENT_RECORDS):
        if not record.undone and isinstance(record.entry, SessionEnded):
            return record.entry.number
        if not record.undone and record.entry.is_roll():
            break
    return scene.table.session


def _played_under(scene: Scene[Table], session: int) -> Stamp | None:
    """The rule set of that session's last roll."""
    found = None
    for record in islice(scene.log(), SEARCHED_RECORDS):
        entry = None if record.undone else record.entry
        if isinstance(entry, SessionEnded):
            if entry.number < session:
                break
            found = None
        elif found is None and isinstance(entry, GameEntry) and entry.throws():
            found = entry.throws()[0].recipe.ruleset
    return found


def _earlier(scene: Scene[Table], session: int, who: str) -> Rated | None:
    """The rating that another would replace."""
    newest = 0
    for record in islice(scene.log(), SEARCHED_RECORDS):
        newest, entry = max(newest, record.at), record.entry
        if newest - record.at > SECOND_THOUGHTS_SECONDS:
            break
        rated = isinstance(entry, Rated) and not record.undone and entry
        if rated and (rated.session, rated.card or GM) == (session, who):
            return rated
    return None


@draws(Rating)
def draw(asked: Rating, scene: Scene[Table]) -> Page:
    names = {card.id: name_of(card) for card in scene.table.party}
    names[GM] = _("The GM")
    who = scene.mine or (asked.who if asked.who in names else "")
    played = Span(SESSION.low, SESSION.clamp(scene.table.session + PHONE_LAG * bool(scene.mine)))
    is_ending = asked.ending and not scene.is_player
    usual = scene.table.session if is_ending else _last_played(scene)
    screen = replace(asked, session=played.clamp(asked.session or usual), result=0)
    earlier = _earlier(scene, screen.session, who) if who else None
    # The device may have been passed on, so nothing goes along from one rater to the next.
    carried = replace(screen, fun=0, ease=0, comment="") if who else screen
    raters = [
        Option(name, replace(screen if key == who else carried, who=key), key == who)
        for key, name in names.items()
    ]
    saved = scene.shown(Rated) is not None
    move = RateSession(
        screen.session,
        "" if who == GM else who,
        screen.fun,
        screen.ease,
        screen.comment,
        _played_under(scene, screen.session),
    )
    blank, number = Rating(session=screen.session, ending=is_ending), scene.table.session
    save = button(_("Save my rating"), Play(move, blank, True), "primary")
    ending = Play(EndSession(number), Recap(), toast=True)
    end = button(_("End game session {number}").format(number=number), ending, "primary")
    travels = _("It reaches the GM when you next send your card.")
    return Page(
        title=_("Rate the session"),
        context=session_words(screen.session),
        tab="table",
        body=[
            saved and note([_("Thank you."), " ", travels if scene.mine else None]),
            not scene.mine
            and h.div(".field")[h.span[_("Who rates")], chips(_("Who rates"), raters)],
            [_scale(screen, key) for key in SCALES],
            text_area(
                _("Comment"),
                screen,
                "comment",
                limit=COMMENT_LENGTH,
                example=_("What worked, and what got in the way?"),
            ),
            stepper(_("Game session"), screen, "session", played),
            _replacing(earlier, screen),
        ],
        actions=save if who else end if is_ending else note(_("Choose who rates first.")),
    )


def _replacing(earlier: Rated | None, screen: Rating) -> Node:
    if earlier is None:
        return None
    recalled = replace(screen, fun=earlier.fun, ease=earlier.ease, comment=earlier.comment)
    return [
        note(_("Rating again replaces what you said before.")),
        recalled != screen and button(_("Start from my earlier rating"), recalled),
    ]


def _scale(screen: Rating, key: str) -> Node:
    label, worst, best = map(_, SCALES[key])
    marks = [
        Option(
            [h.span(".sr-only")[label], " ", mark],
            replace(screen, **{key: mark}),
            mark == getattr(screen, key),
        )
        for mark in range(MARK.low, MARK.high + 1)
    ]
    return h.div(".field.even.scale")[
        h.span[label], chips(label, marks), h.p[h.small[worst], h.small[best]]
    ]
