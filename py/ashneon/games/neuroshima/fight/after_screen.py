"""After a fight: treatment, the gear of the fallen, and the gambles that were found."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character.widgets import wounds_label
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import SCREENS, AfterFight
from ashneon.games.neuroshima.fight.widgets import CONDITIONS, weapon_words
from ashneon.games.neuroshima.gear import widgets
from ashneon.games.neuroshima.gear.descriptions import counted
from ashneon.games.neuroshima.health.addresses import Treatment, Wounds
from ashneon.games.neuroshima.health.wounds import total_penalty
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.enemies import nature_of
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.rules.wounds import FULLY_TREATED
from ashneon.games.neuroshima.stash.moves import PassGambles, SplitGambles, TakeLoot
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, row
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.fight.after_screen import Loot, after_page


@draws(AfterFight)
def draw(screen: AfterFight, scene: Scene[Table]) -> Page:
    table, counted_out = scene.table, replace(screen, gambles=0, result=0)
    patients = sorted(
        (each for each in table.party if each.wounds), key=total_penalty, reverse=True
    )
    split, stash = SplitGambles(screen.gambles, found=True), PassGambles(screen.gambles)
    gambles = section(
        _("Gambles found"),
        stepper(_("Gambles"), screen, "gambles", GAMBLES, step=10),
        h.div(".halves")[
            button(_("Split evenly"), Play(split, counted_out, toast=True)),
            button(_("To the stash"), Play(stash, counted_out, toast=True)),
        ],
    )
    return after_page(
        screen, scene, SCREENS, list(map(_patient, patients)), partial(_carried, table), gambles
    )


def _patient(card: Card) -> Node:
    """It leads to the treatment of the worst wound that can still take any."""
    treatable = [each for each in card.wounds if each.treated < FULLY_TREATED]
    worst = max(treatable, key=lambda wound: wound.penalty, default=None)
    to = Treatment(stat="", patient=card.id, wound=worst.id) if worst else Wounds(card=card.id)
    state = dotted(_(CONDITIONS[fighters.condition(card)]), wounds_label(card))
    return row(icon("heart-pulse"), name_of(card), state, to)


def _carried(table: Table, fallen: Card) -> Iterator[Loot]:
    def takers(gear: str) -> list[tuple[str, Action]]:
        places = {card.id: name_of(card) for card in cards_in_play(table)} | {"": _("To the stash")}
        return [(name, TakeLoot(fallen.id, gear, key)) for key, name in places.items()]

    # A beast's or a machine's weapons are part of it.
    for gear in fallen.equipment if nature_of(fallen).kind == "person" else ():
        if gear.count:
            name = (
                weapon_words(gear) if isinstance(gear, Ranged) else counted(gear.name, gear.count)
            )
            hint = dotted(name_of(fallen), widgets.in_brief(gear))
            yield Loot(f"{fallen.id}.{gear.id}", name, hint, partial(takers, gear.id))
