"""A fight with each player's phone on a line."""

import json
import re

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.exchange.view import players_view
from ashneon.games.cyberpunk.fight.seat.moves import SendAttack, SendDefence, SentPool
from ashneon.games.cyberpunk.health.moves import MarkBoxes, SetState
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.cyberpunk.rolls.entries import Attacked, DyingTurn, SideRolled
from ashneon.play.fight.moves import EndFight, NextTurn, Shift, Withdraw
from ashneon.play.seat.model import Target
from tests.exchange.codes.scanning import called, counted_taps, rolls
from tests.exchange.live.lines import LiveTable
from tests.tables import card

HITS, MISSES = [5] * 3 + [2] * 20, [2] * 30


class Fight(LiveTable):
    def __init__(self):
        super().__init__(phones=4)
        gm = self.gm.tap("Fight").tap("Add enemies").tap("Guard").fill("How many", 3)
        gm.tap("Add 3 enemies").tap("Saint").tap("Roll initiative")
        self.network.settle()
        self.of = {gm.table.card(each.app.session.mine).name: each for each in self.phones}

    @property
    def acting(self):
        return self.gm.table.card(self.gm.table.fight.acting).name

    def until(self, name):
        while self.acting != name:
            self.do(self.gm, NextTurn())
        return self.of.get(name)

    def tap(self, window, *names):
        for name in names:
            window.tap(name)
            self.network.settle()
        return window

    def peer(self, phone):
        return self.peers[self.phones.index(phone)]


@pytest.fixture
def live():
    return Fight()


@pytest.fixture
def juno(live):
    """On her turn, with a hit of 3 in her dice and the GM's."""
    live.gm.roll(*MISSES)
    return live.until("Juno").tap("Your turn").roll(*HITS)


@pytest.fixture
def attacked(live):
    """Juno's phone, asked to defend."""
    live.until("Guard 1")
    live.tap(live.gm.roll(*HITS), "Attack", "Juno")
    return live.of["Juno"].tap("Guard 1 attacks you").roll(*MISSES)


def attacks(window):
    return [each for each in rolls(window) if isinstance(each, Attacked)]


def test_six_attacks_take_at_most_24_taps_and_12_of_the_gms(live):
    gm, at_gm = live.gm, 0
    targets = {"Juno": "Guard 1", "Vex": "Guard 2", "Brick": "Guard 3"}
    targets |= {guard: name for name, guard in targets.items()}
    with counted_taps() as taps:
        for _ in targets:
            actor, before = live.acting, len(taps)
            phone = live.of.get(actor) or live.of[targets[actor]]
            gm.dice.faces = [5, 2] * 20  # so that nobody is down before their turn
            phone.dice.faces = [5, 2] * 20
            if actor not in live.of:
                live.tap(gm, "Attack", targets[actor])
            at_gm, before = at_gm + len(taps) - before, len(taps)
            if phone.title != "My side":
                phone.tap(re.compile("^Your turn|attacks you"))
            if actor in live.of:
                live.tap(phone, targets[actor], re.compile("^Attack"))
            else:
                live.tap(phone, re.compile("^Defend"))
            exchange = gm.table.pending.exchange
            assert exchange.title() == f"{actor} attacks {targets[actor]}"
            (sent,) = (each for each in exchange.sides if each.sent)
            own = next(each for each in rolls(phone) if isinstance(each, SideRolled))
            assert replace(sent, sent=False) == own.throw
            before = len(taps)
            live.tap(gm, re.compile("^Deal|pass the turn" if actor in live.of else "^(Deal|Next)"))
            at_gm += len(taps) - before
            assert exchange.title() in phone.part("Dice tray")
    assert gm.table.fight.round == 2
    assert (len(taps), at_gm) == (24, 12)

    for name, phone in live.of.items():
        assert card(phone, name) == card(gm, name)
    assert "Pools rolled 12 " in gm.tap("Table").tap("Playtest report").wait().main


def test_an_attack_waits_for_the_gm_and_its_result_comes_back(live, juno):
    gm = live.gm
    assert "Waiting for Juno’s phone" in gm.text
    assert "Sent to the GM" in juno.tap("Guard 2").tap("Attack").main
    live.network.settle()
    assert "3 damage not yet applied" in juno.main
    assert card(gm, "Guard 2").damage == 0
    live.tap(gm, "Log", "Juno attacks Guard 2: 3 damage", "Less damage", "Deal 2")
    assert card(gm, "Guard 2").damage == 2
    assert "2 damage" in juno.part("Dice tray")
    for window in (gm, juno, live.of["Vex"]):
        assert window.tap("Log").main.count("5 5 5") == 1


def test_an_attack_that_waits_shows_the_damage_as_the_gm_changed_it(live, juno):
    live.tap(juno, "Guard 2", "Attack")
    gm = live.tap(live.gm, "Log", "Juno attacks Guard 2: 3 damage", "More damage", "Fight")
    assert "Juno attacks Guard 2: 4 damage" in gm.text
    assert "4 damage (3:0)" in gm.text


def test_in_polish_a_target_is_not_called_a_target_number(juno):
    assert "Cel Guard" in juno.tap("Table").tap("Polski").tap("Walka").main


def test_a_refused_or_undone_attack_gives_the_turn_back(live, juno):
    live.tap(juno, "Attack")
    live.tap(live.gm, re.compile("^Juno attacks Guard 1 "), "Discard the attack")
    assert "Your turn" in juno.main
    assert "Attack discarded" in juno.main
    live.tap(juno.roll(*HITS), "Attack")
    live.gm.undo()
    live.network.settle()
    assert live.gm.table.pending is None
    assert "Your turn" in juno.main
    assert called(juno) == "3"


def test_a_second_tap_attacks_once(live, juno):
    button = juno.find("Attack")
    juno.press(button).press(button)
    assert "not answered yet" in juno.alert
    live.network.settle()
    juno.press(button)
    live.network.settle()
    assert "no turn to attack in" in juno.alert
    assert len(attacks(live.gm)) == 1


@pytest.mark.parametrize(
    ("meanwhile", "reason"),
    [
        (lambda gm: Withdraw(card(gm, "Guard 1").id), "target is no longer there"),
        (lambda gm: SetState(card(gm, "Guard 1").id, "dead"), "target is no longer there"),
        (lambda gm: NextTurn(), "turn has already passed"),
        (lambda gm: EndFight(), "turn has already passed"),
    ],
    ids=["target left", "target dead", "turn passed", "fight over"],
)
def test_an_attack_that_is_overtaken_changes_nothing(live, juno, meanwhile, reason):
    juno.tap("Guard 1").tap("Attack")
    live.do(live.gm, meanwhile(live.gm))
    assert reason in juno.alert
    assert not attacks(live.gm)


def test_the_target_is_the_one_chosen_though_the_order_has_changed(live, juno):
    guard = card(live.gm, "Guard 2")
    juno.tap("Guard 2").tap("Attack")
    last = live.gm.table.fight.ids()[-1] == guard.id
    live.do(live.gm, Shift(guard.id, -1 if last else 1))
    assert live.gm.table.pending.target == guard.id


def test_a_line_lost_halfway_ends_in_a_number_and_counts_once(live, juno):
    juno.tap("Attack")
    live.network.cut(live.peer(juno))
    juno.now += 300
    assert called(juno.refresh()) == "3"
    assert "Juno was acting 5 min ago" in juno.main
    assert "Your turn" not in juno.text
    assert "as the GM had it 5 min ago" in juno.tap("Unarmed").main
    live.network.restore(live.peer(juno))
    live.network.settle()
    assert len(attacks(live.gm)) == 1


def test_real_dice_are_sent_too(live, juno):
    juno.tap("Adjust").tap("My dice").tap("Just the counts").fill("Successes", 4)
    live.tap(juno, "Count it")
    attack = live.gm.table.pending.exchange.attack
    assert (attack.successes, attack.typed, attack.sent) == (4, True, True)


@pytest.mark.parametrize(
    "pool",
    [
        lambda dice: SentPool(PoolChoice(mine="faces", faces="5" * 40), 40),
        lambda dice: SentPool(PoolChoice(mine="faces", faces="6" * dice), dice),
        lambda dice: SentPool(PoolChoice(mine="counts", ones=60), dice),
        lambda dice: SentPool(PoolChoice(), dice),
    ],
    ids=["too many", "sixes left", "impossible", "no dice"],
)
def test_dice_that_do_not_fit_the_card_are_refused(live, juno, pool):
    dice = int(re.search(r"\d+", juno.find("Attack").text)[0])
    own, turn = card(juno, "Juno"), live.gm.table.fight.turn
    live.do(juno, SendAttack(pool(dice), own.arms[0].id, Target("Guard 1"), card=own.id, turn=turn))
    assert juno.alert
    assert live.gm.table.pending is None


def test_a_defence_is_asked_of_its_phone_alone(live, attacked):
    vex = live.of["Vex"]
    assert "attacks you" not in vex.text
    pool, turn = SentPool(PoolChoice(mine="counts"), 5), live.gm.table.fight.turn
    live.do(vex, SendDefence(pool, "dodge", card=card(vex, "Vex").id, turn=turn))
    assert "not the defence" in vex.alert
    live.tap(attacked, "Defend")
    live.tap(live.gm, "Deal 3")
    assert card(attacked, "Juno").damage == 3


def test_the_gm_rolls_instead_while_the_phone_rolls(live, attacked):
    attacked.tap("Defend")
    live.tap(live.gm, "Roll it here")
    assert "already been dealt with" in attacked.alert
    assert [each.exchange.defence.sent for each in attacks(live.gm)] == [False]
    assert "Last: Guard 1 attacks Juno" in attacked.main


def test_the_gms_extra_dice_reach_the_defence(live, attacked):
    usual = int(re.search(r"\d+", attacked.find("Defend").text)[0])
    live.tap(live.gm, "Change the attack")
    assert "attacks you" not in attacked.main
    live.tap(live.gm.tap("Adjust").fill("Extra dice", 2, nth=1), "Ask the phone")
    live.tap(attacked, "Defend")
    assert len(live.gm.table.pending.exchange.defence.faces) == usual + 2


@pytest.mark.parametrize("name", ["Juno", "Guard 1"])
def test_the_question_leaves_with_either_fighter(live, attacked, name):
    live.do(live.gm, Withdraw(card(live.gm, name).id))
    assert live.gm.table.challenge is None
    assert "attacks you" not in attacked.text


def test_one_player_attacks_another(live, juno):
    live.tap(juno, "Adjust", "Vex", "Attack")
    assert "Sent to the GM" in juno.main
    live.tap(live.of["Vex"].roll(*MISSES), "Juno attacks you", "Defend")
    live.tap(live.gm, "Deal 3")
    assert card(juno, "Vex").damage == 3


def test_the_stabilising_roll_is_made_once_on_its_turn(live):
    gm, phone = live.gm, live.of["Vex"]
    live.until("Guard 1")
    live.do(gm, MarkBoxes(card(gm, "Vex").id, 30))
    assert "next turn" in phone.tap("To the fight").text
    live.until("Vex")
    gm.roll(6)
    button = phone.find("Roll to stabilise")
    live.tap(phone, "Roll to stabilise")
    assert card(phone, "Vex").state == "stable"
    assert "Stable" in phone.part("Stabilising roll")
    phone.press(button)
    live.network.settle()
    for window in (gm, phone):
        assert sum(isinstance(each, DyingTurn) for each in rolls(window)) == 1


def test_without_a_line_the_stabilising_die_is_called_out(live):
    phone = live.of["Vex"]
    live.do(live.gm, MarkBoxes(card(live.gm, "Vex").id, 30))
    live.network.cut(live.peer(phone))
    assert called(phone.tap("Fight").roll(4).tap("Roll to stabilise")) == "4"


def test_a_turn_buzzes_once_on_any_screen(live):
    live.until("Guard 1")
    phone = live.of["Vex"].tap("Send")
    buzzes, send = [], phone.send
    phone.send = lambda event: buzzes.extend(send(event).frame.effects) or phone
    live.until("Vex")
    live.do(live.gm, MarkBoxes(card(live.gm, "Juno").id, 1))
    assert [each.kind for each in buzzes] == ["buzz"]
    assert phone.tap("Your turn").title == "My side"


def test_what_a_phone_is_told_does_not_depend_on_an_enemys_numbers(live, attacked):
    save = live.gm.app.session.save
    stronger = (
        replace(each, skills=(("firearms", 8),), attributes=(), boxes=30) if each.enemy else each
        for each in save.table.cards
    )
    other = replace(save, table=replace(save.table, cards=tuple(stronger)))
    assert players_view(other).order == players_view(save).order
    assert set(json.loads(msgspec.json.encode(players_view(save).order.defence))) == {
        *("card", "attacker", "skills")
    }
