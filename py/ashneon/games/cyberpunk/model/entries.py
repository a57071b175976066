"""The lines that this game writes in the log."""

from typing import Annotated, Literal

from ashneon.core.log import Entry, Tone, Wording
from ashneon.core.model import Model, at_most, within
from ashneon.core.notes import SessionNumber, session_words
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.turn_order import CardOrNone, Round, round_words
from ashneon.core.words import N_, _, ngettext
from ashneon.games.cyberpunk.model.card import BOXES, FILLED, TurnsLeft, Weapon
from ashneon.games.cyberpunk.model.fight import FaceOrNone, Score
from ashneon.games.cyberpunk.model.table import AID_DIFFICULTY, AidDifficulty, Rulings
from ashneon.games.cyberpunk.model.throws import (
    Count,
    Exchange,
    Throw,
    damage_words,
    difficulty_words,
    typed_words,
)
from ashneon.games.cyberpunk.model.traits import usual_name
from ashneon.games.cyberpunk.rules.health import USUAL_AID, State
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY, SuccessFace

STATES: dict[State, str] = {
    "up": N_("Up"),
    "dying": N_("Dying"),
    "stable": N_("Stable"),
    "dead": N_("Dead"),
}


def state_words(state: State, turns_left: int = 0) -> str:
    if turns_left:
        text = ngettext("Dying · {count} turn left", "Dying · {count} turns left", turns_left)
        return text.format(count=turns_left)
    return _(STATES[state])


def healed_words(count: int) -> str:
    return ngettext("{count} box healed", "{count} boxes healed", count).format(count=count)


def judged(throw: Throw, difficulty: int) -> tuple[str, Tone]:
    if throw.pool.botched:
        return _("Botch"), "bad"
    return (_("Success"), "good") if throw.pool.passes(difficulty) else (_("Failure"), "plain")


class GameEntry(Entry, tag=False):
    def throws(self) -> tuple[Throw, ...]:
        """The pools that were rolled for this entry."""
        return ()

    def is_roll(self) -> bool:
        return bool(self.throws())


class Rolled(GameEntry, tag="Rolled"):
    throw: Throw
    difficulty: Annotated[int, within(DIFFICULTY)] = 1

    def throws(self) -> tuple[Throw, ...]:
        return (self.throw,)

    def wording(self) -> Wording:
        word, tone = judged(self.throw, self.difficulty)
        return Wording(
            dotted(self.throw.recipe.who, self.throw.recipe.name),
            dotted(word, self.throw.tally()),
            dotted(self.throw.working(), difficulty_words(self.difficulty)),
            tone,
        )


class SideRolled(GameEntry, tag="SideRolled"):
    """A player's half of an attack. Without a `weapon` it is a defence."""

    throw: Throw
    weapon: Weapon | None = None

    def throws(self) -> tuple[Throw, ...]:
        return (self.throw,)

    def deed(self) -> str:
        if self.weapon is None:
            return _("Defence")
        return _("Attack: {weapon}").format(weapon=self.weapon.label)

    def wording(self) -> Wording:
        throw, botched = self.throw, self.throw.pool.botched
        return Wording(
            dotted(throw.recipe.who, self.deed()),
            dotted(_("Botch") if botched else "", throw.tally()),
            throw.working(),
            "bad" if botched else "plain",
        )


class Penalised(GameEntry, tag="Penalised"):
    """The GM's penalty for a botch. It repeats the roll, which so stays in the tray."""

    throw: Throw

    def is_handed_in(self) -> bool:
        return True

    def wording(self) -> Wording:
        title = dotted(self.throw.recipe.who, _("Penalty for the botch"))
        return Wording(title, self.throw.penalty or "—", tone="bad")


class Attacked(GameEntry, tag="Attacked"):
    exchange: Exchange

    def throws(self) -> tuple[Throw, ...]:
        return self.exchange.sides

    def wording(self) -> Wording:
        exchange = self.exchange
        damage, tied = exchange.blow
        sides = [
            typed_words(throw.tally()) if throw.typed else f"{throw.working()} → {throw.tally()}"
            for throw in self.throws()
        ]
        return Wording(
            exchange.title(),
            dotted(exchange.verdict(), exchange.weapon.tie if tied else ""),
            "\n".join([dotted(exchange.weapon.label, exchange.attack.recipe.hit_words()), *sides]),
            "good" if damage else "bad" if exchange.attack.pool.botched else "plain",
        )


class Struck(GameEntry, tag="Struck"):
    """An attack's damage as the GM let it stand."""

    who: str
    damage: Count
    rolled: Count
    state: State = "up"
    turns_left: TurnsLeft = 0

    def wording(self) -> Wording:
        state = "" if self.state == "up" else state_words(self.state, self.turns_left)
        changed = _("The dice gave {number}.").format(number=self.rolled)
        return Wording(
            self.who or _("Defender"),
            dotted(damage_words(self.damage) if self.damage else _("No damage"), state),
            changed if self.rolled != self.damage else "",
            "bad" if self.damage else "plain",
        )


class Aided(GameEntry, tag="Aided"):
    throw: Throw
    patient: str
    healed: Annotated[int, within(FILLED)] = 0
    difficulty: AidDifficulty = USUAL_AID

    def throws(self) -> tuple[Throw, ...]:
        return (self.throw,)

    def wording(self) -> Wording:
        word, tone = aid_verdict(self.throw, self.healed)
        unusual = "" if self.difficulty == USUAL_AID else difficulty_words(self.difficulty)
        return Wording(
            _("First aid for {patient}").format(patient=self.patient),
            dotted(word, self.throw.tally()),
            dotted(self.throw.recipe.who, self.throw.working(), unusual),
            tone,
        )


def aid_verdict(throw: Throw, healed: int) -> tuple[str, Tone]:
    if healed:
        return healed_words(healed), "good"
    return (_("Botch"), "bad") if throw.pool.botched else (_("Failure"), "plain")


class Became(GameEntry, tag="Became"):
    who: str
    state: State
    turns_left: TurnsLeft = 0

    def wording(self) -> Wording:
        tone: Tone = "good" if self.state in ("up", "stable") else "bad"
        return Wording(self.who, state_words(self.state, self.turns_left), tone=tone)


class DyingTurn(GameEntry, tag="Struggled"):
    """A turn of dying. `face` is the stabilising die, or 0 if it was not rolled."""

    who: str
    state: State
    turns_left: TurnsLeft = 0
    face: FaceOrNone = 0

    def is_roll(self) -> bool:
        return bool(self.face)

    def wording(self) -> Wording:
        rolled = _("Rolled {face}; a 5 or 6 stabilises.").format(face=self.face)
        return Wording(
            dotted(self.who, _("Stabilising roll")),
            state_words(self.state, self.turns_left),
            rolled if self.face else _("The turn passed without a roll."),
            "good" if self.state == "stable" else "bad",
        )


class Scored(Model, array_like=True):
    who: str
    score: Score
    die: FaceOrNone = 0

    def working(self) -> str:
        terms = f" ({self.die}+{self.score - self.die})" if self.die else ""
        return f"{self.who}: {self.score}{terms}"


class Initiatives(GameEntry, tag="Initiatives"):
    scores: tuple[Scored, ...]

    def is_roll(self) -> bool:
        return True

    def wording(self) -> Wording:
        return Wording(_("Initiative"), detail=", ".join(map(Scored.working, self.scores)))


class Turn(GameEntry, tag="Turn"):
    who: str
    round: Round

    def wording(self) -> Wording:
        return Wording(round_words(self.round), _("{name} acts").format(name=self.who))


class FightEnded(GameEntry, tag="FightEnded"):
    rounds: Round

    def wording(self) -> Wording:
        rounds = ngettext("{count} round", "{count} rounds", self.rounds)
        return Wording(_("The fight is over"), rounds.format(count=self.rounds))


class SessionEnded(GameEntry, tag="SessionEnded"):
    number: SessionNumber

    def wording(self) -> Wording:
        return Wording(session_words(self.number), _("ended"))


MARK = Span(1, 5)
COMMENT_LENGTH = 500

Mark = Annotated[int, within(MARK)]
Comment = Annotated[str, at_most(COMMENT_LENGTH)]


class Rated(GameEntry, tag="Rated"):
    """What one player, or without a card the GM, thought of a game session."""

    session: SessionNumber
    card: CardOrNone
    who: str
    fun: Mark
    ease: Mark
    comment: Comment = ""

    def is_handed_in(self) -> bool:
        return True

    def replaces(self, other: "Rated") -> bool:
        return (self.session, self.card) == (other.session, other.card)

    def wording(self) -> Wording:
        marks = _("fun {fun}/5 · ease of use {ease}/5").format(fun=self.fun, ease=self.ease)
        return Wording(dotted(self.who, session_words(self.session)), marks, self.comment)


Event = Literal[
    "enemies_added",
    "enemies_deleted",
    "attack_discarded",
    "left_fight",
    "nobody_acts",
    "weapon_added",
    "weapon_removed",
    "template_saved",
    "template_deleted",
    "trait_added",
    "trait_removed",
    "treated",
    "untreated",
    "made_enemy",
    "made_ally",
]
_EVENTS: dict[Event, str] = {
    "enemies_added": N_("New enemies"),
    "enemies_deleted": N_("Enemies deleted"),
    "attack_discarded": N_("Attack discarded"),
    "left_fight": N_("Out of the fight"),
    "nobody_acts": N_("Nobody in the fight can act."),
    "weapon_added": N_("New weapon"),
    "weapon_removed": N_("Weapon removed"),
    "template_saved": N_("Template saved"),
    "template_deleted": N_("Template deleted"),
    "trait_added": N_("Added to the table's lists"),
    "trait_removed": N_("Removed from the table's lists"),
    "treated": N_("Marked as treated"),
    "untreated": N_("First aid allowed again"),
    "made_enemy": N_("Now an enemy"),
    "made_ally": N_("Now in the party"),
}


class Noted(GameEntry, tag="Noted"):
    """A change that needs no numbers: what happened, to whom or what."""

    event: Event
    subject: str = ""
    detail: str = ""

    def wording(self) -> Wording:
        subject = usual_name(self.subject) if self.event.startswith("trait") else self.subject
        return Wording(_(_EVENTS[self.event]), subject, self.detail)


Ruling = Literal["success", "botch", "sixes", "ones_count", "damage", "ties", "initiative"]
RULINGS: dict[Ruling, tuple[str, dict[str | int, str]]] = {
    "success": (
        N_("A die succeeds on"),
        {4: N_("4, 5 or 6"), 5: N_("5 or 6"), 6: N_("6")},
    ),
    "botch": (
        N_("A botch is"),
        {
            "more": N_("More 1s than successes"),
            "bare": N_("1s with no success"),
            "half": N_("1s on half the dice"),
            "none": N_("No botches"),
        },
    ),
    "sixes": (
        N_("Sixes are rerolled"),
        {"again": N_("Again and again"), "once": N_("Once"), "never": N_("Never")},
    ),
    "ones_count": (
        N_("Rerolled ones count toward a botch"),
        {False: N_("No"), True: N_("Yes")},
    ),
    "damage": (
        N_("A weapon's damage value adds"),
        {"dice": N_("Dice to the pool"), "points": N_("Points to a hit")},
    ),
    "ties": (
        N_("A tied attack is won by"),
        {"defender": N_("The defender"), "attacker": N_("The attacker")},
    ),
    "initiative": (
        N_("Initiative is rolled"),
        {"fight": N_("Once a fight"), "round": N_("Each round")},
    ),
}


NUMBER_RULINGS = {
    "aid": (N_("Difficulty of first aid"), AID_DIFFICULTY),
    "boxes": (N_("Health boxes of a new character"), BOXES),
}


def ruling_words(rulings: Rulings) -> dict[str, str]:
    """Each ruling's question, with this table's answer."""
    chosen = {_(ask): _(labels[getattr(rulings, key)]) for key, (ask, labels) in RULINGS.items()}
    numbers = {_(ask): str(getattr(rulings, key)) for key, (ask, _span) in NUMBER_RULINGS.items()}
    return chosen | numbers


class Ruled(GameEntry, tag="Ruled"):
    ruling: Ruling
    choice: str | bool | SuccessFace

    def wording(self) -> Wording:
        question, answers = RULINGS[self.ruling]
        return Wording(_(question), _(answers.get(self.choice, "—")))
