"""A fight: who is doing what, what is left of each one's turn, and hits that wait for the GM."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from msgspec import field
from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Id, Model, Name, at_most, within
from ashneon.core.span import Span
from ashneon.games.neuroshima.model.card import Face, Percent
from ashneon.games.neuroshima.model.gear import COUNTS, MAX_GEAR, Count, Damage
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, DICE
from ashneon.games.neuroshima.rules.combat import AIMS, METRES, SEGMENTS
from ashneon.games.neuroshima.rules.firearms import Fire
from ashneon.games.neuroshima.rules.hits import CRITICAL, LOCATION_NUMBERS, PENETRATIONS
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.melee import CHARGES, TEMPOS
from ashneon.games.neuroshima.rules.ranges import CIRCUMSTANCES, Circumstance, Cover
from ashneon.games.neuroshima.rules.turn import Action
from ashneon.games.neuroshima.rules.wounds import Place
from ashneon.play.fight.model import ROUND, CardOrNone, Rank, TurnOrder

SCORE = Span(-99, 99)
WOUND_GRADES = Span(0, CRITICAL)
MAX_TIE_ROLLS = 6
MAX_BLOWS = 200
USUAL_METRES = 10
SEEDS = Span(1, 2**30)

Score = Annotated[int, within(SCORE)]
Metres = Annotated[int, within(METRES)]
Points = Annotated[int, within(ABILITY_LEVELS)]
Faces = Annotated[tuple[Face, ...], at_most(DICE)]
Number = Annotated[int, within(LOCATION_NUMBERS)]
Charge = Annotated[int, within(CHARGES)]
Figure = Annotated[int, within(Span(-9999, 9999))]
Clock = Annotated[int, within(Span(0, (ROUND.high + 99) * SEGMENTS))]
Switched = Annotated[tuple[Name, ...], at_most(MAX_CARDS)]
"""The ids of effects that are switched on."""
Deed = Literal[
    Action, "sprint", "sight", "melee", "flight", "surprise", "wind_up", "unload", "pick_up"
]
"""The rules' actions, and the other things that take a fighter's segments."""


class ShotChoice(Model):
    """What a shooter has chosen. `extra` is the GM's percentage, as for poor visibility.

    An `early` shot is made before turns begin: it takes no segments, and keeps its shifts.
    """

    target: CardOrNone = ""
    weapon: CardOrNone = ""
    metres: Metres = USUAL_METRES
    fire: Fire = "shot"
    aim: Annotated[int, within(AIMS)] = 0
    called: Place | None = None
    cover: Cover = "none"
    circumstances: Annotated[tuple[Circumstance, ...], at_most(len(CIRCUMSTANCES))] = ()
    extra: Percent = 0
    early: bool = False
    switched: Switched = ()


class AttackChoice(Model):
    """An attack of the simple fight. With no `weapon` it is made with fists."""

    target: CardOrNone = ""
    weapon: CardOrNone = ""
    difficulty: Difficulty = Difficulty.NORMAL
    switched: Switched = ()
    foe_switched: Switched = ()


class Manoeuvres(Model):
    """Declared before a turn's melee dice are rolled."""

    called: Place | None = None
    fury: bool = False
    full_defence: bool = False
    tempo: Annotated[int, within(TEMPOS)] = 0
    charge_lost: Charge = 0
    extra: Percent = 0
    switched: Switched = ()


class Task(Model):
    """An action of several segments. One that has `landed`, like a burst, only takes its time.

    `target` is who is aimed at, or the foe in whose reach a weapon is being drawn.
    """

    deed: Deed
    ends: Clock
    landed: bool = False
    weapon: CardOrNone = ""
    target: CardOrNone = ""


class Turn(Model):
    """What is forgotten when the round ends.

    `prepared` is the segments spent on the coming shot. `dice` are the unused ones of a melee,
    once `rolled`, and `opening` is a full defence that has won the last segment.
    """

    spent: Annotated[tuple[tuple[Name, Points], ...], at_most(MAX_CARDS)] = ()
    prepared: Annotated[int, within(AIMS)] = 0
    sprinted: bool = False
    light_wounds: Count = 0
    rolled: bool = False
    dice: Faces = ()
    opening: bool = False
    shot_early: bool = False
    tried_to_recover: bool = False


class Fighter(Model):
    """`scores` are the initiative and the rolls that broke its ties.

    `shot` is the last one made or begun, `ranges` the distances shot at, and `cover` what the
    fighter was last shot at behind. `unworked` is a gun whose pump or bolt is still to be worked.
    Two who are each other's `foe` are in a bout. `real_dice` says that real dice were last used.
    """

    card: Id
    scores: Annotated[tuple[Score, ...], at_most(1 + MAX_TIE_ROLLS)] = ()
    ambushed: bool = False
    out: bool = False
    berserk: bool = False
    real_dice: bool = field(default=False, name="my_dice")
    task: Task | None = None
    turn: Turn = Turn()
    posture: Literal["none", "kneeling", "prone"] = "none"
    pace: Literal["", "run", "sprint"] = ""
    hidden: bool = False
    cover: Cover = "none"
    shot: ShotChoice | None = None
    ranges: Annotated[tuple[tuple[Id, Metres], ...], at_most(MAX_CARDS)] = ()
    sighted: CardOrNone = ""
    unworked: CardOrNone = ""
    foe: CardOrNone = ""
    advantage: bool = False
    manoeuvres: Manoeuvres = Manoeuvres()
    unpinned: CardOrNone = ""
    """The grenade whose pin is out."""
    thrown: Annotated[tuple[Id, ...], at_most(MAX_GEAR)] = ()
    """A gear line's id for each blade that lies where it was thrown."""
    attack: AttackChoice | None = None
    """The last one of a simple fight."""
    fired: Count = 0
    """Rounds, in this fight."""

    def after_firing(self, rounds: int) -> "Fighter":
        return replace(self, fired=COUNTS.clamp(self.fired + rounds))

    @property
    def score(self) -> int:
        return self.scores[0] if self.scores else 0

    @property
    def rank(self) -> Rank:
        return (not self.ambushed, self.scores)

    def in_turn(self, **fields: object) -> "Fighter":
        return replace(self, turn=replace(self.turn, **fields))

    def out_of_melee(self) -> "Fighter":
        free = replace(self, foe="", advantage=False, manoeuvres=Manoeuvres())
        return free.in_turn(rolled=False, dice=(), opening=False)


class WoundTest(Model):
    """A test of pain or of consciousness. `passed` is the GM's word, over any dice."""

    faces: Annotated[tuple[Face, ...], at_most(2 * DICE)] = ()
    real: bool = False
    passed: bool | None = None
    sent: bool = False
    """The faces came from the victim's phone."""


class Blow(Model):
    """A hit on its way to a card. `place`, `grade` and `unarmoured` are the GM's changes.

    `numbers` are the dice that may locate a combined strike.
    """

    victim: Id
    damage: Damage
    number: Number
    penetration: Annotated[int, within(PENETRATIONS)] = 0
    called: Place | None = None
    firearm: bool = False
    cutting: bool = False
    bruise: bool = False
    numbers: Annotated[tuple[Number, ...], at_most(DICE)] = ()
    cover: Cover = "none"
    place: Place | None = None
    grade: Annotated[int, within(WOUND_GRADES)] | None = None
    unarmoured: bool = False
    pain: WoundTest = WoundTest()
    faint: WoundTest = WoundTest()


class Fired(Model):
    """A shot that has been rolled. Its rounds and points are spent when its wounds land."""

    choice: ShotChoice
    face: Face
    target: Figure
    ability: Name
    points: Points
    rounds: Count
    segments: Annotated[int, within(Span(1, SEGMENTS))] = 1
    spin: Face | None = None
    spent: Switched = ()


class Pending(Model):
    """Hits that wait for the GM. Nothing else moves meanwhile.

    `card` is the fighter whose turn ends with them; nobody, for a wound that the GM entered.
    """

    blows: Annotated[tuple[Blow, ...], at_most(MAX_BLOWS)]
    card: CardOrNone = ""
    shot: Fired | None = None
    knocked_down: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()


class SentDice(Model):
    """A phone's faces. Without any, the GM's device rolls."""

    faces: Faces = ()
    real: bool = False


class HeldAttack(Model):
    """One that waits for the GM's word, or for the defence of the one whom it `asks`.

    The `seed` gives every die that did not come from a phone, so that the GM can change the
    choices and see the same roll worked out again.
    """

    card: Id
    seed: Annotated[int, within(SEEDS)]
    shot: ShotChoice | None = None
    strike: AttackChoice = AttackChoice()
    """In a simple fight, which has no `shot`."""
    dice: SentDice = SentDice()
    defence: SentDice = SentDice()
    asks: CardOrNone = ""

    @property
    def target(self) -> str:
        return (self.shot or self.strike).target


class Fight(TurnOrder[Fighter]):
    """`metres` is the last distance that anyone shot at."""

    SEGMENTS = SEGMENTS
    SCORES = SCORE

    pending: Pending | None = None
    held: HeldAttack | None = None
    metres: Metres = USUAL_METRES
    simple: bool = False
    """It follows the table's ruling, but not while a hit waits."""

    @property
    def segments(self) -> int:
        return 1 if self.simple else SEGMENTS

    @property
    def shown_segment(self) -> int:
        """0 in a simple fight, which has none."""
        return 0 if self.simple else self.segment

    @property
    def clock(self) -> int:
        """The segment's number in the whole fight."""
        return (self.round - 1) * SEGMENTS + self.segment

    @property
    def segments_left(self) -> int:
        """In this round, the present one included."""
        return SEGMENTS + 1 - self.segment

    def named(self) -> set[str]:
        waiting = (
            (self.pending.card, *(b.victim for b in self.pending.blows)) if self.pending else ()
        )
        return super().named().union(filter(None, waiting))

    def leave(self, cards: Collection[str]) -> Self:
        freed = (each.out_of_melee() for each in self.order if each.card in cards)
        return TurnOrder.leave(self.with_fighters(*freed), cards)

    def with_fighters(self, *changed: Fighter) -> Self:
        new = {fighter.card: fighter for fighter in changed}
        return replace(self, order=tuple(new.get(each.card, each) for each in self.order))
