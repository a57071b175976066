"""The rules in brief, to print. A table that runs fights in the app gets theirs too."""

from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character.entries import RULINGS
from ashneon.games.neuroshima.fight.fighters import has_fight_tab
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.ruleset import fight_rule_widgets, rule_widgets
from ashneon.kit import tags as h
from ashneon.kit.game import Page, Scene
from ashneon.kit.markup import Node
from ashneon.play.handout.widgets import HandoutScreen

# Having a tab is no rule of play, and the kind of fight shows in its own rules.
_UNLISTED = ("fights", "simple_fights")


class Handout(HandoutScreen[Table], tag="handout"):
    def draw(self, scene: Scene[Table]) -> Page:
        rulings = scene.table.rulings
        fights = has_fight_tab(scene.table)
        in_force = [key for key in RULINGS if getattr(rulings, key) and key not in _UNLISTED]
        topics: list[tuple[str, Node]] = [
            (_("Test"), [rule_widgets.check_rules(), rule_widgets.ladder_table(rulings)]),
            (_("Rulings"), bool(in_force) and [h.p[_(RULINGS[key]), "."] for key in in_force]),
            (_("Wounds"), rule_widgets.wound_rules()),
        ]
        if fights and rulings.simple_fights:
            topics += [
                (_("Fight"), fight_rule_widgets.simple_rules()),
                (_("Hits"), fight_rule_widgets.hit_rules(calls=False)),
            ]
        elif fights:
            topics += [
                (_("Fight"), fight_rule_widgets.round_rules()),
                (_("Shooting"), _titled(fight_rule_widgets.shooting_rules())),
                (_("Hits"), fight_rule_widgets.hit_rules()),
                (pgettext("kind of fight", "Melee"), _titled(fight_rule_widgets.melee_rules())),
            ]
        topics += [
            (
                _("Experience"),
                [_titled(rule_widgets.experience_rules()), rule_widgets.price_table()],
            ),
            (_("Gear"), rule_widgets.gear_rules()),
            (_("Disease"), rule_widgets.disease_rules()),
            (_("Reputation"), _titled(rule_widgets.reputation_rules())),
        ]
        return self.sheet(scene, "Neuroshima", topics, "dense" if fights else "full")


def _titled(rules: Node) -> Node:
    """The first rule's name is the topic's title, and is not printed twice."""
    return h.div(".titled")[rules]
