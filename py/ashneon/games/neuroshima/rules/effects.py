"""An effect: one way in which a trick, a trait, a thing, a disease or a status changes play."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple

from ashneon.core.model import Model, Name, at_most, within
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.character import KNOWLEDGE, PACK_OF, Attribute, Pack
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, ATTRIBUTE_LEVELS, Check, Reroll
from ashneon.games.neuroshima.rules.combat import check_choice
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.turn import ACTIONS

EffectKind = Literal[
    "percent",
    "steps",
    "levels",
    "points",
    "ability",
    "waive",
    "halve",
    "segments",
    "reroll",
    "ceiling",
    "painless",
]
Situation = Literal[
    "shot",
    "aimed",
    "burst",
    "pistol",
    "submachine_gun",
    "rifle",
    "sniper_rifle",
    "shotgun",
    "bow",
    "blade",
    "grenade",
    "melee",
    "attack",
    "defence",
    "cutting",
    "blunt",
    "fists",
    "initiative",
]
Duration = Literal["", "rounds", "fight", "hours", "days"]

MAX_EFFECTS = 12
LENGTHS = Span(1, 99)
AMOUNTS: dict[EffectKind, Span] = {
    "percent": Span(-240, 240),
    "steps": Span(-8, 8),
    "levels": Span(-30, 30),
    "points": Span(-20, 20),
    "segments": Span(0, 3),
}
WAIVABLE = {
    "wounds": N_("Wounds"),
    "armour": N_("Armour"),
    "load": N_("Load"),
    "weapon": N_("Weapon too heavy"),
    "fear": N_("Fear"),
    "fatigue": N_("Fatigue"),
    "under_fire": N_("Under fire"),
    "distance": N_("Distance"),
    "cover": N_("Cover"),
    "called": N_("Called shot"),
    "target_moves": N_("The target’s movement"),
    "shooter_runs": N_("Shooter runs"),
    "hip_shot": N_("Hip shot"),
}
PAINLESS_GRADES = ("scratch", "light", "heavy")
# The time of these is bound up with their dice.
TIMED_ACTIONS = tuple(
    key
    for key, each in ACTIONS.items()
    if each.kind != "burst" and key not in ("shot", "aim", "first_aid")
)
OBJECTS: dict[EffectKind, tuple[str, ...]] = {
    "waive": tuple(WAIVABLE),
    "halve": tuple(WAIVABLE),
    "segments": TIMED_ACTIONS,
    "reroll": ("die", "test"),
    "ceiling": tuple(each.value for each in Difficulty),
    "painless": PAINLESS_GRADES,
}
_KINDS = frozenset((*AMOUNTS, *OBJECTS, "ability"))
_SHOOTING = ("pistols", "rifles", "machine_guns", "bow", "crossbow", "sling")
_STRIKING = ("brawling", "melee_weapons")


class Occasion(NamedTuple):
    """`abilities` are those whose tests could be of this kind, where no fight says that one is."""

    words: str
    abilities: tuple[str, ...]


SITUATIONS: dict[Situation, Occasion] = {
    "shot": Occasion(N_("in shooting"), _SHOOTING),
    "aimed": Occasion(N_("on an aimed shot"), _SHOOTING),
    "burst": Occasion(N_("in a burst"), ("machine_guns",)),
    "pistol": Occasion(N_("with a handgun"), ("pistols",)),
    "submachine_gun": Occasion(N_("with a submachine gun"), ("machine_guns",)),
    "rifle": Occasion(N_("with a rifle"), ("rifles", "machine_guns")),
    "sniper_rifle": Occasion(N_("with a sniper rifle"), ("rifles",)),
    "shotgun": Occasion(N_("with a shotgun"), ("rifles",)),
    "bow": Occasion(N_("with a bow or sling"), ("bow", "sling")),
    "blade": Occasion(N_("with a thrown blade"), ("throwing",)),
    "grenade": Occasion(N_("with a grenade"), ("throwing",)),
    "melee": Occasion(N_("in melee"), _STRIKING),
    "attack": Occasion(N_("in a melee attack"), _STRIKING),
    "defence": Occasion(N_("in defence"), _STRIKING),
    "cutting": Occasion(N_("with a cutting weapon"), ("melee_weapons",)),
    "blunt": Occasion(N_("with a blunt weapon"), ("melee_weapons",)),
    "fists": Occasion(N_("with bare hands"), ("brawling",)),
    "initiative": Occasion(N_("for initiative"), ()),
}


class Effect(Model):
    """`amount` is harder when positive in per cent and steps, and more in levels and points.

    `on` names its tests: all, an attribute, an ability or a `pack_key`; `during` narrows them.
    `of` is the ability that is added, or else one of the kind's `OBJECTS`. `when` is a circumstance
    in words. One that `lasts` does nothing until it is started, and then holds for its `length`.
    """

    kind: EffectKind = "percent"
    amount: int = 0
    on: Name = ""
    of: Name = ""
    during: Situation | Literal[""] = ""
    when: Name = ""
    once: bool = False
    lasts: Duration = ""
    length: Annotated[int, within(LENGTHS)] = 1

    def __post_init__(self) -> None:
        # The words are looked up only for a refusal, since effects are made in every roll.
        if self.kind not in _KINDS:
            check_choice(_("Effect"), self.kind, _KINDS)
        span = AMOUNTS.get(self.kind, _NO_AMOUNT)
        if not span.low <= self.amount <= span.high:
            span.check(_("Effect"), self.amount)
        if self.kind in OBJECTS and self.of not in OBJECTS[self.kind]:
            check_choice(_("Effect"), self.of, ())
        if self.during and self.during not in SITUATIONS:
            check_choice(_("Effect"), self.during, ())

    @property
    def is_switch(self) -> bool:
        """Whether it waits for the player's word at the roll."""
        return self.once or bool(self.when)


_NO_AMOUNT = Span(0, 0)
Effects = Annotated[tuple[Effect, ...], at_most(MAX_EFFECTS)]


def pack_key(pack: Pack) -> str:
    return f"pack:{next(iter(pack.abilities), 'knowledge')}"


def covers(
    effect: Effect, attribute: Attribute, ability: str | None = None, knowledge: bool = False
) -> bool:
    """Whether the test is among those that it names. `knowledge` is for General knowledge."""
    if effect.kind in ("segments", "painless"):
        return False
    if effect.kind in ("levels", "ability") and ability in (None, effect.of):
        return False
    if effect.on in ("", attribute, ability):
        return True
    pack = KNOWLEDGE if knowledge else PACK_OF.get(ability or "")
    return pack is not None and effect.on == pack_key(pack)


def relief(effects: Iterable[Effect], penalty: str, percent: int) -> int:
    """What comes off a named penalty. Two halvings are one, and a bonus is never waived."""
    kinds = {each.kind for each in effects if each.of == penalty}
    if percent <= 0 or kinds.isdisjoint(("waive", "halve")):
        return 0
    return percent if "waive" in kinds else percent - percent // 2


def with_effects(
    check: Check,
    effects: Collection[Effect],
    abilities: Mapping[str, int] | None = None,
    penalties: Mapping[str, int] | None = None,
) -> Check:
    """The test under effects that hold for it.

    `abilities` are the levels of those that may be added, and `penalties` the named parts of the
    test's own penalty, which may be waived.
    """
    if not effects:
        return check

    def total(kind: EffectKind) -> int:
        return sum(each.amount for each in effects if each.kind == kind)

    def objects(kind: EffectKind) -> set[str]:
        return {each.of for each in effects if each.kind == kind}

    levels = total("levels") + sum((abilities or {}).get(each, 0) for each in objects("ability"))
    waived = sum(relief(effects, *each) for each in (penalties or {}).items())
    ceilings, rerolls = objects("ceiling") | {check.ceiling}, objects("reroll") | {check.reroll}
    reroll: Reroll = "test" if "test" in rerolls else "die" if "die" in rerolls else ""
    return check._replace(
        attribute=ATTRIBUTE_LEVELS.clamp(check.attribute + total("points")),
        ability=None if check.ability is None else ABILITY_LEVELS.clamp(check.ability + levels),
        penalty=check.penalty + total("percent") - waived,
        steps=AMOUNTS["steps"].clamp(check.steps + total("steps")),
        ceiling=next((each for each in Difficulty if each in ceilings), None),
        reroll=reroll,
    )
