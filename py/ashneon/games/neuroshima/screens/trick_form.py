"""The form to type a trick in."""

from msgspec import field
from msgspec.structs import replace

from ashneon.core.model import LINE_LENGTH, Line, Name, Text, find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.card import MAX_REQUIREMENTS, Card, Level, Requirements, Trick
from ashneon.games.neuroshima.model.table import Table, party_abilities
from ashneon.games.neuroshima.model.tricks import requirement_label
from ashneon.games.neuroshima.moves.lists import ListTrick
from ashneon.games.neuroshima.moves.tricks import Purpose, SaveTrick
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.screens.widgets.tricks import stat_choices, tricks_screen
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.fields import select, stepper, text_area, text_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


class TrickForm(GameScreen[Table], tag="trick"):
    """`was` is the id of the trick being changed; `stat` and `level` are the next requirement.

    Without a `card` it is for the table's list alone.
    """

    card: str = ""
    purpose: Purpose = field(default="edit", name="errand")
    was: Name = ""
    name: Name = ""
    effect: Text = ""
    condition: Line = ""
    requires: Requirements = ()
    stat: Name = ""
    level: Level = 3

    def draw(self, scene: Scene[Table]) -> Page:
        anyone = Card("", own_abilities=party_abilities(scene.table))
        card = find(scene.table.cards, self.card) if self.card else anyone
        example = _("For what numbers cannot say")
        body = [
            text_field(_("Trick’s name"), self, "name"),
            text_area(_("Effect"), self, "effect"),
            section(_("Requirements"), _requirements(self), _next_requirement(card, self)),
            text_field(
                _("Condition in words"), self, "condition", limit=LINE_LENGTH, example=example
            ),
        ]
        # A requirement that was chosen but not yet added is still meant.
        whole = _with_requirement(self) if self.stat else self
        trick = Trick(self.name, self.effect, whole.requires, self.condition)
        if not self.card:
            lists = screens.Lists(kind="tricks")
            save = button(
                _("Save the trick"), Play(ListTrick(trick, self.was), lists, toast=True), "primary"
            )
            return Page(_("Trick"), body, _("The table’s lists"), save, "table", lists)
        back = tricks_screen(card.id, self.purpose)
        move = SaveTrick(card.id, trick, self.was, self.purpose)
        save = button(_("Save the trick"), Play(move, back), "primary")
        return Page(_("Trick"), body, name_of(card), save, tab="cards", back=back)


def _with_requirement(screen: TrickForm) -> TrickForm:
    requires = (*screen.requires, {screen.stat: screen.level})[:MAX_REQUIREMENTS]
    return replace(screen, requires=requires, stat="")


def _requirements(screen: TrickForm) -> Node:
    rows = []
    for place, alternatives in enumerate(screen.requires):
        label = requirement_label(alternatives)
        rest = replace(screen, requires=screen.requires[:place] + screen.requires[place + 1 :])
        remove = icon_button(icon("x"), _("Remove {name}").format(name=label), rest)
        rows.append(h.li[h.span[label], remove])
    return rows and h.ul(".ns-lines")[rows]


def _next_requirement(card: Card, screen: TrickForm) -> Node:
    if len(screen.requires) >= MAX_REQUIREMENTS:
        return note(
            _("This list is full: it holds at most {limit}.").format(limit=MAX_REQUIREMENTS)
        )
    pick = select(_("Attribute or ability"), screen, "stat", stat_choices(card, lambda _stat: True))
    if not screen.stat:
        return pick
    adders = [button(_("Add the requirement"), _with_requirement(screen))]
    if screen.requires and len(screen.requires[-1]) < MAX_REQUIREMENTS:
        *earlier, last = screen.requires
        either = replace(screen, requires=(*earlier, last | {screen.stat: screen.level}), stat="")
        adders.append(button(_("Add as “or” to the last"), either))
    least = stepper(_("At least"), screen, "level", ATTRIBUTE_LEVELS)
    return [pick, least, h.div(".cluster")[adders]]
