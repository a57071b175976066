"""One ability for the whole party, with a row for each character."""

from msgspec import field
from msgspec.structs import replace

from ashneon.core.log import in_words
from ashneon.core.model import Name, name_of
from ashneon.core.text import percent, plain, signed
from ashneon.core.words import _
from ashneon.games.neuroshima.model import choices, stats
from ashneon.games.neuroshima.model.card import Card, Percent
from ashneon.games.neuroshima.model.choices import Goal, GroupChoice, SideChoice
from ashneon.games.neuroshima.model.roll_entries import GroupTested, Roll, Tested
from ashneon.games.neuroshima.model.table import Table, cards_in_play, party_abilities
from ashneon.games.neuroshima.moves.rolls import RollGroup
from ashneon.games.neuroshima.rules.ladder import Difficulty, ladder
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.games.neuroshima.screens.widgets import roll_form
from ashneon.games.neuroshima.screens.widgets.cards import no_cards, stat_sections
from ashneon.games.neuroshima.screens.widgets.dice import rolled_dice
from ashneon.games.neuroshima.screens.widgets.lists import on_page, pager, toggled
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import search_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node, fill
from ashneon.kit.tray import tray, verdict

_ROW = (
    '<li><div><strong>{who}</strong> <span class="badge {tone}">{verdict}</span> '
    "<small>{score} · {label}&nbsp;{target}</small></div>{dice}</li>"
)


class Group(GameScreen[Table], tag="group"):
    stat: Name = "vigilance"
    difficulty: Difficulty = Difficulty.NORMAL
    goal: Goal = "two"
    extra: Percent = 0
    combat: bool = False
    no_penalties: bool = field(default=False, name="unburdened")
    absent: tuple[str, ...] = ()
    picking: bool = False
    search: Name = ""
    page: int = 0

    def choice(self) -> GroupChoice:
        side = SideChoice(stat=self.stat, difficulty=self.difficulty, extra=self.extra)
        return GroupChoice(side, self.goal, self.combat, self.no_penalties)

    def draw(self, scene: Scene[Table]) -> Page:
        fresh = replace(self, result=0, picking=False, search="")
        if self.picking:
            anyone = Card("", own_abilities=party_abilities(scene.table))
            tiles = stat_sections(anyone, fresh, everything=True, search=self.search)
            body = [search_field(_("Find an ability"), self, "search"), tiles]
            return Page(_("What to test"), body, tab="dice", back=fresh)
        table, party = scene.table, cards_in_play(scene.table)
        if not party:
            nobody = no_cards(
                icon("users"), _("A group test rolls one ability for every card on the table.")
            )
            return Page(_("Group test"), [roll_form.modes(scene, self), nobody], tab="dice")
        group = self.choice()
        first = choices.in_group(table, group, party[0])
        label: Node = [h.span[stats.label(first.stat)], icon("chevron-down")]
        steps = (
            Option(step.label, replace(fresh, difficulty=step), step == first.check.difficulty)
            for step in ladder(table.rulings.master_steps)
        )
        summary = scene.shown(GroupTested)
        cards = on_page(party, self.page)
        members = [_member(fresh, card, choices.in_group(table, group, card)) for card in cards]
        penalties = any(
            card.wounds or card.penalties or card.conditions for card in party
        ) and switch(
            _("Wounds and penalties"),
            not self.no_penalties,
            replace(fresh, no_penalties=not self.no_penalties),
        )
        blocks = [
            roll_form.modes(scene, self),
            h.div(".ns-subject")[button(label, replace(fresh, picking=True))],
            chips(_("Difficulty"), steps, strip=True),
            pager(len(party), self),
            summary is not None and _results(scene, summary, self),
            section(_("Who rolls"), h.div(".columns")[members]),
            section(
                _("Options"), roll_form.goal_chips(fresh), penalties, roll_form.conditions(fresh)
            ),
        ]
        play = Play(RollGroup(group, self.absent), replace(self, no_penalties=False))
        roll = button(_("Roll for everyone"), play, "primary", key="r")
        return Page(_("Group test"), blocks, actions=roll, tab="dice")


def _member(screen: Group, card: Card, setup: choices.Setup) -> Node:
    facts = [roll_form.subject_label(setup)]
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
        who=in_words(roll.who),
        tone=roll.tone,
        verdict=roll.verdict,
        score=roll.score,
        label=_("Target"),
        target=plain(roll.target),
        dice=rolled_dice(roll.working(), small=True),
    )
