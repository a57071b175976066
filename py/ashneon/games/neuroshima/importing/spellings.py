"""The game's words as other people and programs write them, in Polish or in English."""

import functools
import re
from collections.abc import Mapping
from typing import Generic, TypeVar

from ashneon.core.model import NAME_LENGTH
from ashneon.core.text import simplified
from ashneon.core.words import in_every_language
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.rules import character, disease, ranges, reputation, wounds

Key = TypeVar("Key", bound=str)


class Vocabulary(Generic[Key]):
    """Keys by themselves, by their labels in every language, and by `others`, split at commas."""

    def __init__(self, labels: Mapping[Key, str], **others: str) -> None:
        self._labels, self._others = labels, others

    def __call__(self, text: str) -> Key | None:
        return self._keys.get(_letters(text))

    def within(self, text: str) -> Key | None:
        """A guess at a code such as LOC_HEAD: by its last word, or the longest name in it."""
        letters, last = _letters(text), simplified(text).rpartition(" ")[2]
        names = [name for name in self._keys if len(name) > 3 and name in letters]
        return self._keys.get(max(names, key=len, default=last))

    @functools.cached_property
    def _keys(self) -> dict[str, Key]:
        return {
            _letters(name): key
            for key, label in self._labels.items()
            for name in (str(key), *in_every_language(label), *self._others.get(key, "").split(","))
            if name
        }


def _letters(text: str) -> str:
    return simplified(text).replace(" ", "")


attribute = Vocabulary(character.ATTRIBUTES)
stat = Vocabulary(stats.NAMES, melee_weapons="Broń biała", explosives="Mat. wybuchowe")
specialisation = Vocabulary(character.SPECIALISATIONS)
origin = Vocabulary(
    {key: each.name for key, each in character.ORIGINS.items()},
    appalachia="Federacja Apallachów",
    desert="Pustynia",
)
region = Vocabulary(reputation.REGIONS, appalachia="Federacja Apallachów")
place = Vocabulary(wounds.PLACES, left_arm="left hand", right_arm="right hand", torso="Korpus")
grade = Vocabulary(
    {key: each.name for key, each in wounds.GRADES.items()},
    scratch="Draścięnie, D",
    light="Lekka, Lekkie, Rana lekka, L",
    heavy="Ciężka, Ciężkie, Rana ciężka, H",
    critical="Krytyczna, Krytyczne, Krytyczna rana, K",
)
"""Without C, which is heavy in Polish and critical in English."""
stage = Vocabulary({key: each.name for key, each in disease.STAGES.items()}, none="Zdrowy")
range_class = Vocabulary(
    {key: each.name for key, each in ranges.RANGE_CLASSES.items()},
    pistol="pistols, handgun, pistolety",
    submachine_gun="SMG, PM, submachine rifles, pistolety maszynowe",
    rifle="rifles, assault rifle, machine gun, karabiny, karabin szturmowy, karabin maszynowy",
    sniper_rifle="sniper, sniper rifles, snajperka",
    shotgun="shotguns, strzelby, śrutówka",
    bow="łuk",
    blade="thrown, rzucana, miotana",
)
all_tests = Vocabulary({"all": "All tests"}, all="wszystkie, wszystko")


def is_sentence(text: str) -> bool:
    """Whether it says something about a medicine, and does not just name one."""
    words = len(re.sub(r"\(.*?\)", "", text).split())
    return len(text) > NAME_LENGTH or words > 4 or (words > 1 and text.endswith((".", "!", "?")))


def damage(name: wounds.Grade) -> int:
    return list(wounds.GRADES).index(name) + 1
