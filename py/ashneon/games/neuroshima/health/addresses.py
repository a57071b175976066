"""What this subject's screens keep in the address."""

from msgspec import field
from msgspec.structs import replace

from ashneon.core.model import Name
from ashneon.games.neuroshima.checks.addresses import Side
from ashneon.games.neuroshima.health.disease_moves import Doses
from ashneon.games.neuroshima.health.rest_moves import RestFaces
from ashneon.games.neuroshima.health.wounds import Days
from ashneon.games.neuroshima.model.card import Percent
from ashneon.games.neuroshima.model.disease import MAX_SYMPTOMS, Disease, Symptom
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.games.neuroshima.rules.wounds import Grade, Place
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen


class DiseaseDraft(Screen, tag=False):
    """A screen that holds a disease being typed, and its `next` penalty."""

    disease: Disease | None = None
    next: Symptom | None = None

    def whole(self) -> Disease:
        """A penalty that was typed but not yet added is still meant."""
        disease, symptom = self.disease or Disease("new", ""), self.next
        if symptom and symptom.stat not in ATTRIBUTES:
            symptom = replace(symptom, points=0)
        if not symptom or not (symptom.points or symptom.percent):
            return disease
        order = list(STAGES)
        symptoms = (*disease.symptoms, symptom)[:MAX_SYMPTOMS]
        return replace(
            disease, symptoms=tuple(sorted(symptoms, key=lambda each: order.index(each.stage)))
        )


class DiseaseForm(DiseaseDraft, GameScreen[Table], tag="diseaseform"):
    """`was` is the id of the card's disease that is being changed."""

    card: str = ""
    was: str = ""
    doses: Doses = 0


class Diseases(GameScreen[Table], tag="disease"):
    card: str = ""


class PainTest(Side, GameScreen[Table], tag="pain"):
    grade: Grade = "light"
    place: Place = "torso"
    bruise: bool = False


class PenaltyForm(GameScreen[Table], tag="penalty"):
    card: str = ""
    name: Name = ""
    percent: Percent = 10
    attributes: tuple[Attribute, ...] = ("agility",)


class RestScreen(GameScreen[Table], tag="rest"):
    """With `party`, or without a `card`, everyone rests. `faces` are real dice."""

    card: str = ""
    party: bool = False
    days: Days = 1
    real_dice: bool = field(default=False, name="my_dice")
    faces: RestFaces = ()


class Treatment(Side, GameScreen[Table], tag="treat"):
    """`card` is the medic and `stat` the method. Without a `stat`, the best are offered."""

    patient: str = ""
    wound: str = ""


class Wounds(GameScreen[Table], tag="wounds"):
    card: str = ""
    grade: Grade = "light"
    place: Place = "torso"
    days: Days = 1
    bruise: bool = False
