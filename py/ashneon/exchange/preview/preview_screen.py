"""The preview of a link or a file."""

from ashneon.core import dates
from ashneon.core.dice import CountingDice
from ashneon.core.model import Named, name_of
from ashneon.core.outside_json import Imported
from ashneon.core.refusal import Refusal
from ashneon.core.text import shortened
from ashneon.core.words import _
from ashneon.exchange.links.excerpt import Excerpt
from ashneon.exchange.preview.commands import Accept, Choose
from ashneon.exchange.preview.difference_widgets import differences
from ashneon.exchange.preview.join_widgets import character_choice
from ashneon.exchange.preview.news import is_old
from ashneon.exchange.preview.plans import (
    BACK,
    HOW,
    INTO,
    KEEP,
    Plan,
    arrived,
    homes_for,
    plans,
    way_chosen,
)
from ashneon.exchange.preview.restore_widgets import restore
from ashneon.exchange.preview.rules_screen import rules_page
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, row, switch
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, facts, folded, note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import monogram
from ashneon.session.addresses import Incoming, Paste
from ashneon.session.command import Return
from ashneon.session.session import Session
from ashneon.storage.backup import Backup
from ashneon.storage.loading import model_of, sharing_of
from ashneon.storage.player import NO_CARD_YET, read_player


def preview(session: Session, screen: Incoming) -> Page:
    try:
        content = arrived(session, screen)
        source, choices = content.source, screen.choices
        planned = plans(session, content, choices, CountingDice())
        if isinstance(source, Backup):
            way = way_chosen(choices, content)
            return restore(source, planned, way, choices, _dated(session, source.made))
        if source.kind == "snapshot":
            return _snapshot(session, source)
        if source.kind == "ruleset":
            return rules_page(session, source, choices, _dated(session, source.made))
        return _excerpt(session, source, planned[0], choices, content.imported)
    except Refusal as fault:
        body = empty(
            icon("unlink"),
            _("This cannot be opened"),
            _("Nothing on this device was changed."),
            h.p(role="alert")[str(fault)],
        )
        return Page(_("Receive"), body, actions=button(_("Paste a link"), Paste()), back=Return())


def _dated(session: Session, made: int) -> Node:
    when = _("Made on {date} at {time} ({age}).").format(
        date=dates.date(made), time=dates.clock(made), age=dates.age(made, session.now())
    )
    return h.p(".dated")[icon("calendar-clock"), when]


def _origin(imported: Imported[Named]) -> Node:
    words = _("Read from a file of {program}.").format(program=imported.program)
    return h.p(".dated")[icon("file-input"), words]


def _remarks(imported: Imported[Named]) -> Node:
    # The notes stand in full further down.
    noted = [shortened(line, 120) for line in imported.set_aside]
    lists = (_("Not in the file"), imported.assumed), (_("Goes into the notes"), noted)
    return [
        folded(f"{title} ({len(lines)})", h.ul(".remarks")[[h.li[line] for line in lines]])
        for title, lines in lists
        if lines
    ]


def _snapshot(session: Session, excerpt: Excerpt) -> Page:
    snapshot = sharing_of(excerpt.game).snapshot
    assert snapshot is not None
    body = [_dated(session, excerpt.made), snapshot.draw(excerpt.snapshot())]
    return Page(_(snapshot.label), body, _context(excerpt), back=Return(), theme=excerpt.game)


def _context(excerpt: Excerpt) -> str:
    return f"{GAMES[excerpt.game].name} · {excerpt.name}"


def _excerpt(
    session: Session,
    excerpt: Excerpt,
    plan: Plan,
    choices: dict[str, str],
    imported: Imported[Named] | None,
) -> Page:
    merge, cards = plan.merge, plan.sent.save.table.cards
    changes = merge and differences(merge, plan.sent, choices, _fight_news(session, excerpt))
    if excerpt.kind == "card":
        is_new = merge is None or cards[0].id not in merge.before.marks
        title, verb = name_of(cards[0]), _("Add the card") if is_new else _("Update")
        whole = is_new and not (merge and merge.obstacle)
        details = [
            _homes(session, excerpt, plan),
            imported and whole and _remarks(imported),
            whole and (plan.changes_table_fields or len(cards) > 1) and changes,
            _whole_card(excerpt, cards[0]) if whole else changes,
        ]
    elif _is_joining(session, excerpt, plan):
        title, verb = _("Pick your character"), ""
        after = merge.after if merge else plan.sent.save
        details = [changes, character_choice(session, after, after.table.cards, Accept)]
    else:
        title, verb = excerpt.name, _("Update") if merge else _("Add the table")
        details = [
            _roster(plan, choices),
            _twin(plan),
            changes,
            not merge and _cast(excerpt, plan),
        ]
    if plan.was_deleted:
        verb = _("Bring it back")
    elif verb and merge and not (merge.changes_something or merge.conflicts):
        verb = _("Open")
    deleted = _("This table was deleted here, and stays deleted unless you bring it back.")
    body = [
        _origin(imported) if imported else _dated(session, excerpt.made),
        plan.was_deleted and note(deleted, warning=True),
        details,
    ]
    actions = verb and [button(_("Not now"), Return()), button(verb, Accept(), "primary")]
    context = GAMES[excerpt.game].name if imported else _context(excerpt)
    return Page(title, body, context, actions, back=Return(), theme=excerpt.game)


def _fight_news(session: Session, excerpt: Excerpt) -> str:
    player = read_player(session.store, excerpt.id)
    if excerpt.party is None or not player.has_gm or is_old(player, excerpt):
        return ""
    is_news = excerpt.party.order != (player.order and player.order.content)
    return _("It brings news of the fight.") if is_news else ""


def _is_joining(session: Session, excerpt: Excerpt, plan: Plan) -> bool:
    """The GM's own link, on a device that is neither the GM's nor yet a character's."""
    if plan.here is None or excerpt.party is None:
        return excerpt.party is not None
    player = read_player(session.store, plan.here.id)
    return player.card == NO_CARD_YET and not plan.was_deleted


def _homes(session: Session, excerpt: Excerpt, plan: Plan) -> Node:
    homes = homes_for(session, excerpt, plan.sent.save.table.cards[0].id)
    here = plan.here.id if plan.here else "copy"
    places = {save.id: save.name for save in homes} | {"copy": _("New table")}
    options = [Option(name, Choose(INTO, key), key == here) for key, name in places.items()]
    return bool(homes) and section(_("Into which table?"), chips(_("Table"), options))


def _whole_card(excerpt: Excerpt, card: Named) -> Node:
    parts = sharing_of(excerpt.game).card_parts
    worded = ((part, [pair for pair in part.facts(card).items() if pair[1]]) for part in parts)
    whole = [section(_(part.label), facts(pairs)) for part, pairs in worded if pairs]
    summary = model_of(excerpt.game).summary(card)
    return [summary and h.p(".lead")[summary], folded(_("The whole card"), whole)]


def _cast(excerpt: Excerpt, plan: Plan) -> Node:
    sent = plan.sent.save.table.cards
    if not sent:
        return note(_("It holds the table’s rulings and lists, and no cards."))
    summary = model_of(excerpt.game).summary
    rows = [
        row(monogram(name_of(card)), name_of(card), summary(card), Accept(card.id)) for card in sent
    ]
    return rows and section(_("Pick your character"), h.div(".ready-made")[rows])


def _twin(plan: Plan) -> Node:
    if not plan.here or not (plan.changes_something or (plan.merge and plan.merge.conflicts)):
        return None
    options = [
        Option(_("Update my table"), Choose(HOW, "merge"), plan.merge is not None),
        Option(_("Keep both tables"), Choose(HOW, "copy"), plan.merge is None),
    ]
    return h.div(".stack")[
        not plan.was_deleted and h.p[_("This table is already on this device.")],
        chips(_("What to do with the table"), options),
    ]


def _roster(plan: Plan, choices: dict[str, str]) -> Node:
    def asked(key: str, news: str, label: str, name: str) -> Node:
        yes = choices.get(key) != "no"
        return h.div(".stack")[
            note(news.format(name=name), warning=True),
            switch(label.format(name=name), yes, Choose(key, "no" if yes else "yes")),
        ]

    gone, keep = (
        _("The GM has taken {name} off the table."),
        _("Keep a copy of {name} on this phone"),
    )
    deleted = _("You deleted {name} on this phone, and the GM still has the card.")
    return [
        [asked(KEEP + card.id, gone, keep, name_of(card)) for card in plan.leaving],
        plan.returning is not None
        and asked(BACK, deleted, _("Bring back {name}"), name_of(plan.returning)),
    ]
