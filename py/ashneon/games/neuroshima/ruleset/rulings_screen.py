"""The table's rulings, and the presets that a table starts from."""

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import RULINGS
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.games.neuroshima.ruleset.addresses import RulingsScreen
from ashneon.games.neuroshima.ruleset.moves import SetRulings
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips, switch
from ashneon.kit.game import Page, Preset, Scene, draws
from ashneon.kit.layout import note


@draws(RulingsScreen)
def draw(screen: RulingsScreen, scene: Scene[Table]) -> Page:
    rulings = scene.table.rulings
    options = (
        Option(preset.label, SetRulings(preset.table.rulings), _same(preset.table.rulings, rulings))
        for preset in presets()
    )
    switches = [
        switch(_(label), on, SetRulings(replace(rulings, **{ruling: not on})))
        for ruling, label in RULINGS.items()
        for on in [getattr(rulings, ruling)]
    ]
    body = [
        h.div(".ns-segments")[chips(_("Presets"), options)],
        h.div(".stack")[switches],
        note(_("Odds and prices follow the rulings at once. Past rolls and purchases stand.")),
    ]
    return Page(_("Rulings"), body, tab="table")


def _same(preset: Rulings, rulings: Rulings) -> bool:
    """Which tabs show is no rule of play."""
    return preset == replace(rulings, fights=preset.fights)


def presets() -> list[Preset[Table]]:
    rulebook = Rulings(
        untrained_penalty=True, opposed_by_points=True, specialist_discount=True, fights=True
    )
    hint = _("Ability 0 is a step harder, opposed tests compare points, and specialists pay less.")
    return [
        Preset(
            _("Quick rules"),
            _("The simplest game. Fights and rulings are on the Table tab."),
            Table(rulings=Rulings(simple_fights=True)),
        ),
        Preset(_("Rulebook 1.5"), hint, Table(rulings=rulebook)),
    ]
