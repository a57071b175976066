"""The log's lines on rolls and health."""

from typing import Annotated

from ashneon.core.log import Cast, Entry, Tone, Wording
from ashneon.core.model import Name, within
from ashneon.core.text import dotted
from ashneon.core.words import N_, _, ngettext
from ashneon.games.cyberpunk.model.card import FILLED, TurnsLeft, Weapon
from ashneon.games.cyberpunk.model.fight import FaceOrNone
from ashneon.games.cyberpunk.model.ruleset import SHEET_STAMP, Stamp
from ashneon.games.cyberpunk.model.rulings import RULINGS, AidDifficulty, StabilisingFace
from ashneon.games.cyberpunk.model.throws import (
    Count,
    Exchange,
    Recipe,
    Throw,
    damage_words,
    difficulty_words,
    typed_words,
)
from ashneon.games.cyberpunk.model.traits import usual_name
from ashneon.games.cyberpunk.rolls.reasons import (
    attack_reasons,
    check_reasons,
    pool_reasons,
    side_reasons,
)
from ashneon.games.cyberpunk.rules.health import STABILISES, USUAL_AID, State
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.play.seat.calls import Answer, CallEntry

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

    def why(self) -> list[str]:
        throws = self.throws()
        return pool_reasons(throws[0]) if throws else super().why()

    def rules_remark(self) -> str:
        return self.throws()[0].recipe.ruleset.remark


class Rolled(GameEntry, tag="Rolled"):
    throw: Throw
    difficulty: Annotated[int, within(DIFFICULTY)] = 1
    answer: Answer | None = None

    def throws(self) -> tuple[Throw, ...]:
        return (self.throw,)

    def wording(self) -> Wording:
        word, tone = judged(self.throw, self.difficulty)
        return Wording(
            dotted(self.throw.recipe.who, self.throw.recipe.name),
            dotted(*dict.fromkeys((word, self.throw.tally()))),
            dotted(self.throw.working(), difficulty_words(self.difficulty), self.rules_remark()),
            tone,
        )

    def why(self) -> list[str]:
        return check_reasons(self.throw, self.difficulty)

    def for_players(self, cast: Cast) -> Entry | None:
        seen = Rolled(self.throw.for_players(cast), self.difficulty, self.answer)
        return seen if cast.knows(self.throw.recipe.who) else None


class TestCalled(CallEntry, tag="TestCalled"):
    attribute: Name
    skill: Name
    name: Name
    """Of the skill, or else of the attribute, as a recipe's traits have it."""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1

    def tested(self) -> str:
        return f"{usual_name(self.name)}, {difficulty_words(self.difficulty)}"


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
            dotted(throw.working(), self.rules_remark()),
            "bad" if botched else "plain",
        )

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.throw.recipe.who in cast.party else None


class Penalised(GameEntry, tag="Penalised"):
    """The GM's penalty for a botch. It repeats the roll, which so stays in the tray."""

    throw: Throw

    def is_handed_in(self) -> bool:
        return True

    def wording(self) -> Wording:
        title = dotted(self.throw.recipe.who, _("Penalty for the botch"))
        return Wording(title, self.throw.penalty or "—", tone="bad")

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.throw.recipe.who in cast.party else None


def _side_words(throw: Throw) -> str:
    if throw.sent:
        return _("{roll} (from the phone)").format(roll=throw.tally())
    if throw.typed:
        return typed_words(throw.tally())
    return f"{throw.working() or throw.recipe.who} → {throw.tally()}"


class Opposed(GameEntry, tag="Opposed"):
    """More successes win, and a botch counts none."""

    first: Throw
    second: Throw

    def throws(self) -> tuple[Throw, ...]:
        return self.first, self.second

    def names(self) -> tuple[str, str]:
        return opposed_names(self.first.recipe, self.second.recipe)

    def verdict(self) -> str:
        lead = self.first.pool.counted - self.second.pool.counted
        words = _("{name} wins by {number}") if lead else _("Tie")
        return words.format(name=self.names()[lead < 0], number=abs(lead))

    def wording(self) -> Wording:
        first, second = self.names()
        title = _("{first} against {second}").format(first=first, second=second)
        lines = (*map(_side_words, self.throws()), self.rules_remark())
        return Wording(title, self.verdict(), "\n".join(filter(None, lines)))

    def why(self) -> list[str]:
        return [*map(side_reasons, self.names(), self.throws()), _("The better score wins.")]

    def for_players(self, cast: Cast) -> Entry | None:
        known = cast.knows(self.first.recipe.who, self.second.recipe.who)
        return (
            Opposed(self.first.for_players(cast), self.second.for_players(cast)) if known else None
        )


def opposed_names(first: Recipe, second: Recipe) -> tuple[str, str]:
    return first.roller or _("Challenger"), second.roller or _("Opponent")


class Attacked(GameEntry, tag="Attacked"):
    exchange: Exchange

    def throws(self) -> tuple[Throw, ...]:
        return self.exchange.sides

    def wording(self) -> Wording:
        exchange = self.exchange
        sides = map(_side_words, self.throws())
        return Wording(
            exchange.title(),
            dotted(exchange.verdict(), exchange.effect),
            "\n".join(
                [dotted(exchange.weapon.label, exchange.hit_words(), self.rules_remark()), *sides]
            ),
            "good" if exchange.blow.damage else "bad" if exchange.attack.pool.botched else "plain",
        )

    def why(self) -> list[str]:
        return attack_reasons(self.exchange)

    def for_players(self, cast: Cast) -> Entry | None:
        known = cast.knows(*(throw.recipe.who for throw in self.throws()))
        return Attacked(self.exchange.for_players(cast)) if known else None


class Struck(GameEntry, tag="Struck"):
    """An attack's damage as the GM let it stand."""

    who: str
    damage: Count
    rolled: Count
    state: State = "up"
    turns_left: TurnsLeft = 0

    def is_from(self, exchange: Exchange) -> bool:
        """Damage dealt to several at once is logged alike, and so is that of a secret attack."""
        return (self.who, self.rolled) == (exchange.defence.recipe.who, exchange.blow.damage)

    def wording(self) -> Wording:
        state = "" if self.state == "up" else state_words(self.state, self.turns_left)
        changed = _("The dice gave {number}.").format(number=self.rolled)
        return Wording(
            self.who or _("Defender"),
            dotted(damage_words(self.damage) if self.damage else _("No damage"), state),
            changed if self.rolled != self.damage else "",
            "bad" if self.damage else "plain",
        )

    def for_players(self, cast: Cast) -> Entry | None:
        seen = Struck(self.who, self.damage, self.rolled, self.state)
        return cast.choose(self.who, self, seen)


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
            dotted(*dict.fromkeys((word, self.throw.tally()))),
            dotted(self.throw.recipe.who, self.throw.working(), unusual, self.rules_remark()),
            tone,
        )

    def why(self) -> list[str]:
        return check_reasons(self.throw, self.difficulty)

    def for_players(self, cast: Cast) -> Entry | None:
        seen = Aided(self.throw.for_players(cast), self.patient, self.healed, self.difficulty)
        return seen if cast.knows(self.throw.recipe.who, self.patient) else None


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

    def for_players(self, cast: Cast) -> Entry | None:
        return cast.choose(self.who, self, Became(self.who, self.state))


class DyingTurn(GameEntry, tag="Struggled"):
    """A turn of dying. `face` is the stabilising die, or 0 if it was not rolled."""

    who: str
    state: State
    turns_left: TurnsLeft = 0
    face: FaceOrNone = 0
    needed: StabilisingFace = STABILISES
    ruleset: Stamp = SHEET_STAMP

    def is_roll(self) -> bool:
        return bool(self.face)

    def wording(self) -> Wording:
        rolled = _("Rolled {face}; it takes {faces}.").format(
            face=self.face, faces=RULINGS["stabilises"].answer(self.needed)
        )
        return Wording(
            dotted(self.who, _("Stabilising roll")),
            state_words(self.state, self.turns_left),
            dotted(rolled, self.ruleset.remark)
            if self.face
            else _("The turn passed without a roll."),
            "good" if self.state == "stable" else "bad",
        )

    def for_players(self, cast: Cast) -> Entry | None:
        seen = DyingTurn(self.who, self.state, 0, self.face, self.needed, self.ruleset)
        return cast.choose(self.who, self, seen)


class DieRolled(GameEntry, tag="DieRolled"):
    """A stabilising die to call out. It stays on the phone, since the GM's line tells of it."""

    who: str
    face: FaceOrNone

    def wording(self) -> Wording:
        return Wording(dotted(self.who, _("Stabilising roll")), str(self.face))
