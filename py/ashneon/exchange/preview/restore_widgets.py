"""The preview of a backup."""

from ashneon.core.model import name_of
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.exchange.preview.commands import Accept, Choose
from ashneon.exchange.preview.difference_widgets import differences
from ashneon.exchange.preview.plans import HOW, Plan, Way
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, switch
from ashneon.kit.game import Page
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.session.command import Return
from ashneon.storage.backup import Backup

WAYS: dict[Way, tuple[str, str]] = {
    "merge": (
        N_("Add what is missing"),
        N_("What the backup has and this device lacks is added. Nothing newer is lost."),
    ),
    "exact": (
        N_("Go back to exactly this"),
        N_("These tables and their logs become what they were. Other tables stay as they are."),
    ),
    "copy": (
        N_("Open as a copy"),
        N_("These tables stay as they are, and the backup’s are added beside them."),
    ),
}


def restore(
    backup: Backup, planned: list[Plan], way: Way, choices: dict[str, str], dated: Node
) -> Page:
    options = [
        Option(_(label), Choose(HOW, key), key == way) for key, (label, _hint) in WAYS.items()
    ]
    left_out = _("The file also holds saves that could not be opened. They stay in the file.")
    body = [
        dated,
        any(plan.here for plan in planned)
        and h.div(".stack.ways")[chips(_("How to restore"), options), h.p(".dim")[_(WAYS[way][1])]],
        [_table(plan, way, choices) for plan in planned] or note(_("The backup holds no tables.")),
        bool(backup.unreadable) and note(left_out, warning=True),
    ]
    actions = [button(_("Not now"), Return()), button(_("Restore"), Accept(), "primary")]
    return Page(_("Backup"), body, actions=actions, back=Return())


def _table(plan: Plan, way: Way, choices: dict[str, str]) -> Node:
    save, merge = plan.sent.save, plan.merge
    names = ", ".join(map(name_of, save.table.cards))
    return section(
        save.name,
        h.p(".dim")[dotted(GAMES[save.game].name, names)],
        _deletion(plan, way),
        differences(merge, plan.sent, choices)
        if merge
        else note(_("It will be added as “{name}”.").format(name=plan.name)),
    )


def _deletion(plan: Plan, way: Way) -> Node:
    after = plan.merge.after if plan.merge else plan.sent.save
    if plan.was_deleted and way == "merge":
        return switch(
            _("Bring back {name}").format(name=after.name),
            not after.deleted,
            Choose(after.id, "theirs" if after.deleted else "mine"),
            _("This table was deleted here, and stays deleted unless you bring it back."),
        )
    if plan.was_deleted:
        return note(_("This table was deleted here, and comes back."))
    return after.deleted and note(_("It will be among the deleted tables."))
