"""Named rule sets: copying, comparing, switching, sending and printing them."""

from random import Random

import pytest
from msgspec.structs import replace

from ashneon.exchange.view import players_view
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.model.ruleset import MAX_RULESETS, SHEET
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.ruleset.moves import (
    AddRuleSet,
    AddTrait,
    CopyRuleSet,
    DeleteRuleSet,
    RemoveTrait,
    RenameRuleSet,
    SetHouseRules,
    SetRulings,
    SwitchRuleSet,
)
from ashneon.play.enemies.moves import SaveTemplate
from ashneon.storage.save import to_text
from tests.exchange.codes.scanning import party_code, player, scan
from tests.games.cyberpunk.gm import Gm, person
from tests.tables import SITE, card, do, edit, started
from tests.window import Window


def copied(gm):
    gm.play(CopyRuleSet("sheet"))
    return gm.table.rulesets[-1].id


def designer():
    """On Playtest 2, which is not yet in play."""
    gm = started().tap("Table").tap("Rule sets").tap("Make a copy")
    gm.fill("House rules", "Cover gives two dice.").tap("Rulings").tap("More rulings")
    gm.tap("Physical Resistance").fill("Boxes that everyone has", 2).tap("Points off a hit")
    return gm.tap("Back").tap("Attributes and skills").tap("Remove Hacking").tap("Back")


def test_a_copy_is_changed_apart_from_the_table_and_compared_in_sentences():
    gm = designer()
    assert gm.table.rules == SHEET
    for sentence in (
        "Armour gives: Points off a hit (was: Nothing).",
        "Boxes that everyone has: 2.",
        "Skills dropped: Hacking.",
        "New house rule: Cover gives two dice.",
    ):
        assert sentence in gm.main
    assert (
        "Skills added: Hacking."
        in gm.tap("Playtest sheet").fill("Compared with", "Playtest 2").main
    )


def test_switching_says_what_happens_first_and_can_be_undone():
    gm = edit(designer(), "Vex", damage=6)
    before = gm.table
    assert (
        "Vex: Health boxes 8 → 4. Damage 6 → 3. Set aside, and kept: Hacking 5."
        in gm.tap("Play these rules").main
    )
    assert gm.table == before
    assert card(gm.tap("Switch"), "Vex").boxes == 4
    assert "Playtest 2" in gm.tap("Cards").tap("Firearms 4").tap("Roll 9 dice").tap("Log").main
    assert gm.undo().undo().table == before


@pytest.mark.parametrize("seed", range(25))
def test_any_round_of_switches_gives_the_cards_back_as_they_were(seed):
    pick = Random(seed).choice
    cards = [
        person(
            name, boxes=boxes, damage=pick(range(boxes)), enemy=name == "e", skills=(("tech", 3),)
        )
        for name in "abcde"
        for boxes in [pick((3, 8, 8, 12))]
    ]
    gm = Gm(*cards, person("f", damage=8, state="dying", turns_left=2))
    before, keys = gm.table.cards, [copied(gm) for _each in range(3)]
    for key in keys:
        gm.play(
            SetRulings(Rulings(boxes=pick((3, 8, 12)), health=pick(("number", "resistance"))), key)
        )
        gm.play(RemoveTrait(*pick((("skills", "tech"), ("skills", "stealth"))), key))
    for key in (*(pick(keys) for _each in range(5)), "sheet"):
        gm.play(SwitchRuleSet(key))
        assert [each.state for each in gm.table.cards] == [each.state for each in before]
    assert gm.table.cards == before


def test_the_sheet_can_be_amended_twice_and_is_still_there():
    gm = Gm("a")
    for success in (4, 6):
        gm.play(SetRulings(Rulings(success=success)))
        gm.play(SwitchRuleSet("sheet"))
    assert [(each.label, each.rulings.success) for each in gm.table.all_rulesets()] == [
        ("Playtest sheet", 5),
        ("Amended sheet", 4),
        ("Amended sheet 2", 6),
    ]


def test_each_rule_set_keeps_its_own_templates():
    gm = Gm("a")
    key = copied(gm)
    gm.play(SaveTemplate(StatBlock("Old")))
    gm.play(SwitchRuleSet(key))
    gm.play(SaveTemplate(StatBlock("New")))
    gm.play(SwitchRuleSet("sheet"))
    assert [[block.name for block in each.templates] for each in gm.table.all_rulesets()] == [
        ["Old"],
        ["New"],
    ]


def test_removing_a_skill_takes_it_out_of_the_rulings():
    gm = Gm("a")
    gm.play(SetRulings(Rulings(attacks=(("firearms", ("tech",)), ("tech", ("dodge",))))))
    gm.play(RemoveTrait("skills", "tech"))
    assert gm.table.rulings.attacks == (("firearms", ()),)


def test_what_cannot_be_done_is_refused_and_a_full_table_can_still_switch():
    gm = Gm("a")
    key = copied(gm)
    gm.play(SwitchRuleSet(key))
    assert gm.refused(DeleteRuleSet(key)) == gm.refused(DeleteRuleSet("sheet")) == "ruleset_in_use"
    assert gm.refused(SetHouseRules("Mine", "sheet")) == "fixed_sheet"
    assert gm.refused(RenameRuleSet("playtest SHEET")) == "name_taken"
    assert gm.refused(AddRuleSet(gm.table.rules)) == "known_ruleset"
    assert gm.refused(SwitchRuleSet("gone")) == "gone"
    for _each in range(MAX_RULESETS - 1):
        last = copied(gm)
    assert gm.refused(CopyRuleSet()) == "too_many_rulesets"
    gm.play(SwitchRuleSet(last))


def test_a_link_adds_it_to_a_table_or_starts_one_and_holds_templates_only_when_asked():
    gm = designer().tap("Play these rules").tap("Switch")
    do(gm, SaveTemplate(StatBlock("Dragon")))
    link = gm.tap("Send as a link").field("Link").value
    other = started()
    before = other.table
    assert "Armour gives: Points off a hit" in other.visit(link).main
    assert "Dragon" not in other.main
    assert other.tap("Add the rule set").title == "Rule sets"
    assert other.table == replace(before, rulesets=(replace(gm.table.rules, templates=()),))
    assert "already has" in other.visit(link).tap("Add the rule set").alert
    whole = gm.tap("Include the enemy templates").field("Link").value
    assert (
        Window(address=SITE).visit(whole).tap("Start a table with it").table.rules == gm.table.rules
    )


def test_the_handout_marks_what_has_changed():
    html = designer().tap("Handout").frame.html
    assert "<mark>Armour takes its value off the damage of each hit.</mark>" in html
    assert "<mark>Cover gives two dice.</mark>" in html
    assert "Skills dropped: Hacking." in html
    assert "<mark>" not in started().tap("Table").tap("One-page handout").frame.html


def test_phones_get_the_rule_set_in_play_and_nothing_of_the_others():
    gm = designer()
    key, phone = gm.table.rulesets[0].id, player(gm, "Vex")
    do(gm, SaveTemplate(StatBlock("Dragon")))
    do(gm, CopyRuleSet())
    hidden = gm.table.rulesets[1].id
    for move in (
        RenameRuleSet("Dragon rules", hidden),
        AddTrait("skills", "Dragon lore", hidden),
        SetHouseRules("Dragons fly", hidden),
    ):
        do(gm, move)
    do(gm, SwitchRuleSet(key))
    edit(gm, "Vex", armour=2)
    assert "Dragon" not in to_text(players_view(gm.app.session.save).save)
    scan(phone, party_code(gm))
    assert (phone.table.rules, phone.table.rulesets) == (gm.table.rules, ())
    assert card(phone, "Vex") == card(gm, "Vex")
    assert "Cover gives two dice." in phone.tap("Table").tap("How to play").main
