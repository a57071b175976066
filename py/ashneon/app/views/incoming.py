"""Pasting a link, and the preview of a link or a file."""

from typing import Any

from ashneon.app import dates
from ashneon.app.commands.device import Return
from ashneon.app.commands.receiving import Accept, Choose, OpenLink
from ashneon.app.incoming import INTO, Landing, arrived, homes_for, landings
from ashneon.app.screens import Incoming, Paste
from ashneon.app.session import Session
from ashneon.app.views.backups import file_button
from ashneon.app.views.differences import comparison
from ashneon.core.decoding import MAX_BYTES
from ashneon.core.model import name_of
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import Option, button, chips, icon, row
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, facts, note, section
from ashneon.kit.markup import Node
from ashneon.kit.roster import monogram
from ashneon.storage.backup import Backup
from ashneon.storage.excerpt import Excerpt, sharing_of, within_reach
from ashneon.storage.merge import BOTH, THEIRS


def paste() -> Page:
    label = _("Paste the link here")
    box = h.textarea(
        name="text",
        rows=5,
        aria_label=label,
        data_do=encode_action(OpenLink()),
        data_limit=MAX_BYTES,
        data_live="paste",
        autocapitalize="off",
        spellcheck="false",
    )
    body = [
        h.label(".field")[h.span[label], box],
        note(_("The whole message will do. You see what it holds before anything changes.")),
    ]
    actions = [file_button(_("Open a file")), button(_("Open the link"), OpenLink(), "primary")]
    return Page(_("Open a link"), body, actions=actions, back=Return())


def preview(session: Session, screen: Incoming) -> Page:
    try:
        content = arrived(session, screen)
        if isinstance(content, Backup):
            return _backup(session, content, landings(session, screen, content))
        if content.kind == "snapshot":
            return _snapshot(session, content)
        return _excerpt(session, content, landings(session, screen, content)[0])
    except Refusal as fault:
        body = empty(
            icon("unlink"),
            _("This cannot be opened"),
            _("Nothing on this device was changed."),
            h.p(role="alert")[str(fault)],
        )
        return Page(
            _("Open a link"), body, actions=button(_("Paste a link"), Paste()), back=Return()
        )


def _dated(session: Session, made: int) -> Node:
    when = _("Made on {date} at {time} ({age}).").format(
        date=dates.date(made), time=dates.clock(made), age=dates.age(made, session.now())
    )
    return h.p(".dated")[icon("calendar-clock"), when]


def _snapshot(session: Session, excerpt: Excerpt) -> Page:
    snapshot = sharing_of(excerpt.game).snapshot
    assert snapshot is not None
    body = [_dated(session, excerpt.made), snapshot.draw(excerpt.content)]
    return Page(_(snapshot.label), body, _context(excerpt), back=Return(), theme=excerpt.game)


def _context(excerpt: Excerpt) -> str:
    return f"{GAMES[excerpt.game].name} · {excerpt.name}"


def _excerpt(session: Session, excerpt: Excerpt, landing: Landing) -> Page:
    cards = excerpt.content.cards
    if excerpt.kind == "card":
        title, details = name_of(cards[0]), _card(session, excerpt, landing)
        verb = _("Add the card") if landing.merge is None or landing.merge.added else _("Update")
    else:
        title, details = excerpt.name, [_twin(landing), _changes(landing), _cast(excerpt)]
        verb = _("Add the table") if landing.here is None else _("Update")
    accept = button(verb if landing.changes_something else _("Open"), Accept(), "primary")
    body = [_dated(session, excerpt.made), details]
    actions = [button(_("Not now"), Return()), accept]
    return Page(title, body, _context(excerpt), actions, back=Return(), theme=excerpt.game)


def _card(session: Session, excerpt: Excerpt, landing: Landing) -> Node:
    homes = homes_for(session, excerpt)
    here = landing.here.id if landing.here else BOTH
    places = {save.id: save.name for save in homes} | {BOTH: _("New table")}
    options = [Option(name, Choose(INTO, key), key == here) for key, name in places.items()]
    is_new = landing.merge is None or landing.merge.added
    return [
        bool(homes) and section(_("Into which table?"), chips(_("Table"), options)),
        _whole_card(excerpt, excerpt.content.cards[0]) if is_new else _changes(landing),
    ]


def _whole_card(excerpt: Excerpt, card: Any) -> Node:
    parts = within_reach(sharing_of(excerpt.game).card_parts, excerpt.reach)
    worded = ((part, [pair for pair in part.facts(card).items() if pair[1]]) for part in parts)
    return [section(_(part.label), facts(pairs)) for part, pairs in worded if pairs]


def _cast(excerpt: Excerpt) -> Node:
    summary = sharing_of(excerpt.game).summary
    rows = [
        row(monogram(name_of(card)), name_of(card), summary(card), Accept(card.id))
        for card in excerpt.content.cards
    ]
    if not rows:
        return note(_("It holds the table's rulings and lists, and no cards."))
    return section(_("Pick your character"), h.div(".ready-made")[rows])


def _twin(landing: Landing) -> Node:
    if not landing.has_twin or not (
        landing.changes_something or (landing.merge and landing.merge.compared)
    ):
        return None
    key, apart = landing.arrived.save.id, landing.here is None
    return h.div(".stack")[
        h.p[_("This table is already on this device.")],
        chips(
            _("What to do with the table"),
            [
                Option(_("Update my table"), Choose(key, THEIRS), not apart),
                Option(_("Keep both tables"), Choose(key, BOTH), apart),
            ],
        ),
    ]


def _changes(landing: Landing) -> Node:
    merge = landing.merge
    if merge is None:
        return None
    if not merge.compared and not landing.changes_something:
        return note(_("You have all of this already."))
    added = ", ".join(map(name_of, merge.added))
    return [
        added and note(_("New here: {names}").format(names=added)),
        [comparison(each) for each in merge.compared],
    ]


def _backup(session: Session, backup: Backup, plan: list[Landing]) -> Page:
    tables = []
    for landing in plan:
        save = landing.arrived.save
        older = landing.here and session.history(save.id).log.last_played() > backup.made
        names = ", ".join(map(name_of, save.table.cards))
        tables.append(
            section(
                save.name,
                h.p(".dim")[" · ".join(filter(None, (GAMES[save.game].name, names)))],
                save.deleted and note(_("This table is deleted")),
                bool(older)
                and note(_("This table has been played since the backup was made."), warning=True),
                _twin(landing) if landing.has_twin else note(_("New on this device.")),
                _changes(landing),
            )
        )
    left_out = _("The file also holds saves that could not be opened. They stay in the file.")
    body = [
        _dated(session, backup.made),
        tables or note(_("The backup holds no tables.")),
        bool(backup.unreadable) and note(left_out, warning=True),
    ]
    actions = [button(_("Not now"), Return()), button(_("Restore"), Accept(), "primary")]
    return Page(_("Backup"), body, actions=actions, back=Return())
