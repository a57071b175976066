"""What this subject's screens keep in the address."""

from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from ashneon.core.model import Line, Name, within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.fight.attack.moves import RollAttack
from ashneon.games.cyberpunk.fight.seat.moves import RollToCall
from ashneon.games.cyberpunk.model.card import (
    Armour,
    AttributeLevel,
    Boxes,
    SkillLevel,
    WeaponDamage,
)
from ashneon.games.cyberpunk.model.fight import SCORE
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import EXTRA, Extra
from ashneon.games.cyberpunk.model.traits import WeaponSkill
from ashneon.games.cyberpunk.rolls.addresses import PoolScreen, TwoPools
from ashneon.games.cyberpunk.rolls.choices import AttackChoice, PoolChoice, WeaponOrUsual
from ashneon.kit.actions import Play
from ashneon.play.fight.addresses import (
    AfterScreen,
    CardList,
    EncountersScreen,
    EnemyForm,
    FighterPicker,
    FightScreens,
    OrderScreen,
    SeveralScreen,
)
from ashneon.play.fight.model import CardOrNone
from ashneon.play.seat.model import Target


class Attack(TwoPools, tag="attack"):
    """`card` attacks the `target`. -1 asks for the usual."""

    weapon: WeaponOrUsual = -1
    adjusting: bool = False

    def choice(self) -> AttackChoice:
        return AttackChoice(self.pool(), self.guard_pool(), self.weapon, self.guard_skill)

    def roll(self) -> Play:
        return Play(RollAttack(self.choice()), self)


REAL_SCORE = Span(0, SCORE.high)


class ChooseFighters(FighterPicker[Table], tag="muster"):
    real_dice: bool = field(default=False, name="typing")
    scores: CardList = ""
    """Real dice's initiative, as "id-score" joined by dots. `who` and `score` are the last edit."""
    who: CardOrNone = ""
    score: Annotated[int, within(REAL_SCORE)] = 0

    def real_scores(self) -> dict[str, int]:
        pairs = (pair.partition("-") for pair in self.scores.split("."))
        known = {who: int(score[:2]) for who, _dash, score in pairs if score.isdecimal()}
        return {who: score for who, score in (known | {self.who: self.score}).items() if score}


class NewEnemies(EnemyForm[Table], tag="enemies"):
    """A draft `StatBlock`, and how many to make of it. Without `drafted`, the first template."""

    picker: ChooseFighters | None = None
    drafted: bool = False
    name: Name = ""
    physical: AttributeLevel = 1
    mental: AttributeLevel = 1
    resistance: AttributeLevel = 1
    attack: SkillLevel = 0
    dodge: SkillLevel = 0
    boxes: Boxes = 8
    weapon: Name = ""
    skill: WeaponSkill = "firearms"
    damage: WeaponDamage = 0
    tie: Line = ""
    armour: Armour = 0


class FightScreen(OrderScreen[Table], tag="fight"):
    real_dice: bool = field(default=False, name="my_die")


class Encounters(EncountersScreen[Table], tag="encounters"):
    pass


class Several(SeveralScreen[Table], tag="several"):
    pass


class AfterFight(AfterScreen[Table], tag="after"):
    pass


SCREENS = FightScreens(FightScreen, ChooseFighters, NewEnemies, Encounters, Several, AfterFight)


class PlayerFight(PoolScreen, tag="my-side"):
    weapon: WeaponOrUsual = -1
    defence: Name = ""
    defending: bool = False
    target: Target = Target()
    turn: Name = ""
    """The one that the roll is sent for. Without it, the roll is called out."""
    answered: Name = ""
    """The log's record of the character's attack before this roll, which cannot be its answer."""
    given: Extra = 0
    """The GM's change to the defence that is asked for."""
    adjusting: bool = False

    def pool(self) -> PoolChoice:
        given = self.given if self.defending and self.turn else 0
        return replace(super().pool(), extra=EXTRA.clamp(self.extra + given))

    def roll(self) -> Play:
        defence = self.defence if self.defending else ""
        move = RollToCall(self.pool(), self.weapon, defence, self.turn, self.target)
        # The next defence that is asked for starts from the best skill against that attack.
        return (replace(self, defence="") if self.turn else self).play(move)
