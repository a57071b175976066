"""One enemy: its wounds, its rolls and its stat block."""

from functools import partial

from ashneon.core.log import worded
from ashneon.core.model import lookup, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.checks.addresses import Tray
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import EnemyScreen, FightScreen, RealDiceScreen
from ashneon.games.neuroshima.fight.enemies.moves import (
    EditEnemy,
    MakeAlly,
    RemoveEnemyWound,
    RollAggression,
)
from ashneon.games.neuroshima.fight.enemies.stat_blocks import block_of
from ashneon.games.neuroshima.fight.enemies.widgets import block_form, block_words
from ashneon.games.neuroshima.fight.entries import Provoked
from ashneon.games.neuroshima.fight.widgets import CONDITIONS, health_words, weapon_words
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import PENALTIES, Wound
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.gear import MAGAZINES
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, fold, icon, icon_button, tile
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip
from ashneon.play.enemies.moves import DeleteEnemies, SaveTemplate


@draws(EnemyScreen)
def draw(screen: EnemyScreen, scene: Scene[Table]) -> Page:
    table = scene.table
    enemy = lookup(table.enemies, screen.enemy) or next(iter(table.enemies), None)
    if enemy is None:
        return FightScreen().draw(scene)
    block, back = block_of(enemy), FightScreen()
    edit, opened = EditEnemy(enemy.id, block), screen.unfolded
    toggle = EnemyScreen(enemy=enemy.id, unfolded=not opened)
    state = (_(CONDITIONS[fighters.condition(enemy)]), health_words(enemy))
    ally = Play(MakeAlly(enemy.id), CardScreen(card=enemy.id), toast=True)
    body = [
        card_strip(
            table.enemies, enemy.id, lambda other: EnemyScreen(enemy=other, unfolded=opened)
        ),
        section(
            dotted(*state),
            note(" · ".join(map(weapon_words, queries.weapons(enemy.equipment))) or _("Fists")),
            bool(enemy.wounds) and h.ul(".ns-lines")[[_wound(enemy, w) for w in enemy.wounds]],
        ),
        section(_("Tests"), h.div(".tiles")[_tests(enemy)], _aggression(scene, enemy)),
        text_field(_("Name"), edit, "block.name"),
        bool(block.gun and block.gun.capacity)
        and stepper(_("Rounds loaded"), edit, "block.gun.loaded", MAGAZINES, amount=True),
        fold(_("Change the stat block"), block_words(block), opened, toggle),
        opened and block_form(block, partial(EditEnemy, enemy.id)),
        h.div(".cluster")[
            button(_("Save as a template"), Play(SaveTemplate(block), toast=True)),
            button(_("No longer an enemy") if enemy.gm else _("Make it a player’s card"), ally),
            button(_("Delete the enemy"), Play(DeleteEnemies(enemy.id), back, True), "danger"),
        ],
    ]
    return Page(name_of(enemy), body, tab="fight", back=back)


def _wound(enemy: Enemy, wound: Wound) -> Node:
    label = wound_label(wound.grade, wound.place, wound.bruise)
    remove = Play(RemoveEnemyWound(enemy.id, wound.id), toast=True)
    return h.li[
        h.b(".ns-percent")[f"{wound.penalty}%"],
        h.span[label],
        icon_button(icon("x"), _("Remove {name}").format(name=label), remove),
    ]


def _tests(enemy: Enemy) -> Node:
    """Each opens the dice tray on the enemy's numbers."""
    person = enemy.nature.kind == "person"
    known: dict[Attribute, str] = {"perception": "vigilance", "character": "morale"}

    def test(attribute: Attribute) -> Node:
        level = stats.level(enemy, known.get(attribute, "")) if person else enemy.nature.experience
        to = Tray(
            attribute=stats.level(enemy, attribute),
            ability=level,
            bare=not level,
            extra=PENALTIES.clamp(fighters.penalty(enemy, attribute)),
        )
        name = known.get(attribute, attribute) if person and level else attribute
        label = stats.label("condition" if attribute == "build" and not person else name)
        return tile(label, f"{to.attribute}" + (f" / {level}" if level else ""), to)

    return [test(attribute) for attribute in ATTRIBUTES if person or attribute != "character"]


def _aggression(scene: Scene[Table], enemy: Enemy) -> Node:
    roll, rolled = RollAggression(enemy.id), scene.shown(Provoked)
    return enemy.nature.kind != "person" and [
        h.div(".cluster")[
            button(_("My dice"), RealDiceScreen(move=roll)),
            button(_("Does it attack?"), roll, key="r"),
        ],
        rolled is not None
        and h.p(".ns-outcome")[f"{worded(rolled).verdict} ({worded(rolled).detail})"],
    ]
