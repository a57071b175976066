"""The Gunsmithing test that mends a damaged or broken gun."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import choices
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.roll_entries import Tested
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.handling import RollRepair
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.games.neuroshima.screens.widgets import roll_form
from ashneon.games.neuroshima.screens.widgets.dice import rolled_tray
from ashneon.games.neuroshima.screens.widgets.side import Side
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note
from ashneon.kit.roster import card_strip


class Repair(Side, GameScreen[Table], tag="repair"):
    """`card` is the gunsmith; without one, whoever has the best chance."""

    owner: str = ""
    thing: str = ""

    def draw(self, scene: Scene[Table]) -> Page:
        table, owner = scene.table, find(scene.table.cards, self.owner)
        gun, tested = find(owner.equipment, self.thing), scene.shown(Tested)
        back = screens.ThingScreen(card=owner.id, thing=gun.id)
        tray = tested is not None and rolled_tray(tested.roll, self.result)
        if not (isinstance(gun, Ranged) and gun.jammed and JAMS[gun.jammed].repair):
            fine = note(_("“{name}” needs no repair.").format(name=gun.name))
            done = button(_("Done"), back, "primary")
            return Page(_("Repair"), [tray, fine], name_of(owner), done, "cards", back)

        def odds(card: str) -> float:
            return float(chance(choices.repair(table, choices.SideChoice(card), gun).check))

        screen = replace(self, card=self.card or max((each.id for each in table.cards), key=odds))
        setup, jam = choices.repair(table, screen.choice(), gun), JAMS[gun.jammed]
        hours = ngettext("a try takes {count} hour", "a try takes {count} hours", jam.hours)
        body = [
            card_strip(
                table.cards, screen.card, lambda card: roll_form.with_choice(screen, card=card)
            ),
            h.p(".lead")[f"{gun.name} · {_(jam.name)} · {hours.format(count=jam.hours)}"],
            tray or roll_form.fixed_test(screen, setup),
        ]
        actions = roll_form.roll_bar(
            screen,
            lambda side: Play(RollRepair(side.choice(), owner.id, gun.id), replace(side, faces=())),
        )
        return Page(
            roll_form.subject_label(setup), body, roll_form.context(setup), actions, "cards", back
        )
