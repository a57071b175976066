"""What the log keeps of gear, disease and reputation, and its words."""

from typing import Annotated, Literal

from ashneon.core.log import Cast, Entry, PartyEntry, Wording
from ashneon.core.model import Model, Name, at_most, within
from ashneon.core.text import dotted, signed
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.gear.descriptions import counted, doses_label, gambles_label
from ashneon.games.neuroshima.health.wounds import DAYS
from ashneon.games.neuroshima.model.card import GAMBLES, Face
from ashneon.games.neuroshima.model.gear import MAX_GEAR, Count
from ashneon.games.neuroshima.rules.disease import STAGES, Stage

Deed = Literal[
    "added", "bought", "sold", "used", "given", "removed", "changed", "held", "put_away", "worn",
    "taken_off", "stowed", "carried", "reloaded", "unloaded",
]  # fmt: skip
DEEDS: dict[Deed, str] = {
    "added": N_("Added: {gear}"),
    "bought": N_("Bought: {gear}"),
    "sold": N_("Sold: {gear}"),
    "used": N_("Used: {gear}"),
    "given": N_("Given to {other}: {gear}"),
    "removed": N_("Removed: {gear}"),
    "changed": N_("Changed: {gear}"),
    "held": N_("In hand: {gear}"),
    "put_away": N_("Put away: {gear}"),
    "worn": N_("Put on: {gear}"),
    "taken_off": N_("Taken off: {gear}"),
    "stowed": N_("Left behind: {gear}"),
    "carried": N_("Taken along: {gear}"),
    "reloaded": N_("Reloaded: {gear}"),
    "unloaded": N_("Unloaded: {gear}"),
}


class Handled(Entry, tag="Handled"):
    """`gambles` were paid or earned. `left` is what remains of the thing, or of its rounds."""

    who: str
    deed: Deed
    name: Name
    count: Count = 1
    gambles: Annotated[int, within(GAMBLES)] = 0
    other: str = ""
    left: Count | None = None

    def wording(self) -> Wording:
        deed = _(DEEDS[self.deed]).format(gear=counted(self.name, self.count), other=self.other)
        sign = "+" if self.deed == "sold" else "−"
        verdict = (
            self.gambles and sign + gambles_label(self.gambles),
            self.left is not None and _("{count} left").format(count=self.left),
        )
        return Wording(f"{self.who} · {deed}", dotted(*verdict))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.who in cast.party and cast.knows(self.other) else None


class Use(Model):
    """Of one supply or medicine. `short` is the days for which there was too little."""

    name: Name
    used: Count
    left: Count
    short: Annotated[int, within(DAYS._replace(low=0))] = 0

    @property
    def forecast(self) -> str:
        if self.short:
            return _("{name}: too little (days short: {days})").format(
                name=self.name, days=self.short
            )
        return f"{self.name}: {self.left + self.used} → {self.left}"

    @property
    def label(self) -> str:
        if self.short:
            words = _("{name} ran out (days short: {days})")
        else:
            words = _("{name} {used}, {left} left") if self.left else _("{name} ran out")
        return words.format(
            name=self.name, used=signed(-self.used), left=self.left, days=self.short
        )


class SuppliesUsed(PartyEntry, tag="SuppliesUsed"):
    uses: Annotated[tuple[Use, ...], at_most(2 * MAX_GEAR)]

    def wording(self) -> Wording:
        gone = [use.label for use in self.uses if not use.left]
        rest = dotted(*(use.label for use in self.uses if use.left))
        title = dotted(self.who, _("Supplies"))
        return Wording(title, dotted(*gone), rest, "bad") if gone else Wording(title, rest)


class DiseaseRan(PartyEntry, tag="DiseaseRan"):
    """Its course over a rest, with a die for each day that had no dose, or a stage set by hand."""

    name: Name
    before: Stage
    after: Stage
    doses: Count = 0
    faces: Annotated[tuple[Face, ...], at_most(DAYS.high)] = ()
    real_dice: bool = False

    def wording(self) -> Wording:
        before, after = (list(STAGES).index(stage) for stage in (self.before, self.after))
        stages = (_(STAGES[stage].name) for stage in dict.fromkeys((self.before, self.after)))
        faces = ", ".join(map(str, self.faces))
        detail = (
            self.doses and doses_label(self.doses),
            faces and _("no dose, so 1d20: {faces}").format(faces=faces),
            faces and self.real_dice and _("real dice"),
        )
        wording = Wording(f"{self.who} · {self.name}", " → ".join(stages), dotted(*detail))
        if after == before:
            return wording
        return wording._replace(tone="bad" if after > before else "good")

    def is_roll(self) -> bool:
        return bool(self.faces)
