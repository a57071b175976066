"""The rules and their odds, to print."""

from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, Throw
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.games.cyberpunk.rolls.entries import judged
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes, success_chance
from ashneon.games.cyberpunk.rules.pool import PoolRules, read_pool
from ashneon.games.cyberpunk.ruleset.reference_screen import topics
from ashneon.games.cyberpunk.ruleset.words import ruling_words
from ashneon.kit import tags as h
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import facts
from ashneon.kit.markup import Node
from ashneon.play.handout.widgets import HandoutScreen

POOLS = (2, 4, 6, 8, 10, 12, 16)
DIFFICULTIES = (1, 2, 3, 4)
EXAMPLES = ((5, 4, 3, 2), (4, 3, 2, 1), (5, 2, 1, 1), (6, 5, 3, 1))
REROLLED = 5


class Handout(HandoutScreen[Table], tag="handout"):
    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        lists = [
            h.p[h.b[title, ": "], ", ".join(trait.label for trait in traits)]
            for title, traits in ((_("Attributes"), table.attributes), (_("Skills"), table.skills))
        ]
        rules = [(title, h.p[text]) for _sign, title, text in topics(table.rulings)]
        return self.sheet(
            scene,
            "Cyberpunk",
            [
                *rules[:2],
                (_("Examples, at difficulty 1"), _examples(table.rulings.pool)),
                *rules[2:],
                (_("The odds at this table"), _odds(table.rulings.pool)),
                (_("Rulings"), _rulings(table.rulings)),
                (_("Attributes and skills"), h.div(".clipped")[lists]),
            ],
        )


def _examples(rules: PoolRules) -> Node:
    rows = []
    for faces in EXAMPLES:
        rerolls = [REROLLED] * read_pool(faces, (), rules).sixes_left
        pool = read_pool(faces, rerolls, rules)
        throw = Throw.of(Recipe("", (), 0, len(faces), *rules), pool, typed=False)
        thrown = " ".join(map(str, faces)) + "".join(f" + {face}" for face in rerolls)
        rows.append([thrown, str(pool.successes), judged(throw, 1)[0]])
    return figures_table([_("Dice"), _("Successes"), _("Result")], rows)


def _odds(rules: PoolRules) -> Node:
    rows = [
        [
            str(dice),
            decimal(mean_successes(dice, rules)),
            *(percent(success_chance(dice, needed, rules)) for needed in DIFFICULTIES),
            percent(botch_chance(dice, rules)),
        ]
        for dice in POOLS
    ]
    headings = [_("Pool"), _("Mean"), *(f"{needed}+" for needed in DIFFICULTIES), _("Botch")]
    caption = _("Mean successes, and the chance of so many or more without a botch.")
    return [h.p[caption], figures_table(headings, rows)]


def _rulings(rulings: Rulings) -> Node:
    usual = ruling_words(RuleSet())
    changed = [
        pair for pair in ruling_words(RuleSet(rulings=rulings)).items() if pair not in usual.items()
    ]
    return facts(changed) if changed else h.p[_("This table has changed none of them.")]
