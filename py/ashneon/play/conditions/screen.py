"""The form that gives a condition. A game subclasses it, with its own `Scale`."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, NAME_LENGTH, Id, Name, at_most, find, name_of
from ashneon.core.moves import Move
from ashneon.core.span import Span
from ashneon.core.words import _, pgettext
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import Choice, form, select, stepper, text_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.conditions.model import ROUNDS, Bearer, Change, Lasts, Rounds, Unit
from ashneon.play.conditions.moves import GiveCondition
from ashneon.play.conditions.widgets import condition_list
from ashneon.play.fight.contract import Fighting
from ashneon.play.fight.model import CardOrNone

MAX_SUGGESTIONS = 9


class Scale(NamedTuple):
    """How conditions bear on a game's rolls. Its texts are marked with `N_`."""

    unit: Unit
    label: str
    span: Span
    step: int
    usual: tuple[tuple[str, int], ...]
    """Names to offer, each with its change."""


class ConditionScreen(GameScreen[Fighting], tag=False):
    SCALE: ClassVar[Scale]

    card: CardOrNone = ""
    name: Name = ""
    change: Change = 0
    lasts: Lasts | None = None
    """Left alone, rounds in a fight and until removed outside one."""
    rounds: Rounds = 1
    others: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    """Who get it too."""

    def way_back(self, table: Fighting) -> Screen:
        raise NotImplementedError

    def move(self, lasts: Lasts) -> Move[Any]:
        return GiveCondition(
            self.card, self.name, self.change, self.SCALE.unit, lasts, self.rounds, self.others
        )

    def borne(self, table: Fighting) -> Node:
        return condition_list(find(table.everyone, self.card), self.SCALE.unit, table.fight)

    def more(self, table: Fighting) -> Node:
        """What else the game's conditions can do."""
        return None

    def durations(self, lasts: Lasts) -> list[Option]:
        names: dict[Lasts, str] = {
            "rounds": _("Some rounds"),
            "fight": _("The whole fight"),
            "removed": _("Until removed"),
        }
        return [Option(text, replace(self, lasts=k), k == lasts) for k, text in names.items()]

    def duration(self, table: Fighting, lasts: Lasts) -> Node:
        counted = _("From this fighter’s next turn") if table.fight else _("Of the next fight")
        return [
            h.div(".durations")[chips(_("Duration"), self.durations(lasts))],
            lasts == "rounds" and stepper(_("Rounds"), self, "rounds", ROUNDS, hint=counted),
        ]

    def draw(self, scene: Scene[Fighting]) -> Page:
        table, scale = scene.table, self.SCALE
        card, back = find(table.everyone, self.card), self.way_back(table)
        lasts = self.lasts or ("rounds" if table.fight else "removed")
        give = Play(self.move(lasts), back, toast=True)
        people = [Choice(each.id, name_of(each)) for each in table.everyone]
        others = [each for each in table.everyone if each.id in self.others]
        borne = not others and self.borne(table)
        return Page(
            title=_("Status"),
            context=", ".join(map(name_of, (card, *others))),
            tab="fight" if table.fight else "cards",
            back=back,
            awake=table.fight is not None,
            body=[
                self._suggestions(table.everyone),
                form(
                    give,
                    h.div(".columns")[
                        text_field(pgettext("of a thing", "Name"), self, "name"),
                        not others and select(_("Who"), self, "card", people),
                    ],
                    stepper(_(scale.label), self, "change", scale.span, step=scale.step),
                    self.duration(table, lasts),
                ),
                self.more(table),
                borne and section(_("Statuses"), borne),
                note(_("The change goes into every roll that this card makes.")),
            ],
            actions=button(_("Give the status"), give, "primary", key="a"),
        )

    def _suggestions(self, everyone: Sequence[Bearer]) -> Node:
        """The usual ones, then those that someone at the table has."""
        known = {_(name): change for name, change in self.SCALE.usual}
        known |= {each.name: each.change for card in everyone for each in card.conditions}
        options = [
            Option(name, replace(self, name=name, change=change), name == self.name, str(number))
            for number, (name, change) in enumerate(list(known.items())[:MAX_SUGGESTIONS], 1)
        ]
        return chips(_("Usual statuses"), options, strip=True)


def condition_offer(card: Bearer, screen: ConditionScreen[Fighting], effect: str) -> Node:
    """For an effect that a roll has brought up, until the card has it."""
    name = effect if len(effect) <= NAME_LENGTH else f"{effect[: NAME_LENGTH - 1]}…"
    if any(each.name == name for each in card.conditions):
        return None
    label = _("Give {name} a status").format(name=name_of(card))
    return button([icon("tag"), label], replace(screen, card=card.id, name=name), key="c")
