"""One ability for the whole party, with a row for each character."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import percent, signed
from ashneon.core.words import _
from ashneon.games.neuroshima import setups, sheet
from ashneon.games.neuroshima.entries import GroupTested, Roll, Tested, plain
from ashneon.games.neuroshima.moves.rolls import RollGroup
from ashneon.games.neuroshima.rules.ladder import ladder
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.games.neuroshima.screens import Group
from ashneon.games.neuroshima.table import Card, Table
from ashneon.games.neuroshima.views import choices
from ashneon.games.neuroshima.views.dice import fallen
from ashneon.games.neuroshima.views.parts import no_cards, on_page, pager, stat_sections, toggled
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import search_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node, fill
from ashneon.kit.tray import tray, verdict

_ROW = (
    '<li><div><strong>{who}</strong> <span class="badge {tone}">{verdict}</span> '
    "<small>{score} · {label}&nbsp;{target}</small></div>{dice}</li>"
)


def group_page(scene: Scene[Table], screen: Group) -> Page:
    fresh = replace(screen, result=0, picking=False, search="")
    if screen.picking:
        anyone = Card("", own_abilities=sheet.own_abilities(scene.table))
        stats = stat_sections(anyone, fresh, everything=True, search=screen.search)
        body = [search_field(_("Find an ability"), screen, "search"), stats]
        return Page(_("What to test"), body, tab="dice", back=fresh)
    table, party = scene.table, sheet.party(scene.table)
    if not party:
        nobody = no_cards(
            icon("users"), _("A group test rolls one ability for every card on the table.")
        )
        return Page(_("Group test"), [choices.modes(scene, screen), nobody], tab="dice")
    first = setups.in_group(table, screen, party[0])
    label: Node = [h.span[sheet.label(first.stat)], icon("chevron-down")]
    steps = (
        Option(step.label, replace(fresh, difficulty=step), step == first.check.difficulty)
        for step in ladder(table.rulings.master_steps)
    )
    summary = scene.shown(GroupTested)
    cards = on_page(party, screen.page)
    members = [_member(fresh, card, setups.in_group(table, screen, card)) for card in cards]
    burdens = any(card.wounds or card.penalties for card in party) and switch(
        _("Wounds and penalties"),
        not screen.unburdened,
        replace(fresh, unburdened=not screen.unburdened),
    )
    blocks = [
        choices.modes(scene, screen),
        h.div(".ns-subject")[button(label, replace(fresh, picking=True))],
        chips(_("Difficulty"), steps, strip=True),
        pager(len(party), screen),
        summary is not None and _results(scene, summary, screen),
        section(_("Who rolls"), h.div(".columns")[members]),
        section(_("Options"), choices.goal_chips(fresh), burdens, choices.conditions(fresh)),
    ]
    roll = button(_("Roll for everyone"), RollGroup(screen), "primary", key="r")
    return Page(_("Group test"), blocks, actions=roll, tab="dice")


def _member(screen: Group, card: Card, setup: setups.Setup) -> Node:
    facts = [choices.subject_label(setup)]
    if setup.check.penalty:
        facts.append(_("penalties {percent}%").format(percent=signed(setup.check.penalty)))
    facts.append(_("{chance} to pass").format(chance=percent(chance(setup.check))))
    toggle = replace(screen, absent=toggled(screen.absent, card.id))
    return switch(name_of(card), card.id not in screen.absent, toggle, " · ".join(facts))


def _results(scene: Scene[Table], summary: GroupTested, screen: Group) -> Node:
    rolls = on_page([each.roll for each in scene.result if isinstance(each, Tested)], screen.page)
    heading = verdict(summary.wording().verdict, "good" if summary.passed else "bad")
    return tray(_("Dice tray"), screen.result, heading, h.ul(".ns-group")[map(_row, rolls)])


def _row(roll: Roll) -> Node:
    return fill(
        _ROW,
        who=roll.who,
        tone=roll.tone,
        verdict=roll.verdict,
        score=roll.score,
        label=_("Target"),
        target=plain(roll.target),
        dice=fallen(roll.working(), small=True),
    )
