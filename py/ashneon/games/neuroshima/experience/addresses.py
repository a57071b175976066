"""What this subject's screens keep in the address."""

from typing import Literal

from msgspec import field

from ashneon.core.model import Line, Name
from ashneon.games.neuroshima.model.card import Xp
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import GameScreen


class Awards(GameScreen[Table], tag="awards"):
    """The end of a game session, for the card `only` or for all.

    `amounts` are keyed by a card's id, or by "<id>:<reason>" for the cards in `split`.
    """

    only: str = ""
    absent: tuple[str, ...] = ()
    split: tuple[str, ...] = ()
    amounts: dict[str, Xp] = {}  # noqa: RUF012 (msgspec copies it)
    page: int = 0


class Correction(GameScreen[Table], tag="correct"):
    """`amounts` are the parts typed so far: by reason, and the rest, which has none."""

    card: str = ""
    award: str = ""
    amounts: dict[str, Xp] = {}  # noqa: RUF012 (msgspec copies it)


ExperiencePart = Literal["levels", "new", "tricks", "ledger"]


class Experience(GameScreen[Table], tag="experience"):
    """`stat` and `story` are a new ability; `confirmed` names a trick whose condition holds."""

    card: str = ""
    part: ExperiencePart = field(default="levels", name="shelf")
    stat: Name = ""
    story: Line = ""
    confirmed: Name = ""
    search: Name = ""
