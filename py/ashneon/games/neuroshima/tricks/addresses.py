"""What this subject's screens keep in the address."""

from msgspec import field

from ashneon.core.model import Line, Name, Text
from ashneon.games.neuroshima.effects.addresses import NextEffect
from ashneon.games.neuroshima.model.card import Level, Requirements
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import Effects
from ashneon.games.neuroshima.tricks.moves import Purpose
from ashneon.kit.game import GameScreen


class TrickForm(GameScreen[Table], tag="trick"):
    """`was` is the id of the trick being changed; `stat` and `level` are the next requirement.

    Without a `card` it is for the table's list alone.
    """

    card: str = ""
    purpose: Purpose = field(default="edit", name="errand")
    was: Name = ""
    name: Name = ""
    effect: Text = ""
    condition: Line = ""
    requires: Requirements = ()
    stat: Name = ""
    level: Level = 3
    effects: Effects = ()
    next: NextEffect = None
