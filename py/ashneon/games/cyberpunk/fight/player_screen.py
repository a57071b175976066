"""A fight on a player's phone: one pool, whose result the player calls out to the GM."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.fight.addresses import PlayerFight
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.ruleset import SHEET
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, dice_words
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.choices import side_recipe
from ashneon.games.cyberpunk.rolls.dice_widgets import thrown_dice, unbroken
from ashneon.games.cyberpunk.rolls.entries import SideRolled
from ashneon.games.cyberpunk.rolls.moves import RollToCall
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, working
from ashneon.play.fight.call_widgets import player_page, result_to_call, sized, waiting_to_call


@draws(PlayerFight)
def draw(asked: PlayerFight, scene: Scene[Table]) -> Page:
    table = scene.table
    card = lookup(table.cards, asked.card) or table.card(scene.mine)
    defences = table.rulings.every_defence()
    screen = replace(
        asked,
        card=card.id,
        weapon=asked.weapon if 0 <= asked.weapon < len(card.arms) else 0,
        defence=asked.defence if asked.defence in defences else defences[0],
    )
    attack, _weapon = side_recipe(table, screen.pool(), screen.weapon, "")
    defence, _none = side_recipe(table, screen.pool(), 0, screen.defence)
    defend = screen.play(RollToCall(screen.pool(), defence=screen.defence))
    down = _("You are down; the GM may allow it anyway.")
    body = [
        _tray(scene.shown(SideRolled), asked.result),
        card.state != "up" and note(down, warning=True),
        _choices(table, card, screen.fresh(), attack),
    ]
    actions = [
        button(sized(_("Defend"), dice_words(defence.dice)), defend, key="d"),
        button(sized(_("Attack"), dice_words(attack.dice)), screen.roll(), "primary", key="r"),
    ]
    return player_page(card, body, actions)


def in_place_of_attack(scene: Scene[Table], attacker: str, target: str, weapon: int) -> Page:
    card = lookup(scene.table.cards, attacker) or lookup(scene.table.cards, target)
    page = PlayerFight(card=card.id if card else "", weapon=weapon).draw(scene)
    return replace(page, back=CardScreen(card=card.id if card else scene.mine))


def _tray(rolled: SideRolled | None, result: int) -> Node:
    if rolled is None:
        return waiting_to_call()
    throw = rolled.throw
    if throw.pool.botched:
        called = result_to_call(_("Botch"), throw.tally(), "bad")
    else:
        called = result_to_call(throw.successes, throw.tally())
    return tray(
        _("Dice tray"),
        result,
        called,
        thrown_dice(throw),
        working(h.b[rolled.deed()], unbroken(throw.recipe.working())),
    )


def _choices(table: Table, card: Card, screen: PlayerFight, attack: Recipe) -> Node:
    weapons = [
        Option(weapon.label, replace(screen, weapon=index), index == screen.weapon)
        for index, weapon in enumerate(card.arms)
    ]
    skills = [
        Option(
            pool_widgets.skill_words(table, card, skill),
            replace(screen, defence=skill),
            skill == screen.defence,
        )
        for skill in table.rulings.every_defence()
    ]
    return h.div(".columns")[
        h.div(".stack")[
            h.small(".dim")[_("Attack with")],
            chips(_("Weapon"), weapons, strip=True),
            h.small(".dim")[_defence_words(table, screen.defence)],
            chips(_("Defence"), skills, strip=True),
        ],
        h.div(".stack")[
            pool_widgets.size_fields(table, card, attack, screen),
            pool_widgets.attribute_field(table, card, screen, card.arms[screen.weapon].skill),
        ],
    ]


def _defence_words(table: Table, skill: str) -> str:
    if table.rulings.attacks == SHEET.rulings.attacks:
        return _("Defend with (only Dodge against a shot)")
    met = (
        each for each in table.rules.attack_skills() if skill in table.rulings.defences(each.key)
    )
    return _("Defend with (this one stops: {attacks})").format(
        attacks=", ".join(each.label for each in met)
    )
