"""One ability for the whole party, with a row for each character."""

from msgspec.structs import replace

from ashneon.core.log import in_words
from ashneon.core.model import name_of
from ashneon.core.text import percent, plain, signed
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.widgets import no_cards, stat_sections
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.checks.addresses import Group
from ashneon.games.neuroshima.checks.call_screen import CallForm
from ashneon.games.neuroshima.checks.dice_widgets import rolled_dice
from ashneon.games.neuroshima.checks.entries import GroupTested, Roll, Tested
from ashneon.games.neuroshima.checks.moves import CallForTest, RollGroup
from ashneon.games.neuroshima.lists.paging_widgets import on_page, pager, toggled
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table, cards_in_play, party_abilities
from ashneon.games.neuroshima.rules.ladder import ladder as steps
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, switch
from ashneon.kit.fields import search_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.kit.tray import ladder, rung, tray, verdict
from ashneon.play.secrets.widgets import secret_toggle


@draws(Group)
def draw(screen: Group, scene: Scene[Table]) -> Page:
    fresh = replace(screen, result=0, picking=False, search="")
    if screen.picking:
        anyone = Card("", own_abilities=party_abilities(scene.table))
        tiles = stat_sections(anyone, fresh, everything=True, search=screen.search)
        body = [search_field(_("Find an ability"), screen, "search"), tiles]
        return Page(_("What to test"), body, tab="dice", back=fresh)
    table, party = scene.table, cards_in_play(scene.table)
    if not party:
        nobody = no_cards(
            icon("users"), _("A group test rolls one ability for every card on the table.")
        )
        return Page(_("Group test"), [form_widgets.modes(scene, screen), nobody], tab="dice")
    group = screen.choice()
    summary = scene.shown(GroupTested)
    cards = on_page(party, screen.page)
    setups = {card.id: choices.in_group(table, group, card) for card in party}
    first = setups[cards[0].id]
    label: Node = [h.span[stats.label(first.stat)], icon("chevron-down")]
    members = [_member(fresh, card, setups[card.id]) for card in cards]
    checks = [each.check for key, each in setups.items() if key not in screen.absent]
    rungs = (
        rung(
            step.label,
            sum(float(chance(each._replace(difficulty=step))) for each in checks)
            / (len(checks) or 1),
            replace(fresh, difficulty=step),
            step == first.check.difficulty,
            _("on average"),
        )
        for step in steps(table.rulings.master_steps)
    )
    is_weighed = any(factor.percent > 0 for each in setups.values() for factor in each.counted)
    penalties = (is_weighed or screen.no_penalties) and switch(
        _("Wounds and penalties"),
        not screen.no_penalties,
        replace(fresh, no_penalties=not screen.no_penalties),
    )
    blocks = [
        form_widgets.modes(scene, screen),
        h.div(".ns-subject")[button(label, replace(fresh, picking=True))],
        pager(len(party), screen),
        summary is not None and _results(scene, summary, screen),
        ladder(_("Difficulty"), rungs),
        section(_("Who rolls"), h.div(".columns")[members]),
        section(
            _("Options"), form_widgets.goal_chips(fresh), penalties, form_widgets.conditions(fresh)
        ),
    ]
    play = Play(RollGroup(group, screen.absent), replace(screen, no_penalties=False))
    roll = button(_("Roll for everyone"), play, "primary", key="r")
    asked = tuple(card.id for card in party if card.id not in screen.absent)
    ask = button(_("Ask them"), Play(CallForTest(group, asked), CallForm()))
    return Page(
        _("Group test"),
        blocks,
        actions=[secret_toggle(scene, screen), bool(scene.live_cards) and ask, roll],
        tab="dice",
        secret=screen.secret,
    )


def _member(screen: Group, card: Card, setup: choices.Setup) -> Node:
    facts = [form_widgets.subject_label(setup)]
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
    verdict = h.span(class_=f"badge {roll.tone}")[roll.verdict]
    score = h.small[roll.score, " · ", _("Target"), "\N{NO-BREAK SPACE}", plain(roll.target)]
    words = h.div[h.strong[in_words(roll.who)], " ", verdict, " ", score]
    return h.li[words, rolled_dice(roll.working(), small=True)]
