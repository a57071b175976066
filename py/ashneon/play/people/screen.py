"""People met on the way."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ashneon.core.model import Name, Named, name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon, icon_button, labelled_button
from ashneon.kit.fields import text_field
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.fight.contract import Fighting, known_templates
from ashneon.play.people.moves import MeetSomeone, Promote


class PeopleScreen(GameScreen[Fighting], tag=False):
    name: Name = ""

    def against(self, scene: Scene[Fighting], card: str) -> Screen:
        """The opposed test between the character last looked at and that card."""
        raise NotImplementedError

    def editor(self, card: str) -> Screen:
        raise NotImplementedError

    def removal(self, card: str) -> Action:
        raise NotImplementedError

    def tab(self) -> Tab:
        return Tab("people", _("People met"), icon("user-round-search"), self, for_gm=True)

    def draw(self, scene: Scene[Fighting]) -> Page:
        table, blank = scene.table, replace(self, name="", result=0)
        templates = [
            button([icon("plus"), name], Play(MeetSomeone(name, self.name), blank, toast=True))
            for name in known_templates(table)
        ]
        cards: Sequence[Any] = table.cards
        met = [self._row(scene, card) for card in reversed(cards) if card.passer_by]
        body = [
            text_field(_("Name"), self, "name", example=_("The ferryman")),
            h.small(".dim")[_("Tap whoever they are most like, to add them with those numbers.")],
            h.div(".cluster.templates", role="group", aria_label=_("Templates"))[templates],
            bool(met) and section(_("Passers-by"), h.ul(".answers")[met]),
        ]
        return Page(_("People met"), body, tab="table")

    def _row(self, scene: Scene[Fighting], card: Named) -> Node:
        name = name_of(card)
        promote = Play(Promote(card.id), self.editor(card.id))
        remove = Play(self.removal(card.id), toast=True)
        return h.li(id=f"met-{card.id}")[
            h.span[h.strong[name]],
            icon_button(icon("x"), _("Remove {name}").format(name=name), remove),
            h.div(".halves.whole-row")[
                labelled_button(
                    _("Opposed test"), f"{_('Opposed test')}: {name}", self.against(scene, card.id)
                ),
                labelled_button(_("A whole card"), f"{_('A whole card')}: {name}", promote),
            ],
        ]
