"""What this subject's screens keep in the address."""

from msgspec.structs import replace

from ashneon.core.model import Name, Text
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.effects.addresses import NextEffect
from ashneon.games.neuroshima.gear.addresses import GearDraft
from ashneon.games.neuroshima.health.addresses import DiseaseDraft
from ashneon.games.neuroshima.lists.kinds import Kind
from ashneon.games.neuroshima.lists.moves import MAX_PASTE, Pasted
from ashneon.games.neuroshima.lists.pasting.questions import Answers
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import Effects
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen


class ListedDisease(DiseaseDraft, GameScreen[Table], tag="listeddisease"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""


class ListedGear(GearDraft, GameScreen[Table], tag="listedgear"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""


class ListPaste(GameScreen[Table], tag="paste"):
    """Without a `text` it keeps the one on show."""

    kind: Kind = "weapons"
    text: Pasted | None = None
    answers: Answers = {}  # noqa: RUF012 (msgspec copies it)
    known: bool = False
    """Whether the headings that needed no question are shown too."""

    def following(self, shown: Screen) -> Screen:
        if self.text is None and isinstance(shown, ListPaste):
            return replace(self, text=shown.text)
        return self

    def with_file(self, text: str) -> Screen:
        if len(text) > MAX_PASTE:
            reason = _(
                "{label} is too long: the limit is {limit} characters, and this has {length}."
            )
            label = _("The file")
            raise Refusal("too_long", reason.format(label=label, limit=MAX_PASTE, length=len(text)))
        if not text.strip():
            raise Refusal("no_rows", _("There are no rows here."))
        return ListPaste(kind=self.kind, text=text)


class ProfessionForm(GameScreen[Table], tag="profession"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""
    name: Name = ""
    trait: Text = ""
    effects: Effects = ()
    next: NextEffect = None


class Lists(GameScreen[Table], tag="lists"):
    kind: Kind = "weapons"
    search: Name = ""
