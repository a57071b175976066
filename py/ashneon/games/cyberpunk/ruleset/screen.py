"""The table's rule sets: each one's parts, how it differs from another, and switching to it."""

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import SHEET_ID, RuleSet
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.ruleset.addresses import (
    Handout,
    RuleSets,
    RulingsScreen,
    SkillRules,
    Switching,
    TraitLists,
)
from ashneon.games.cyberpunk.ruleset.moves import (
    CopyRuleSet,
    DeleteRuleSet,
    RenameRuleSet,
    SetHouseRules,
    SwitchRuleSet,
)
from ashneon.games.cyberpunk.ruleset.widgets import effects_on_cards, sentences
from ashneon.games.cyberpunk.ruleset.words import differences
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, SendRules
from ashneon.kit.controls import Option, button, chips, icon, row
from ashneon.kit.fields import Choice, select, text_area, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


@draws(RuleSets)
def draw(asked: RuleSets, scene: Scene[Table]) -> Page:
    table, known = scene.table, scene.table.all_rulesets()
    rules = lookup(known, asked.ruleset) or table.rules
    in_play = rules.id == table.rules.id
    # The id of the sheet changes with its first amendment, so the one in play goes by none.
    key = "" if in_play else rules.id
    others = [each for each in known if each.id != rules.id]
    base = (
        lookup(others, asked.against) or lookup(others, table.rules.id) or lookup(others, SHEET_ID)
    )
    base = base or next(reversed(others), None)
    screen = RuleSets(ruleset=key, against=base.id if base else "")
    options = [
        Option(
            [each.label, each.id == table.rules.id and h.small[" · ", _("in play")]],
            RuleSets(ruleset=each.id),
            each.id == rules.id,
        )
        for each in known
    ]
    fixed = rules.id == SHEET_ID and not in_play
    delete = Play(DeleteRuleSet(rules.id), RuleSets(), toast=True)
    body = [
        chips(_("Rule sets"), options, strip=True)
        if others
        else h.p(".lead")[
            _("The table plays the playtest sheet. Change it here, or try your ideas on a copy.")
        ],
        note(_("The playtest sheet stays as it is. Change a copy."))
        if fixed
        else _parts(rules, key),
        base is not None and _comparison(screen, rules, base, others),
        h.div(".rows")[
            row(
                icon("printer"),
                _("Handout"),
                _("With the changes marked"),
                Handout(ruleset=key, against="" if rules.id == SHEET_ID else screen.against),
            ),
            row(icon("share-2"), _("Send as a link"), "", SendRules(rules.id)),
        ],
        not (in_play or fixed)
        and button([icon("trash-2"), _("Delete the rule set")], delete, "danger"),
    ]
    actions = [
        button([icon("copy"), _("Make a copy")], Play(CopyRuleSet(key), RuleSets())),
        not in_play and button(_("Play these rules"), Switching(ruleset=key), "primary"),
    ]
    return Page(_("Rule sets"), body, rules.label, actions, tab="table")


def _parts(rules: RuleSet, key: str) -> Node:
    templates = ", ".join(block.name for block in rules.templates)
    return [
        rules.id != SHEET_ID and text_field(_("Name"), RenameRuleSet(rules.label, key), "name"),
        h.div(".rows")[
            row(
                icon("scale"),
                _("Rulings"),
                _("Dice, damage, armour, wounds, health"),
                RulingsScreen(ruleset=key),
            ),
            row(icon("list"), _("Attributes and skills"), "", TraitLists(ruleset=key)),
            row(
                icon("swords"),
                _("What goes with what"),
                _("Initiative, usual attributes, attacks and defences"),
                SkillRules(ruleset=key),
            ),
        ],
        text_area(
            _("House rules"),
            SetHouseRules(rules.house_rules, key),
            "text",
            example=_("One a line. Players can read those in play."),
        ),
        templates and h.small(".dim")[_("Enemy templates"), ": ", templates],
    ]


def _comparison(screen: RuleSets, rules: RuleSet, base: RuleSet, others: list[RuleSet]) -> Node:
    changes = differences(base, rules)
    choices = [Choice(each.id, each.label) for each in others]
    return section(
        _("What differs"),
        select(_("Compared with"), screen, "against", choices),
        sentences(changes) if changes else h.p[_("Nothing differs.")],
    )


@draws(Switching)
def draw_switching(screen: Switching, scene: Scene[Table]) -> Page:
    table, back = scene.table, RuleSets(ruleset=screen.ruleset)
    old, new = table.rules, table.rules_of(screen.ruleset)
    changes = differences(old, new)
    kept = _("{name} stays on the table, and switching back restores the cards.")
    body = [
        section(_("What happens to the cards"), effects_on_cards(table, new)),
        section(_("What differs"), sentences(changes) if changes else h.p[_("Nothing differs.")]),
        table.fight is not None
        and note(
            _("A fight is on. Initiative and attacks that are already rolled stand."), warning=True
        ),
        note(kept.format(name=old.label)),
    ]
    switch = Play(SwitchRuleSet(screen.ruleset), RuleSets(), toast=True)
    actions = [button(_("Not now"), back), button(_("Switch"), switch, "primary")]
    return Page(_("Switch the rules"), body, f"{old.label} → {new.label}", actions, "table", back)
