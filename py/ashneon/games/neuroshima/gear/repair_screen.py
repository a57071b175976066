"""The Gunsmithing test that mends a damaged or broken gun."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.checks.dice_widgets import rolled_tray
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.gear.addresses import GearDetail, Repair
from ashneon.games.neuroshima.gear.use_moves import RollRepair
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.play.cards.widgets import card_strip


@draws(Repair)
def draw(asked: Repair, scene: Scene[Table]) -> Page:
    table, owner = scene.table, find(scene.table.cards, asked.owner)
    gun, tested = find(owner.equipment, asked.gear), scene.shown(Tested)
    back = GearDetail(card=owner.id, gear=gun.id)
    tray = tested is not None and rolled_tray(tested.roll, asked.result)
    if not (isinstance(gun, Ranged) and gun.jammed and JAMS[gun.jammed].repair):
        fine = note(_("“{name}” needs no repair.").format(name=gun.name))
        done = button(_("Done"), back, "primary")
        return Page(_("Repair"), [tray, fine], name_of(owner), done, "cards", back)

    def odds(card: str) -> float:
        return float(chance(choices.repair(table, choices.SideChoice(card), gun).check))

    screen = replace(
        asked, card=asked.card or max((each.id for each in (*table.party, owner)), key=odds)
    )
    setup, jam = choices.repair(table, screen.choice(), gun), JAMS[gun.jammed]
    hours = ngettext("a try takes {count} hour", "a try takes {count} hours", jam.hours)
    body = [
        card_strip(
            table.cards, screen.card, lambda card: form_widgets.with_choice(screen, card=card)
        ),
        h.p(".lead")[f"{gun.name} · {_(jam.name)} · {hours.format(count=jam.hours)}"],
        tray or form_widgets.fixed_test(screen, setup),
    ]
    actions = form_widgets.roll_bar(
        screen,
        lambda side: Play(RollRepair(side.choice(), owner.id, gun.id), replace(side, faces=())),
        check=setup.check,
    )
    return Page(
        form_widgets.subject_label(setup), body, form_widgets.context(setup), actions, "cards", back
    )
