"""The rules in brief, to print. A table that runs fights in the app gets theirs too."""

from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.model.entries import RULINGS
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.screens import fight_reference, reference
from ashneon.games.neuroshima.screens.fight import has_fight_tab
from ashneon.kit import tags as h
from ashneon.kit.game import Page, Scene
from ashneon.kit.handout import HandoutScreen
from ashneon.kit.markup import Node


class Handout(HandoutScreen[Table], tag="handout"):
    def draw(self, scene: Scene[Table]) -> Page:
        rulings = scene.table.rulings
        fights = has_fight_tab(scene.table)
        # Having a tab is no rule of play.
        in_force = [key for key in RULINGS if getattr(rulings, key) and key != "fights"]
        topics: list[tuple[str, Node]] = [
            (_("Test"), [reference.check_rules(), reference.ladder_table(rulings)]),
            (_("Rulings"), bool(in_force) and [h.p[_(RULINGS[key]), "."] for key in in_force]),
            (_("Wounds"), reference.wound_rules()),
        ]
        if fights:
            topics += [
                (_("Fight"), fight_reference.round_rules()),
                (_("Shooting"), _titled(fight_reference.shooting_rules())),
                (_("Hits"), fight_reference.hit_rules()),
                (pgettext("kind of fight", "Melee"), _titled(fight_reference.melee_rules())),
            ]
        topics += [
            (_("Experience"), [_titled(reference.experience_rules()), reference.price_table()]),
            (_("Gear"), reference.gear_rules()),
            (_("Disease"), reference.disease_rules()),
            (_("Reputation"), _titled(reference.reputation_rules())),
        ]
        return self.sheet(scene, "Neuroshima", topics, "dense" if fights else "full")


def _titled(rules: Node) -> Node:
    """The first rule's name is the topic's title, and is not printed twice."""
    return h.div(".titled")[rules]
