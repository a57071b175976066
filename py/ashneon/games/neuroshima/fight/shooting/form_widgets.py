"""Every choice of a shot, with the exact chance that it gives."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted, percent, plain, signed
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.form_widgets import switch_chips
from ashneon.games.neuroshima.checks.penalties import effect_names
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.shots import Plan, Shooter
from ashneon.games.neuroshima.fight.widgets import (
    points_words,
    segments_words,
    weapon_words,
)
from ashneon.games.neuroshima.lists.paging_widgets import toggled
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.fight import ShotChoice
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.rules.combat import AIMS, METRES
from ashneon.games.neuroshima.rules.firearms import BURSTS, Fire
from ashneon.games.neuroshima.rules.ranges import (
    BANDS,
    CALLED_SHOTS,
    CIRCUMSTANCES,
    COVERS,
    RANGE_CLASSES,
    Circumstance,
)
from ashneon.games.neuroshima.rules.shooting import Shot, jam_chance
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import Option, chips, fold, small_print, switch
from ashneon.kit.fields import stepper
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import ladder, rung, tray, verdict, working

_FOLDED_DISTANCES = 5
_NEAR = (2, 5, 10, 15, 20, 30)
_OTHER_PACE = {"target_runs": "target_sprints", "target_sprints": "target_runs"}


def odds_figure(chance: Fraction | None) -> str:
    return "—" if chance is None else percent(chance)


@cached
def _with_odds(label: str, figure: str) -> Node:
    return [label, small_print(figure)]


class ShotForm:
    """`screen` is the one that holds a choice, folded or not, in the field named `field`."""

    def __init__(
        self,
        shooter: Shooter,
        choice: ShotChoice,
        weapon: Ranged,
        unfolded: bool,
        screen: Callable[[ShotChoice, bool], Screen],
        field: str = "choice",
    ) -> None:
        self.shooter, self.choice, self.weapon = shooter, choice, weapon
        self.unfolded, self.screen, self.field = unfolded, screen, field

    def preparing(self, plan: Plan) -> Node:
        """The label of the button for the segments that come before the roll."""
        is_bow = shots.action_of(self.weapon, self.choice) == "bow_shot"
        words = _("Take aim") if self.choice.aim else _("Draw the bow") if is_bow else _("Wind up")
        return [words, small_print(segments_words(plan.lead))]

    def _to(self, **fields: object) -> Screen:
        return self.screen(replace(self.choice, **fields), self.unfolded)

    def _chip(self, label: str, chosen: bool, **fields: object) -> Option:
        choice = replace(self.choice, **fields)
        words = _with_odds(label, odds_figure(self.shooter.chance(choice)))
        return Option(words, self.screen(choice, self.unfolded), chosen)

    def _chips(self, title: str, options: Iterable[Option], *more: Node) -> Node:
        return section(title, chips(title, options), more)

    def usual_choices(self) -> Node:
        return [
            self._switches(),
            self._aims(),
            chips(_("Distance"), self._distances(), strip=True),
            stepper(_("Distance"), self._to(), f"{self.field}.metres", METRES, hint=_("in metres")),
        ]

    def _switches(self) -> Node:
        try:
            factors = self.shooter.weighed(self.choice).factors
        except Refusal:
            return None
        return switch_chips(factors, self.choice.switched, lambda ids: self._to(switched=ids))

    def fold(self) -> Node:
        choice = self.choice
        moving = [_(CIRCUMSTANCES[key].name) for key in choice.circumstances]
        state = dotted(
            _(COVERS[choice.cover].name),
            *(moving or [_("Nobody moves")]),
            _(PLACES[choice.called]) if choice.called else _("Not called"),
            choice.extra and f"{signed(choice.extra)}%",
            choice.early and _("Before turns begin"),
        )
        title = dotted(self.weapon.name, self.weapon.rate and _(DEEDS[choice.fire]))
        return fold(title, state, self.unfolded, self.screen(choice, not self.unfolded))

    def other_choices(self, *, for_gm: bool = True) -> Node:
        """A player's weapon is chosen above the form."""
        choice, weapon, here = self.choice, self.weapon, self._to()
        plain_shot = not weapon.grenade and not weapon.buckshot and choice.fire == "shot"
        hint = _("Per cent added to the penalties")
        return [
            for_gm and self._early(),
            for_gm and len(self.shooter.weapons) > 1 and self._chips(_("Weapon"), self._weapons()),
            bool(weapon.rate) and self._chips(_("Fire"), self._fires()),
            not weapon.grenade and self._chips(_("Cover"), self._covers()),
            plain_shot and self._chips(_("Called shot"), self._calls()),
            not weapon.grenade and self._chips(_("Movement"), self._circumstances()),
            stepper(_("Circumstances"), here, f"{self.field}.extra", PENALTIES, step=10, hint=hint),
        ]

    def _early(self) -> Node:
        shooter, early = self.shooter, self.choice.early
        hint = _("A sniper’s or a surprise shot: the ability shifts it, and it takes no segments")
        return (early or fighters.is_before_turns(shooter.table, shooter.fighter)) and switch(
            _("Before turns begin"), early, self._to(early=not early), hint
        )

    def _aims(self) -> Node:
        """Only those that fit in what is left of the round."""
        rungs = []
        for aim in range(AIMS.high + 1):
            chance = self.shooter.chance(replace(self.choice, aim=aim))
            if chance is not None:
                aimed = ngettext("Aim for {count} segment", "Aim for {count} segments", aim)
                label = aimed.format(count=aim) if aim else _("No aiming")
                chosen = aim == self.choice.aim
                rungs.append(rung(label, chance, self._to(aim=aim), chosen, key=str(aim)))
        return bool(rungs) and ladder(_("Aiming"), rungs)

    def _distances(self) -> Iterable[Option]:
        reach = RANGE_CLASSES[self.weapon.range_class]
        bands = BANDS[: len(reach.by_band)]
        if self.weapon.buckshot:
            bands = (2, 5, *bands)
        if self.weapon.grenade or not bands:
            bands = _NEAR
        now = self.choice.metres
        offered = sorted({*bands, now})
        if not self.unfolded:
            first = min(offered.index(now) - 1, len(offered) - _FOLDED_DISTANCES)
            offered = offered[max(0, first) :][:_FOLDED_DISTANCES]
        for metres in offered:
            yield self._chip(f"{metres} m", metres == now, metres=metres)

    def _fires(self) -> Iterable[Option]:
        fires: tuple[Fire, ...] = ("shot", *BURSTS)
        for fire in fires:
            rounds = BURSTS[fire] * self.weapon.rate if fire in BURSTS else 1
            label = f"{_(DEEDS[fire])} ×{rounds}"
            yield self._chip(label, fire == self.choice.fire, fire=fire, called=None)

    def _weapons(self) -> Iterable[Option]:
        kept = tuple(each for each in self.choice.circumstances if each != "hip_shot")
        weapons = self.shooter.weapons
        following = weapons[(weapons.index(self.weapon) + 1) % len(weapons)]
        for weapon in weapons:
            yield self._chip(
                weapon_words(weapon),
                weapon.id == self.weapon.id,
                weapon=weapon.id,
                fire=self.choice.fire if weapon.rate else "shot",
                called=None if weapon.buckshot else self.choice.called,
                circumstances=kept,
            )._replace(key="w" if weapon is following else "")

    def _covers(self) -> Iterable[Option]:
        for cover, exposure in COVERS.items():
            yield self._chip(_(exposure.name), cover == self.choice.cover, cover=cover)

    def _calls(self) -> Iterable[Option]:
        called = self.choice.called
        yield self._chip(_("Anywhere"), called is None, called=None)
        for place in CALLED_SHOTS:
            yield self._chip(_(PLACES[place]), place == called, called=place)

    def _circumstances(self) -> Iterable[Option]:
        now = self.choice.circumstances
        offered: list[Circumstance] = [key for key in CIRCUMSTANCES if key != "scope"]
        if self.weapon.range_class != "pistol" or (self.weapon.held and "hip_shot" not in now):
            offered.remove("hip_shot")
        for key in offered:
            flipped = tuple(each for each in toggled(now, key) if each != _OTHER_PACE.get(key))
            yield self._chip(_(CIRCUMSTANCES[key].name), key in now, circumstances=flipped)


def shot_odds(plan: Plan) -> Node:
    attempt = plan.attempt
    penalties = attempt.penalties if isinstance(attempt, Shot) else ()
    why = ", ".join(f"{_(each.name).lower()} {signed(each.percent)}%" for each in penalties)
    by_ability = attempt.shift != plan.weighed.check.steps
    shift = _("ability {level}").format(level=attempt.pool) if by_ability else ""
    why = ", ".join(filter(None, (why, shift)))
    jams = isinstance(attempt, Shot) and attempt.weapon.firearm and jam_chance(attempt)
    facts = (
        f"{stats.label(plan.ability)}: {points_words(attempt.pool)}",
        *effect_names(plan.weighed.counted),
        isinstance(attempt, Shot) and attempt.points_won_back and _("corrected fire"),
        jams and _("jam {chance}").format(chance=percent(jams)).replace(" ", "\xa0"),
    )
    return tray(
        _("Dice tray"),
        0,
        verdict(percent(plan.chance), "plain", weapon_words(plan.weapon)),
        working(
            [
                attempt.step.label,
                why and f" ({why})",
                f" · {_('Target')} ",
                h.b[plain(attempt.target)],
            ],
            dotted(*facts),
        ),
    )
