"""The rules and their odds, to print."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import SHEET, SHEET_ID
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, Throw
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.games.cyberpunk.rolls.entries import judged
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes, success_chance
from ashneon.games.cyberpunk.rules.pool import PoolRules, read_pool
from ashneon.games.cyberpunk.ruleset.addresses import Handout, RuleSets
from ashneon.games.cyberpunk.ruleset.reference_screen import topics
from ashneon.games.cyberpunk.ruleset.words import LISTS, differences, house_lines
from ashneon.kit import tags as h
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.play.handout.widgets import Fit

POOLS = (2, 4, 6, 8, 10, 12, 16)
DIFFICULTIES = (1, 2, 3, 4)
EXAMPLES = ((5, 4, 3, 2), (4, 3, 2, 1), (5, 2, 1, 1), (6, 5, 3, 1))
REROLLED = 5


# Characters of changes and house rules that fit beside the rest, at each size of print.
ROOM: dict[Fit, int] = {"roomy": 120, "full": 800}


@draws(Handout)
def draw(screen: Handout, scene: Scene[Table]) -> Page:
    table = scene.table
    rules = table.rules_of(screen.ruleset)
    base = lookup(table.all_rulesets(), screen.against) or SHEET
    known = {line for topic in topics(base) for line in topic.lines}.union(house_lines(base))

    def marked(line: str, old: bool) -> Node:
        return line if old else h.mark[line]

    lists = [
        h.p[
            h.b[_(title), ": "],
            [
                (", " * bool(place), marked(trait.label, trait in base.traits(kind)))
                for place, trait in enumerate(rules.traits(kind))
            ],
        ]
        for kind, title in LISTS.items()
    ]
    brief = [
        (title, h.p[[(marked(line, line in known), " ") for line in lines]])
        for _sign, title, lines in topics(rules)
    ]
    house = house_lines(rules)
    changes = differences(
        replace(base, templates=()),
        replace(rules, templates=(), house_rules="\n".join(known.intersection(house))),
    )
    pool = rules.rulings.pool
    length = sum(max(len(line), 40) for line in (*changes, *house))
    page = screen.sheet(
        scene,
        "Cyberpunk" if rules.id == SHEET_ID else f"Cyberpunk · {rules.label}",
        [
            *brief[:2],
            (_("Examples, at difficulty 1"), _examples(pool)),
            *brief[2:],
            (_("House rules"), [h.p[marked(line, line in known)] for line in house]),
            (_("The odds at this table"), _odds(pool)),
            (
                _("Changed since {name}").format(name=base.label),
                changes and h.div(".clipped")[[h.p[line] for line in changes]],
            ),
            (_("Attributes and skills"), h.div(".clipped")[lists]),
        ],
        next((fit for fit, room in ROOM.items() if length <= room), "dense"),
    )
    return replace(
        page, back=RuleSets(ruleset=screen.ruleset) if screen.ruleset or screen.against else None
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
