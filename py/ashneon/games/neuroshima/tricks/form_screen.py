"""The form to type a trick in."""

from msgspec.structs import replace

from ashneon.core.model import LINE_LENGTH, find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import full_words
from ashneon.games.neuroshima.effects.addresses import with_draft
from ashneon.games.neuroshima.effects.form_widgets import effects_form
from ashneon.games.neuroshima.lists.addresses import Lists
from ashneon.games.neuroshima.lists.moves import ListTrick
from ashneon.games.neuroshima.model.card import MAX_REQUIREMENTS, Card, Trick
from ashneon.games.neuroshima.model.table import Table, party_abilities
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.tricks.addresses import TrickForm
from ashneon.games.neuroshima.tricks.moves import SaveTrick
from ashneon.games.neuroshima.tricks.requirements import requirement_label
from ashneon.games.neuroshima.tricks.widgets import stat_choices, tricks_screen
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.fields import select, stepper, text_area, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


@draws(TrickForm)
def draw(screen: TrickForm, scene: Scene[Table]) -> Page:
    anyone = Card("", own_abilities=party_abilities(scene.table))
    card = find(scene.table.cards, screen.card) if screen.card else anyone
    example = _("For what numbers cannot say")
    body = [
        text_field(_("Trick’s name"), screen, "name"),
        text_area(_("Description"), screen, "effect"),
        section(
            _("Effects"),
            effects_form(
                screen,
                screen.next,
                screen.effects,
                lambda new: replace(screen, effects=new),
                card.own_abilities,
            ),
        ),
        section(_("Requirements"), _requirements(screen), _next_requirement(card, screen)),
        text_field(
            _("Condition in words"), screen, "condition", limit=LINE_LENGTH, example=example
        ),
    ]
    # A requirement that was chosen but not yet added is still meant.
    whole = _with_requirement(screen) if screen.stat else screen
    effects = with_draft(screen.effects, screen.next)
    trick = Trick(screen.name, screen.effect, whole.requires, screen.condition, effects=effects)
    if not screen.card:
        lists = Lists(kind="tricks")
        save = button(
            _("Save the trick"), Play(ListTrick(trick, screen.was), lists, toast=True), "primary"
        )
        return Page(_("Trick"), body, _("The table’s lists"), save, "table", lists)
    back = tricks_screen(card.id, screen.purpose)
    move = SaveTrick(card.id, trick, screen.was, screen.purpose)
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
        return note(full_words(MAX_REQUIREMENTS))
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
