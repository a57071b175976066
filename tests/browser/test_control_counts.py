"""No screen used in play has more than 20 controls in view, before anything is unfolded."""

from tests.exchange.codes.scanning import player
from tests.games.cyberpunk.fight import test_live_seat as cyberpunk
from tests.games.neuroshima.fight import test_live_seat as neuroshima
from tests.games.neuroshima.fight.fights import tactical
from tests.tables import SITE
from tests.window import Window

MOST = 20
# Tabs, keypads, health boxes and the rows of the longest list do not count. A stepper counts once.
COUNT = """([html, theme]) => {
    document.documentElement.dataset.theme = theme;
    document.querySelector("#app").innerHTML = html;
    document.querySelector(".hint")?.remove();
    const inView = (control) => {
        const box = control.getBoundingClientRect();
        const pane = (control.closest("main") ?? document.body).getBoundingClientRect();
        const strip = (control.closest(".strip") ?? control).getBoundingClientRect();
        const shows = !control.closest("main") || (box.top < pane.bottom && box.bottom > pane.top);
        return box.width > 1 && shows && box.left < strip.right;
    };
    const controls = [...document.querySelectorAll(
        "#app :is(button:not([data-step]), a, input, select, textarea, summary)"
    )].filter((control) => inView(control) && !control.closest(".tabs, .keypad, .called, .boxes"));
    const lists = Map.groupBy(controls, (control) => control.matches(".tile") ? "tiles"
        : control.closest(".ns-targets") ?? control.closest("ol, ul, .ladder, .rows, .chips"));
    lists.delete(null);
    return controls.length - Math.max(0, ...[...lists.values()].map((rows) => rows.length));
}"""


def at_a_sample(game):
    return Window(address=SITE).tap(f"Try {game}")


def tabs(window):
    for tab in ("Cards", "Dice", "Fight", "Log", "Table"):
        yield window.tap(tab, nth=-1)
    yield window.tap("Send")
    yield window.tap("Receive")


def screens_of_play():
    for game in ("Neuroshima", "Cyberpunk"):
        gm = at_a_sample(game)
        yield gm.tap("Dice").key("r")
        yield from tabs(gm)
        yield from tabs(player(gm, gm.table.cards[0].name))
    gm = at_a_sample("Neuroshima")
    yield gm.tap("Dice").tap("Opposed")
    yield gm.tap("Group")
    yield gm.tap("Cards").tap("gambles", nth=0)
    yield gm.tap("Cards").tap("No wounds")
    yield gm.tap("Fight").tap("Attack Ganger 1")
    yield gm.roll(2, 2, 2).key("r")
    yield tactical(gm.tap("Discard")).tap("Fight")
    yield gm.tap("Other", nth=-1)
    yield gm.tap("Back").tap("Melee")
    yield gm.tap("Back").tap("Shoot", nth=-1)
    yield gm.tap("Ganger 1", nth=0)
    gm = at_a_sample("Cyberpunk")
    yield gm.tap("First aid", nth=-1)
    yield gm.tap("Fight").tap("Attack")
    yield gm.tap(gm.table.cards[-1].name)
    yield gm.key("r")
    live = neuroshima.Fight("pistol", "knife")
    yield live.ann
    live.tap(live.ann.roll(4), "Roll 1d20")
    yield live.gm
    yield live.gm.tap("Ann → Thug")
    yield cyberpunk.Fight().until("Juno").tap("Your turn")


def test_no_screen_of_play_has_more_than_twenty_controls_in_view(page):
    counts = [
        (
            window.frame.theme,
            window.title,
            page.evaluate(COUNT, [window.frame.html, window.frame.theme]),
        )
        for window in screens_of_play()
    ]
    print(*counts, sep="\n")
    assert [each for each in counts if not 3 <= each[-1] <= MOST] == []
