"""The types of weapon that a list may name, each as the figures that a row starts from."""

from ashneon.core.text import simplified
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.gear.queries import DEFENSIVE_STEMS
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.rules.ranges import RANGE_CLASSES

_GUNS = ("pistol", "submachine_gun", "rifle", "sniper_rifle", "shotgun")
TYPES: dict[str, Ranged | Melee] = {
    **{
        key: Ranged("", reach.name, range_class=key)
        for key, reach in RANGE_CLASSES.items()
        if key in _GUNS
    },
    "revolver": Ranged("", N_("Revolver"), revolver=True),
    "bow": Ranged("", N_("Bow"), range_class="bow", jam=0),
    "sling": Ranged("", N_("Sling"), ability="sling", range_class="bow", jam=0),
    "crossbow": Ranged("", N_("Light crossbow"), ability="crossbow", jam=0),
    "heavy_crossbow": Ranged(
        "", N_("Heavy crossbow"), ability="crossbow", range_class="submachine_gun", jam=0
    ),
    "blade": Ranged("", N_("Thrown blade"), range_class="blade", jam=0),
    "grenade": Ranged("", N_("Offensive grenade"), range_class="blade", grenade=True, jam=0),
    "defensive_grenade": Ranged(
        "", N_("Defensive grenade"), range_class="blade", grenade=True, defensive=True, jam=0
    ),
    "melee": Melee("", N_("Melee weapon")),
}
_named = spellings.Vocabulary(
    {key: each.name for key, each in TYPES.items()},
    sling="proca",
    crossbow="kusza",
    grenade="granat",
    melee="biała, broń biała, ręczna, broń ręczna, wręcz",
)
# Parts of words, in the order in which they are tried. A space marks where a word begins or ends.
_STEMS = {
    "crossbow": "crossbow,xbow,kusz",
    "sling": "sling, proca",
    "submachine_gun": " smg,submach,machpist,mpistol,machine pistol,machinepistol,"
    "pistolet masz, pm ",
    "sniper_rifle": "snip,snajp,marksm,wyborow, dmr",
    "shotgun": "shotgun,strzelb,srut,obrzyn,dwurur,pompk",
    "revolver": "revolv,rewolw",
    "pistol": "pistol,handgun,sidearm,krotka",
    "rifle": "rifle,karabin,carbin,assault,szturm,machinegun,machine gun, lmg,"
    "repeat,musket,muszkiet,launcher,granatnik",
    "grenade": "grenad,granat,molotov,molotow",
    "blade": "throw,rzuc,miotan,shuriken,javelin,oszczep",
    "bow": "bow , luk ,projectile",
    "melee": "melee,biala,wrecz,knife, noz ,axe ,siekier,topor,sword,miecz,machet,maczet,"
    "club,palka,hammer,mlot,spear,wlocznia,blade,blunt",
}
_BY_ABILITY = {
    "pistols": "pistol",
    "machine_guns": "submachine_gun",
    "rifles": "rifle",
    "bow": "bow",
    "sling": "sling",
    "crossbow": "crossbow",
    "throwing": "blade",
    "melee_weapons": "melee",
    "brawling": "melee",
}


def options() -> dict[str, str]:
    return {key: _(each.name) for key, each in TYPES.items()}


def known(text: str) -> str | None:
    return _named(text) or spellings.range_class(text)


def guessed(text: str) -> str | None:
    words = f" {simplified(text)} "
    found = (key for key, stems in _STEMS.items() if any(s in words for s in stems.split(",")))
    return known(text) or next(found, None)


def by_ability(ability: str | None) -> str | None:
    return _BY_ABILITY.get(ability or "")


def narrowed(kind: str, name: str, ability: str | None) -> str:
    """Lists put bows, slings and crossbows under one type, and likewise all grenades."""
    if kind == "bow":
        named = ability if ability in ("sling", "crossbow") else guessed(name)
        kind = named if named in ("sling", "crossbow", "heavy_crossbow") else kind
    if kind == "crossbow" and any(stem in simplified(name) for stem in ("heavy", "ciezk")):
        return "heavy_crossbow"
    if kind == "grenade" and any(stem in simplified(name) for stem in DEFENSIVE_STEMS):
        return "defensive_grenade"
    return kind
