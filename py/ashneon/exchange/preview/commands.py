"""Links and files coming in. Only `Accept`, or scanning a code, changes a table."""

import contextlib
from collections.abc import Mapping

from msgspec.structs import replace

from ashneon.core.decoding import check_size
from ashneon.core.dice import CountingDice
from ashneon.core.log import CardAdded, Changed, Entry, in_words, logged_name
from ashneon.core.model import lookup, new_id
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _, ngettext
from ashneon.exchange.codes.hand_in import HandedIn, standing
from ashneon.exchange.links.excerpt import Excerpt
from ashneon.exchange.links.link import find_payload
from ashneon.exchange.live.pairing import should_pair
from ashneon.exchange.merge.marks import is_secret
from ashneon.exchange.preview.news import keep_news
from ashneon.exchange.preview.own_cards import bring_from_home, home_of, keep_at_home
from ashneon.exchange.preview.plans import INTO, KEEP, Plan, arrived, plans, read_file
from ashneon.exchange.preview.restore_commands import Import, UndoImport, keep_import
from ashneon.kit.game import GameScreen
from ashneon.session.addresses import Front, Home, Incoming, Pair, PartyCode, Scanner, Whose
from ashneon.session.command import Command, stale_tap
from ashneon.session.routes import parse
from ashneon.session.session import Message, Session
from ashneon.session.tables import Received, add_table
from ashneon.session.undo import step_name, undoable
from ashneon.storage.backup import Backup
from ashneon.storage.loading import FORMAT, game_of, sharing_of
from ashneon.storage.player import NO_CARD_YET, change_player, read_player


def preview_file(session: Session, size: int, text: str) -> None:
    check_size(size)
    if screen := session.route.screen.with_file(text):
        session.go(screen)
        return
    content, table = read_file(text), session.route.table
    session.file = text
    # A card that is imported from inside a table is meant for that table.
    here = table and content.imported and content.tables[0].save.game == session.save.game
    session.go(Incoming(choices={INTO: table} if here else {}))


class OpenLink(Command):
    text: str = ""

    def run(self, session: Session) -> None:
        if self.text.lstrip().startswith("{"):  # a file's text, copied where none could be saved
            preview_file(session, len(self.text.encode()), self.text)
        else:
            session.go(Incoming(payload=find_payload(self.text)))


class Choose(Command):
    """An answer in the preview. A button that carried the screen would carry the whole link."""

    question: str
    answer: str
    overrides: tuple[str, ...] = ()
    """Earlier answers that give way to it."""

    def run(self, session: Session) -> None:
        screen = _preview(session)
        kept = {key: answer for key, answer in screen.choices.items() if key not in self.overrides}
        session.go(replace(screen, choices=kept | {self.question: self.answer}))


class Accept(Command):
    card: str = ""
    """The character that this phone is to play."""

    def run(self, session: Session) -> None:
        screen = _preview(session)
        content = arrived(session, screen)
        planned = plans(session, content, screen.choices, session.dice)
        if isinstance(content.source, Backup):
            _restore(session, content.source, planned)
        else:
            take(
                session,
                content.source,
                planned[0],
                scanned=screen.scanned,
                mine=self.card,
                choices=screen.choices,
                imported=content.imported is not None,
            )


def take(
    session: Session,
    excerpt: Excerpt,
    plan: Plan,
    *,
    scanned: bool,
    mine: str = "",
    imported: bool = False,
    choices: Mapping[str, str] = {},
) -> None:
    entry = _handed_in(session, excerpt, plan) if scanned or plan.sent.log else None
    kept = keep_leaving(session, plan, choices)
    table, step = carry_out(
        session, plan, entry=_imported(plan) if imported else entry, joins=bool(excerpt.party)
    )
    if plan.here is None or (mine and plan.merge) or read_player(session.store, table).has_gm:
        at = session.now() if scanned else min(session.now(), excerpt.made)
        keep_news(session, table, excerpt, plan.sent.save, step, at)
    is_making = mine == NO_CARD_YET
    if is_making or (scanned and plan.here is None and excerpt.party):
        change_player(session.store, table, card=NO_CARD_YET)
    mine, moved = _claim(session, excerpt, table, mine)
    cards = session.tables.open(table).table.cards
    if scanned and entry:
        screen = session.route.screen
        session.go(screen if isinstance(screen, PartyCode) else Scanner(), table)
    elif is_making:
        session.go(game_of(excerpt.game).new_card, table)
    elif scanned and excerpt.party and should_pair(session, table, joining=bool(mine)):
        session.go(Pair(), table)
    elif card := lookup(
        cards, plan.sent.save.table.cards[0].id if excerpt.kind == "card" else mine
    ):
        session.go(sharing_of(excerpt.game).screen(card.id), table)
    elif scanned and plan.merge is None:
        session.go(Whose(joining=True), table)
    elif not (scanned and _go_back_to_play(session, table)):
        session.go(Front(), table)
    if plan.merge is None:
        last = moved.pop(table, step)
        keep_import(session, Import(FORMAT, {table: last}, moved, session.settings.backed_up))
        added = _("“{name}” is now on this device.").format(name=plan.name)
        session.message = Message(added, offer=(_("Undo"), UndoImport()))
    elif kept:
        session.message = Message(kept)
    elif step and not moved:
        session.message = undoable(step_name(session.history(table), step))
    elif scanned and entry:
        session.message = Message(_("Nothing new from {name}.").format(name=in_words(entry.who)))
    elif scanned:
        session.message = Message(_("This phone is up to date."))


def keep_leaving(session: Session, plan: Plan, choices: Mapping[str, str]) -> str:
    """Returns what to tell the player."""
    return " ".join(
        keep_at_home(session, plan.here, card)
        for card in plan.leaving
        if plan.here and choices.get(KEEP + card.id) != "no"
    )


def _claim(
    session: Session, excerpt: Excerpt, table: str, picked: str
) -> tuple[str, dict[str, int]]:
    """The card that the phone now plays, if any, and the steps that fetched it from home."""
    cards = [card.id for card in session.tables.open(table).table.cards if not is_secret(card)]
    plays = read_player(session.store, table).card
    if not picked and excerpt.party and plays not in cards:
        brought = [card for card in cards if home_of(session, table, card)]
        picked = brought[0] if len(brought) == 1 and read_player(session.store, table).news else ""
    if not picked and excerpt.kind == "card" and plays == NO_CARD_YET:
        picked = cards[-1] if cards else ""
    if picked not in cards and not (picked and home_of(session, table, picked)):
        return "", {}
    change_player(session.store, table, card=picked)
    return picked, bring_from_home(session, table, picked)


def note_as_seen(session: Session) -> None:
    """A link that brings nothing new may still be later than this copy. Unless that is kept, an
    earlier link would look like news.
    """
    screen = session.route.screen
    if isinstance(screen, Incoming) and screen.payload and not screen.choices:
        with contextlib.suppress(Refusal):  # the preview says why
            for plan in plans(session, arrived(session, screen), {}, CountingDice()):
                merge = plan.merge
                if merge and not (
                    plan.changes_something or merge.questions or any(merge.warnings.values())
                ):
                    merge.store(session.tables, Received(), session.now())


def _handed_in(session: Session, excerpt: Excerpt, plan: Plan) -> HandedIn | None:
    merge = plan.merge
    if excerpt.kind != "card" or merge is None or read_player(session.store, merge.before.id).card:
        return None
    card_changed = merge.before.table.cards != merge.after.table.cards
    who = logged_name(plan.sent.save.table.cards[0])
    rolls = standing(line for _place, line in merge.log.into)
    return HandedIn(who, rolls, card_changed, excerpt.receipt if plan.sent.log else None)


def _imported(plan: Plan) -> Entry:
    merge, card = plan.merge, plan.sent.save.table.cards[0]
    if merge and len(merge.after.table.cards) == len(merge.before.table.cards):
        return Changed(logged_name(card), N_("Imported card"))
    return CardAdded(logged_name(card))


def _go_back_to_play(session: Session, table: str) -> bool:
    """To the game's screen from which the scanner was opened, if it is that table's."""
    for location in session.trail.earlier():
        if parse(location).table == table:
            session.reopen(location)
            if not isinstance(session.route.screen, Scanner):
                return isinstance(session.route.screen, GameScreen)
    return False


def _preview(session: Session) -> Incoming:
    if not isinstance(session.route.screen, Incoming):
        raise stale_tap()
    return session.route.screen


def _restore(session: Session, backup: Backup, planned: list[Plan]) -> None:
    added, merged = {}, {}
    for plan in planned:
        table, step = carry_out(session, plan, backup=True)
        if plan.merge is None:
            added[table] = step
        elif step:
            merged[table] = step
    if count := len(added) + len(merged):
        keep_import(session, Import(FORMAT, added, merged, session.settings.backed_up, backup=True))
        done = ngettext("{count} table restored.", "{count} tables restored.", count)
        session.message = Message(done.format(count=count), offer=(_("Undo"), UndoImport()))
    else:
        session.message = Message(_("There was nothing new in the backup."))
    if len(added) == len(session.tables.ids()):
        # All that is on this device is in that file.
        session.configure(backed_up=backup.made)
    session.go(Home())


def carry_out(
    session: Session,
    plan: Plan,
    *,
    backup: bool = False,
    entry: Entry | None = None,
    joins: bool = False,
) -> tuple[str, int]:
    """Returns the table that took it, and its last step, or 0 if there was nothing new."""
    sent, merge = plan.sent, plan.merge
    session.store.must_fit |= plan.changes_something
    if merge is None:
        save = replace(sent.save, id=_free_id(session, sent.save.id), name=plan.name)
        add_table(session, sent._replace(save=save))
        history = session.history(save.id)
        # A backup's log tells of its cards, and so do the lines that a live GM sends.
        if not (backup or joins) and save.table.cards:
            history.note([CardAdded(logged_name(card)) for card in save.table.cards], session.now())
        return save.id, history.log.last_step()
    before = merge.before.table.cards
    names = tuple(card.name for card in merge.after.table.cards if card.name and card not in before)
    familiar = session.familiar_steps(merge.before.id)
    step = merge.store(session.tables, entry or Received(names, backup), session.now())
    familiar.add(step)
    return merge.before.id, step


def _free_id(session: Session, wanted: str) -> str:
    """A table keeps its id where it can, so that later links find it."""
    try:
        session.tables.open(wanted)
    except Refusal as fault:
        if fault.code == "newer":
            return new_id()
        if fault.code != "no_table":
            session.tables.set_aside(wanted)
            session.tables.forget_changes(wanted)
        return wanted
    return new_id()
