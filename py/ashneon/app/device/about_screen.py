from ashneon.app.backups.backups_screen import offline_line
from ashneon.app.device.commands import UseShortcuts
from ashneon.app.device.shipped import WORKS
from ashneon.core.words import _
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, switch
from ashneon.kit.game import Page
from ashneon.kit.layout import facts, note, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import About
from ashneon.session.command import Ask, Return
from ashneon.session.session import Session
from ashneon.session.wire import Effect


def about(session: Session, _screen: About) -> Page:
    device, shortcuts = session.device, session.settings.shortcuts
    body = [
        h.p[
            _(
                "Ash & Neon is an unofficial aid. It holds names and numbers, and no rulebook’s "
                "text. There is no account and no server: your tables stay on this device."
            )
        ],
        facts([(_("Version"), device.version), (_("Offline use"), offline_line(session))]),
        h.div(".cluster")[
            device.can_install
            and button([icon("smartphone"), _("Install")], Ask(Effect("install"))),
            device.offline == "update" and button(_("Update"), Ask(Effect("update"))),
            button([icon("wrench"), _("Repair")], Ask(Effect("repair"))),
        ],
        note(_("Repair downloads the app again. Your tables are not touched.")),
        section(
            _("Keyboard"),
            facts(
                [
                    (_("Roll the dice, or initiative"), h.kbd["R"]),
                    (_("Attack, or apply the result"), h.kbd["A"]),
                    (_("Defend, on a player’s phone"), h.kbd["D"]),
                    (_("Choose a target, or take a called result"), [h.kbd["0"], "–", h.kbd["9"]]),
                    (_("Melee, and other actions"), [h.kbd["M"], " ", h.kbd["O"]]),
                    (_("Next weapon"), h.kbd["W"]),
                    (_("More or less damage"), [h.kbd["+"], " ", h.kbd["−"]]),
                    (_("Discard the attack"), h.kbd["X"]),
                    (_("First aid"), h.kbd["F"]),
                    (_("Status"), h.kbd["C"]),
                    (_("Next turn"), h.kbd["N"]),
                    (_("End the fight"), h.kbd["E"]),
                    (_("Back"), h.kbd["Esc"]),
                    (_("Undo"), [h.kbd["U"], " ", h.kbd["Ctrl+Z"]]),
                    (_("Redo"), h.kbd["Ctrl+Shift+Z"]),
                ]
            ),
            switch(_("One-letter shortcuts"), shortcuts, UseShortcuts(not shortcuts)),
        ),
        section(
            _("The games"),
            [h.p[_(listing.credit)] for listing in GAMES.values()],
            note(_("The Polish translation was made by a language model.")),
        ),
        section(
            _("Licences"),
            _works(),
            h.a(class_="button", href="licences.txt", target="_blank")[_("Read the licences")],
        ),
    ]
    return Page(_("About"), body, back=Return())


def _works() -> Node:
    by_licence: dict[str, list[str]] = {}
    for name, licence, modified in WORKS:
        words = _("{name} (modified)").format(name=name) if modified else name
        by_licence.setdefault(licence.upper(), []).append(words)
    return [
        h.p[h.strong[licence], " ", h.small(".dim")[", ".join(names)]]
        for licence, names in sorted(by_licence.items())
    ]
