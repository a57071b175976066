"""How the dice in the log compare with their odds."""

from collections.abc import Callable

from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.playtest import Mean, playtest
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.screens.widgets.dice import figures_table
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import empty, note
from ashneon.kit.markup import Node


class PlaytestFigures(GameScreen[Table], tag="figures"):
    def draw(self, scene: Scene[Table]) -> Page:
        found = playtest(scene.log())
        body: Node
        if found.rolls or found.attacks or found.fights:
            counts = {
                _("Pools rolled"): found.rolls,
                _("Attacks"): found.attacks,
                _("Fights"): found.fights,
            }
            rows = [
                _compared(_("Botch rate"), found.botches, percent),
                _compared(_("Mean successes"), found.successes, _two_places),
                _compared(_("Damage per attack"), found.damage, _two_places),
                _compared(_("Damage applied per attack"), found.applied, _two_places),
                _compared(_("Rounds per fight"), found.rounds, decimal),
            ]
            body = [
                h.dl(".counts")[[h.div[h.dt[name], h.dd[count]] for name, count in counts.items()]],
                figures_table([_("Figure"), _("In play"), _("Predicted")], rows),
                note(
                    _(
                        "Each roll in the log is set against the odds of its own pool, under "
                        "the rulings of its time. Undone rolls are left out, and a result typed "
                        "into an attack is taken as given."
                    )
                ),
            ]
        else:
            body = empty(
                icon("chart-column"),
                _("Nothing to count yet"),
                _("Play a while, then come back to see how the dice compare with the odds."),
                button(_("Roll some dice"), screens.Tray(card=scene.card)),
            )
        return Page(title=_("Playtest figures"), tab="table", body=body)


def _compared(label: str, mean: Mean, show: Callable[[float], str]) -> list[str]:
    return [label, *("—" if value is None else show(value) for value in mean)]


def _two_places(value: float) -> str:
    return decimal(value, 2)
