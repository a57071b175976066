"""What waits for a decision, and the badge that leads to it."""

from typing import Any

from ashneon.core.dice import CountingDice
from ashneon.core.model import lookup, name_of
from ashneon.core.words import _, ngettext
from ashneon.exchange.live.conversation import Conversation
from ashneon.exchange.live.pieces import versions_of
from ashneon.exchange.live.question_commands import (
    Answer,
    Decide,
    holding,
    plan_held,
    questions_here,
)
from ashneon.exchange.merge.open_questions import Choice, OpenQuestion
from ashneon.exchange.merge.tables import holder_in
from ashneon.exchange.preview.difference_widgets import changes_in, rows_between
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, small_print, tap
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, note
from ashneon.kit.markup import Node
from ashneon.session.addresses import Questions
from ashneon.session.command import Return
from ashneon.session.session import Session
from ashneon.storage.merging import plan_answer

# Wording a question works out each of its answers.
MAX_SHOWN = 5


def badge(session: Session) -> Node:
    count = len(questions_here(session)) + len(holding(session))
    if not count or isinstance(session.route.screen, Questions):
        return None
    label = ngettext("{count} question waits", "{count} questions wait", count).format(count=count)
    return tap("button square quiet waiting", Questions(), aria_label=label, title=label)[
        icon("message-circle-question-mark"), h.b(aria_hidden="true")[count]
    ]


def questions(session: Session, _screen: Questions) -> Page:
    asked = [_held(session, each) for each in holding(session)]
    asked += [_question(session, each) for each in questions_here(session)[:MAX_SHOWN]]
    done = button(_("Done"), Return(), "primary")
    body = asked or empty(icon("check"), _("Nothing waits"), _("All devices agree."), done)
    return Page(_("Questions"), body, back=Return())


def _held(session: Session, talk: Conversation) -> Node:
    assert talk.held is not None
    merge, seen = plan_held(session, talk.held, CountingDice()), versions_of(talk.held)
    who = lookup(session.save.table.cards, talk.peer.card) or lookup(
        talk.held.table.cards, talk.peer.card
    )
    title = _("From {name}’s phone").format(name=name_of(who) if who else _("Unnamed"))
    return h.section(class_="panel stack", aria_label=title)[
        h.h2[title],
        note(_("This goes beyond the player’s own character, so it waits for you.")),
        changes_in(merge),
        h.div(".halves")[
            button(_("Decline"), Decide(talk.key, seen, accept=False)),
            button(_("Accept"), Decide(talk.key, seen, accept=True), "primary"),
        ],
    ]


def _question(session: Session, question: OpenQuestion) -> Node:
    save = session.save
    card = lookup(save.table.cards, question.holder)
    title = name_of(card) if card else _("The table")
    asking = {
        "value": _("Two devices changed this. Which is right?"),
        "totals": _("Two devices changed this. Which is right?"),
        "twice": _("Two devices made the same change. Was it one event, or two?"),
        "deletion": _("One device deleted this card, and another changed it."),
    }
    hints = {"kept": _("As it stands now"), "other": _("The other change"), "both": _("Count both")}
    if question.topic == "twice":
        hints = {"kept": _("Two events"), "other": _("One event")}
    answers = [
        tap("row", Answer(question.key, choice))[
            h.span[
                [h.strong[line] for line in lines],
                question.topic != "deletion"
                and hints[choice] not in lines
                and small_print(hints[choice]),
            ],
            icon("chevron-right"),
        ]
        for choice, lines in _outcomes(session, question).items()
    ]
    return h.section(class_="panel stack", aria_label=title)[
        h.h2[title], h.p[asking[question.topic]], h.div(".rows")[answers]
    ]


def _outcomes(session: Session, question: OpenQuestion) -> dict[Choice, list[str]]:
    """Each answer is worded by what it leaves on the card, where the answers differ."""
    if question.topic == "deletion":
        return {"kept": [_("Keep it")], "other": [_("Delete it")]}
    save = session.save
    results: dict[Choice, Any] = {
        choice: holder_in(
            plan_answer(session.tables, save, question.key, choice, CountingDice()).after.copy,
            question.holder,
        )
        for choice in question.choices
    }

    def lines(choice: Choice) -> list[str]:
        rivals = (each for each in results.values() if each is not results[choice])
        rows = (
            row
            for rival in rivals
            for row in rows_between(save.game, question.holder, results[choice], rival)
        )
        return [f"{label}: {value}" for label, value in dict(row[:2] for row in rows).items()]

    same = {"kept": _("Keep it"), "other": _("Take the other"), "both": _("Count both")}
    return {choice: lines(choice) or [same[choice]] for choice in results}
