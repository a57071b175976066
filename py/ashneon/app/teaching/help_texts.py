"""A few lines on each screen that belongs to no game, and the button that shows any screen's."""

from ashneon.core.model import Name
from ashneon.core.moves import Action
from ashneon.core.words import N_, _
from ashneon.kit.controls import Look, icon, icon_button
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.play.help_texts import PLAY_HELP
from ashneon.session.command import Command
from ashneon.session.session import Message, Session

HELP = {
    "home": N_(
        "Players join the GM’s table by a code or a link. The GM starts one here. "
        "Everything stays on your own device, and works offline."
    ),
    "character": N_(
        "The character waits on this phone. When you join a table of the same game, "
        "it is offered first."
    ),
    "start": N_(
        "The quick rules have the simplest tests and fights. The rulebook’s add segments, "
        "aiming and melee dice. You can switch at any time under Table, Rulings."
    ),
    "manage": N_(
        "A deleted table stays on this device, and can be brought back until you erase it."
    ),
    "about": N_("If the app misbehaves, Repair fetches it afresh. Your tables are not touched."),
    "backup": N_(
        "Your tables exist only in this browser, which may clear them. "
        "A backup is one file with all of them. Keep it somewhere else."
    ),
    "room": N_(
        "The browser gives the app about 5 MB. Erase a deleted table, or shorten a long log."
    ),
    "scanner": N_(
        "Point the camera at a code, paste a link, or open a file. The app works out what it is, "
        "and asks only if something is in doubt."
    ),
    "share": N_(
        "Nothing changes until you tap. Changes from both sides are kept, "
        "and you are asked only where they disagree."
    ),
    "log": N_(
        "Every roll and change, newest first. Tap a roll to see why it came out so, "
        "or to copy it. The pencil adds a note of your own."
    ),
    "table": N_(
        "Send gets the table to the players, or a player’s card to the GM. "
        "Receive takes whatever someone else is sending."
    ),
    "send": N_(
        "The link holds what you chose as it is now, and no server keeps a copy. "
        "After a change, send a new one."
    ),
    "phones": N_(
        "Players scan this, pick a character, and show their phone to this camera. "
        "On one Wi-Fi network they are then live. From afar, send the link instead."
    ),
    "hand-in": N_(
        "Show this to the GM’s camera, or send the link. It carries your card and your rolls. "
        "A live phone does this by itself."
    ),
    "pair": N_(
        "Be on the GM’s Wi-Fi network or hotspot, and ask them to open Send. "
        "Once you are live, changes travel by themselves."
    ),
    "whose": N_(
        "A player’s phone opens on their card, and rolls only their side of a fight. "
        "You can change this later on the Table tab."
    ),
    "questions": N_(
        "Two devices changed the same thing, or a phone changed what is not its own. "
        "Play can go on, and these wait for you."
    ),
}


class ShowHelp(Command):
    topic: Name

    def run(self, session: Session) -> None:
        session.deed = "choice"
        if self.topic in HELP:
            session.message = Message(_(HELP[self.topic]), lasting=True)
            return
        game = session.game
        text = game.help(session.save.table).get(self.topic) or _(PLAY_HELP[self.topic])
        is_there = type(session.route.screen) is type(game.rules)
        rules: tuple[str, Action, Look] = _("How to play"), game.rules, "plain"
        session.message = Message(text, choices=() if is_there else (rules,), lasting=True)


@cached
def help_button(topic: str) -> Node:
    return icon_button(icon("circle-question-mark"), _("Help"), ShowHelp(topic))
