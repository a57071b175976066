"""What this subject's screens keep in the address."""

from msgspec import field
from msgspec.structs import replace

from ashneon.games.neuroshima.checks.addresses import Side
from ashneon.games.neuroshima.effects.addresses import NextEffect
from ashneon.games.neuroshima.health.disease_moves import Doses
from ashneon.games.neuroshima.health.nerves import Trial
from ashneon.games.neuroshima.health.rest_moves import Hours, RestFaces
from ashneon.games.neuroshima.health.wound_moves import Kit
from ashneon.games.neuroshima.health.wounds import Days
from ashneon.games.neuroshima.model.disease import MAX_SYMPTOMS, Disease, Symptom
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.disease import STAGES, Stage
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.wounds import Grade, Place
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen


class DiseaseDraft(Screen, tag=False):
    """A screen that holds a disease being typed, and the `next` effect of a `stage`."""

    disease: Disease | None = None
    stage: Stage = "first"
    next: NextEffect = None

    def whole(self) -> Disease:
        """An effect that was filled in but not yet added is still meant."""
        disease = self.disease or Disease("new", "")
        if not isinstance(self.next, Effect) or len(disease.symptoms) >= MAX_SYMPTOMS:
            return disease
        order, symptoms = list(STAGES), (*disease.symptoms, Symptom(self.stage, self.next))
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


class RestScreen(GameScreen[Table], tag="rest"):
    """With `party`, or without a `card`, everyone rests. `faces` are real dice."""

    card: str = ""
    party: bool = False
    days: Days = 1
    hours: Hours = 0
    idle: bool = True
    fasting: bool = False
    real_dice: bool = field(default=False, name="my_dice")
    faces: RestFaces = ()
    travelling: bool = False


class Treatment(Side, GameScreen[Table], tag="treat"):
    """`card` is the medic and `stat` the method. Without a `stat`, the best are offered."""

    patient: str = ""
    wound: str = ""
    kit: Kit = 0


class Nerves(Side, GameScreen[Table], tag="nerves"):
    trial: Trial = Trial()


class Wounds(GameScreen[Table], tag="wounds"):
    card: str = ""
    grade: Grade = "light"
    place: Place = "torso"
    days: Days = 1
    bruise: bool = False
