"""What the log keeps of a fight, and its words."""

from typing import Annotated, Literal

import msgspec

from ashneon.core.log import Cast, Entry, PublicEntry, Tone, Wording
from ashneon.core.model import MAX_CARDS, Model, Name, at_most
from ashneon.core.text import dotted, plain, signed
from ashneon.core.words import N_, _, ngettext
from ashneon.games.neuroshima.checks.entries import MAX_NAMED, influences
from ashneon.games.neuroshima.checks.reasons import die_reason
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import Face
from ashneon.games.neuroshima.model.fight import Deed, Faces, Figure, Metres, Points, Score
from ashneon.games.neuroshima.model.gear import Count
from ashneon.games.neuroshima.rules.check import Die
from ashneon.games.neuroshima.rules.firearms import JAMS, Fire, JamState
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.turn import ACTIONS
from ashneon.games.neuroshima.rules.wounds import PLACES, Grade, Place
from ashneon.play.fight.entries import FIGHT_EVENTS, FightEvent
from ashneon.play.fight.model import Round, round_words

DEEDS: dict[str, str] = {
    **{str(action): effort.name for action, effort in ACTIONS.items()},
    "sprint": N_("Sprint"),
    "unload": N_("Unload"),
    "pick_up": N_("Pick up"),
    "wind_up": N_("Readying a shot"),
    "sight": N_("Sight through a scope"),
    "melee": N_("In melee"),
    "flight": N_("Flight"),
    "surprise": N_("Surprised"),
}
Event = Literal[
    FightEvent,
    "made_enemy",
    "made_ally",
    "waits",
    "acts_now",
    "in_hand",
    "manoeuvres",
    "advantage",
    "attacks",
    "throws_grenade",
    "joins_melee",
    "melee_goes_on",
    "melee_ended",
    "hit_entered",
    "hit_changed",
    "hit_discarded",
    "attack_held",
    "attack_changed",
    "attack_refused",
    "defence_asked",
    "defence_rolled",
    "knocked_out",
    "came_round",
    "killed",
    "berserk",
    "blast",
    "suppresses",
]
_EVENTS = FIGHT_EVENTS | {
    "made_enemy": N_("Now an enemy"),
    "made_ally": N_("Now a player’s card"),
    "waits": N_("Waits"),
    "acts_now": N_("Acts now"),
    "in_hand": N_("Weapon in hand"),
    "manoeuvres": N_("Manoeuvres"),
    "advantage": N_("Takes the advantage"),
    "attacks": N_("Makes an attack"),
    "throws_grenade": N_("Throws a grenade"),
    "melee_goes_on": N_("The melee goes on"),
    "joins_melee": N_("Joins a melee"),
    "melee_ended": N_("Leaves the melee"),
    "hit_entered": N_("Hit entered"),
    "hit_changed": N_("Hit changed"),
    "hit_discarded": N_("Hit discarded"),
    "attack_held": N_("An attack waits for the GM"),
    "attack_changed": N_("Attack changed"),
    "attack_refused": N_("Attack refused"),
    "defence_asked": N_("Asked to defend"),
    "defence_rolled": N_("Defence rolled"),
    "knocked_out": N_("Out of action"),
    "came_round": N_("Back in action"),
    "killed": N_("Killed"),
    "berserk": N_("Goes berserk"),
    "blast": N_("Blast"),
    "suppresses": N_("Suppressive fire"),
}
# What anyone in the fight can see happen.
_SEEN: set[Event] = {
    "left_fight", "waits", "acts_now", "in_hand", "advantage", "melee_ended",
    "hit_discarded", "knocked_out", "came_round", "killed", "berserk", "suppresses",
    "attack_refused", "hit_entered", "blast",
}  # fmt: skip
_BETWEEN_TWO: set[Event] = {"attacks", "throws_grenade", "joins_melee", "melee_goes_on"}


def faces_words(faces: tuple[int, ...]) -> str:
    return ", ".join(map(str, faces))


def rounds_words(count: int) -> str:
    return ngettext("{count} round fired", "{count} rounds fired", count).format(count=count)


class Noted(Entry, tag="Noted"):
    """A change that needs no numbers: what happened, to whom or what."""

    event: Event
    subject: str = ""
    detail: str = ""

    def wording(self) -> Wording:
        return Wording(_(_EVENTS[self.event]), self.subject, self.detail)

    def for_players(self, cast: Cast) -> Entry | None:
        if self.event in _BETWEEN_TWO:
            return self if cast.knows(self.subject, self.detail) else None
        if self.event not in _SEEN:
            return None
        return cast.choose(self.subject, self, Noted(self.event, self.subject))


class FightRoll(Entry, tag=False):
    def is_roll(self) -> bool:
        return True


class Scored(Model):
    """`lost` is the segments that an ambush cost."""

    who: str
    score: Score
    faces: Faces
    lost: Points = 0


class Initiatives(FightRoll, tag="Initiatives"):
    scores: Annotated[tuple[Scored, ...], at_most(MAX_CARDS)]

    def wording(self) -> Wording:
        def working(each: Scored) -> str:
            lost = ngettext("loses {count} segment", "loses {count} segments", each.lost)
            ambush = f" ({lost.format(count=each.lost)})" if each.lost else ""
            return f"{each.who}: {faces_words(each.faces)}{ambush}"

        scores = ", ".join(f"{each.who}: {plain(each.score)}" for each in self.scores)
        return Wording(_("Initiative"), scores, " · ".join(map(working, self.scores)))

    def for_players(self, cast: Cast) -> Entry | None:
        scores = tuple(each for each in self.scores if each.who in cast.party)
        return Initiatives(scores) if scores else None


class RoundBegan(PublicEntry, tag="RoundBegan"):
    round: Round

    def wording(self) -> Wording:
        return Wording(round_words(self.round))


class Acted(Entry, tag="Acted"):
    who: str
    deed: Deed
    stage: Literal["begun", "done", "dropped"] = "done"
    detail: str = ""

    def wording(self) -> Wording:
        stage = {"begun": _("begun"), "done": "", "dropped": _("broken off")}[self.stage]
        return Wording(f"{self.who} · {_(DEEDS[self.deed])}", stage, self.detail)

    def for_players(self, cast: Cast) -> Entry | None:
        if self.deed in ("aim", "wind_up") and not cast.knows(self.detail):
            return None
        return cast.choose(self.who, self, Acted(self.who, self.deed, self.stage))


class ShotRolled(FightRoll, tag="ShotRolled"):
    """`jam_face` is the die after a jam, and `spin` a thrown blade's. `off` is for a grenade."""

    who: str
    whom: str
    weapon: str
    metres: Metres
    faces: Annotated[tuple[Face, ...], msgspec.Meta(min_length=1, max_length=3)]
    step: Difficulty
    target: Figure
    fire: Fire = "shot"
    points: Points = 0
    rounds: Count = 0
    hits: Count = 0
    jam_face: Face | None = None
    jam: JamState | None = None
    spin: Face | None = None
    handle: bool = False
    off: Count | None = None
    real: bool = False
    veiled: bool = False
    """What players get of a shot by or at one of the GM's cards: the dice and how it ended."""
    effects: Annotated[tuple[Name, ...], at_most(MAX_NAMED)] = ()
    rerolled: Faces = ()

    @property
    def verdict(self) -> str:
        if self.jam_face:
            return _(JAMS[self.jam].name) if self.jam else _("Misfire")
        if self.off is not None:
            return _("{metres} m off").format(metres=self.off) if self.off else _("On target")
        if not self.hits:
            return _("Missed")
        return ngettext("{count} hit", "{count} hits", self.hits).format(count=self.hits)

    @property
    def tone(self) -> Tone:
        return "good" if self.hits or self.off == 0 else "bad"

    def wording(self) -> Wording:
        faces = faces_words(self.faces) + (f" ({signed(-self.points)})" if self.points else "")
        end = _("the handle") if self.handle else _("the point")
        detail = dotted(
            self.weapon,
            self.fire != "shot" and _(ACTIONS[self.fire].name),
            f"{self.metres} m",
            self.step.label,
            _("{faces} against {target}").format(faces=faces, target=plain(self.target)),
            self.rounds > 1 and rounds_words(self.rounds),
            self.jam_face and _("jam die {face}").format(face=self.jam_face),
            influences(self.effects, self.rerolled),
            self.spin and f"{end} ({self.spin})",
            self.real and _("real dice"),
        )
        return Wording(
            f"{self.who} → {self.whom}", self.verdict, faces if self.veiled else detail, self.tone
        )

    def why(self) -> list[str]:
        if self.veiled:
            return super().why()
        face, where = min(self.faces), _("At {metres} m, with all penalties, the shot is {step}.")
        lowered = face - self.points
        return [
            influences(self.effects, self.rerolled),
            where.format(metres=self.metres, step=self.step.label),
            _("That makes the target {target}.").format(target=plain(self.target)),
            _("Of {faces}, the lowest counts.").format(faces=faces_words(self.faces))
            if len(self.faces) > 1
            else "",
            _("{face} jams this gun, and a second die says how badly: {jam}.").format(
                face=face, jam=self.jam_face
            )
            if self.jam_face
            else die_reason(Die(face, lowered, self.tone == "good"), self.target),
            _("In a burst, each point under the target is one more hit.")
            if self.rounds > 1
            else "",
        ]

    def for_players(self, cast: Cast) -> Entry | None:
        if not cast.knows(self.who, self.whom):
            return None
        if cast.all_in_party(self.who, self.whom):
            return self
        return ShotRolled(
            self.who,
            self.whom,
            "",
            self.metres,
            self.faces,
            Difficulty.NORMAL,
            0,
            hits=self.hits,
            jam_face=self.jam_face,
            jam=self.jam,
            off=self.off,
            veiled=True,
        )


class Thrown(Model):
    who: str
    faces: Faces
    rerolled: Faces = ()


class MeleeRolled(FightRoll, tag="MeleeRolled"):
    sides: Annotated[tuple[Thrown, ...], at_most(2)]

    def wording(self) -> Wording:
        dice = " · ".join(f"{side.who}: {faces_words(side.faces)}" for side in self.sides)
        return Wording(
            _("Melee dice"), dice, dotted(*(influences((), s.rerolled) for s in self.sides))
        )

    def for_players(self, cast: Cast) -> Entry | None:
        return self if cast.knows(*(side.who for side in self.sides)) else None


StrikeResult = Literal["hit", "parried", "nothing", "advantage", "opening"]


def strike_words(result: StrikeResult) -> str:
    return {
        "hit": _("A hit"),
        "parried": _("Parried"),
        "nothing": _("Nothing lands"),
        "advantage": _("The advantage passes"),
        "opening": _("An opening for the defender"),
    }[result]


class Struck(FightRoll, tag="Struck"):
    """One exchange. The dice are the faces as they fell, and the targets what they had to meet."""

    who: str
    whom: str
    result: StrikeResult
    attack: Faces = ()
    attack_target: Figure = 0
    defence: Faces = ()
    defence_target: Figure = 0
    points: Points = 0
    defence_points: Points = 0
    veiled: bool = False
    """As in a shot."""

    def wording(self) -> Wording:
        def side(who: str, faces: tuple[int, ...], points: int, target: int) -> str:
            dice = faces_words(faces) + (f" ({signed(-points)})" if points else "")
            against = _("{faces} against {target}").format(faces=dice, target=plain(target))
            return f"{who}: {dice if self.veiled else against}" if faces else ""

        detail = dotted(
            side(self.who, self.attack, self.points, self.attack_target),
            side(self.whom, self.defence, self.defence_points, self.defence_target),
        )
        tone: Tone = "good" if self.result == "hit" else "plain"
        return Wording(f"{self.who} → {self.whom}", strike_words(self.result), detail, tone)

    def why(self) -> list[str]:
        rule = {
            "hit": _("The attack succeeded, and the defence did not match it."),
            "parried": _("The defence had as many successes as the attack."),
            "nothing": _("The attack failed."),
            "advantage": _("The defence succeeded against a failed attack."),
            "opening": _("In full defence, it takes two such segments in a row to take over."),
        }[self.result]
        return [*self.wording().detail.split(" · "), rule]

    def for_players(self, cast: Cast) -> Entry | None:
        if not cast.knows(self.who, self.whom):
            return None
        if cast.all_in_party(self.who, self.whom):
            return self
        return Struck(
            self.who, self.whom, self.result, self.attack, defence=self.defence, veiled=True
        )


class Wounded(Entry, tag="Wounded"):
    """A hit that landed. With no `grade`, it was stopped. `wear` is the armour's."""

    who: str
    place: Place
    grade: Grade | None = None
    bruise: bool = False
    penalty: Count = 0
    stopped: Count = 0
    wear: Count = 0

    def wording(self) -> Wording:
        detail = dotted(
            self.stopped and _("armour takes off {grades}").format(grades=self.stopped),
            self.wear and _("durability −{wear}").format(wear=self.wear),
        )
        if self.grade is None:
            return Wording(f"{self.who} · {_(PLACES[self.place])}", _("No wound"), detail)
        title = f"{self.who} · {wound_label(self.grade, self.place, self.bruise)}"
        return Wording(title, f"{self.penalty}%" if self.penalty else "", detail, "bad")

    def why(self) -> list[str]:
        return [self.wording().detail]

    def for_players(self, cast: Cast) -> Entry | None:
        return cast.choose(self.who, self, Wounded(self.who, self.place, self.grade, self.bruise))


class Provoked(FightRoll, tag="Provoked"):
    who: str
    face: Face
    aggression: Points
    attacks: bool

    def wording(self) -> Wording:
        against = _("{faces} against {target}").format(faces=self.face, target=self.aggression)
        verdict = _("It attacks") if self.attacks else _("It holds back")
        return Wording(f"{self.who} · {_('Aggression')}", verdict, against)
