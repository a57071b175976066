"""What this subject's screens keep in the address."""

from ashneon.core.model import Name
from ashneon.core.moves import Outcome
from ashneon.games.cyberpunk.model.ruleset import Key
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.ruleset.entries import RuleSetEvent
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen
from ashneon.play.handout.widgets import HandoutScreen


class Reference(GameScreen[Table], tag="rules"):
    pass


class RuleSets(GameScreen[Table], tag="rulesets"):
    ruleset: Key = ""
    against: Key = ""
    """The one that it is compared with."""

    def after(self, outcome: Outcome[Table]) -> Screen:
        for entry in outcome.entries:
            if isinstance(entry, RuleSetEvent) and entry.event == "added":
                return RuleSets(ruleset=entry.ruleset.id)
        return self


class Switching(GameScreen[Table], tag="switch"):
    ruleset: Key = ""


class RulingsScreen(GameScreen[Table], tag="rulings"):
    ruleset: Key = ""
    further: bool = False


class SkillRules(GameScreen[Table], tag="skill-rules"):
    ruleset: Key = ""
    skill: Name = ""
    """The one that is unfolded."""


class TraitLists(GameScreen[Table], tag="lists"):
    """The names being typed for a new attribute and a new skill."""

    ruleset: Key = ""
    attributes: Name = ""
    skills: Name = ""


class Handout(HandoutScreen[Table], tag="handout"):
    ruleset: Key = ""
    against: Key = ""
    """The one whose players it tells what has changed; by default the sheet."""
