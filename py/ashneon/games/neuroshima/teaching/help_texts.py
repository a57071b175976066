"""A few lines on each screen, by its topic."""

from ashneon.core.words import _
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.prices import TRICK_PRICE


def help_texts(table: Table) -> dict[str, str]:
    return _of_tests(table) | _of_cards() | _of_gear() | _of_health() | _of_fights(table)


def _of_tests(table: Table) -> dict[str, str]:
    by_points = _("Both roll an open test, and more success points win.")
    compared = (
        by_points if table.rulings.opposed_by_points else _("Both roll, and more successes win.")
    )
    return {
        "dice": _(
            "Tap the difficulty that the GM names; its bar is your chance. Two of three dice must "
            "be at or under the target. With real dice, tap My dice and enter the faces."
        ),
        "opposed": f"{compared} " + _("Tap a side to choose its character and ability."),
        "group": _("One ability for the whole party, each with their own wounds and penalties."),
        "rules": _("These are the rules as this table plays them. They follow its rulings."),
        "fightrules": _("These are the rules as this table plays them. They follow its rulings."),
        "rulings": _(
            "Each switch is a rule that groups play differently. An optional rule stays out of "
            "sight until it is on."
        ),
    }


def _of_cards() -> dict[str, str]:
    effects = _(
        "Add an effect, and the app counts it in every roll that it touches. One that depends on "
        "circumstances becomes a switch on those rolls."
    )
    return {
        "card": _(
            "Tap an attribute or an ability to test it. The three buttons under the name lead to "
            "experience, gear and wounds."
        ),
        "ability": _("An ability of your own sits under an attribute, and is tested as any other."),
        "create": _(
            "Go through the steps in any order. The points that are left show as you spend."
        ),
        "paper": _("Type the sheet from top to bottom. After each number, the next field opens."),
        "party": _("Everyone’s wounds, gambles and experience at a glance."),
        "experience": _(
            "Spend experience on a level, or on a trick for {price}. After each game session you "
            "can raise each thing once."
        ).format(price=TRICK_PRICE),
        "awards": _(
            "Give each character experience for this game session. Undo takes it all back."
        ),
        "correct": _("Change or remove a past award. What was bought with it stays."),
        "trick": effects,
        "trait": effects,
        "profession": effects,
        "reputation": _("Reputation is counted for each region, and decides who recognises you."),
        "lists": _(
            "Type or paste your group’s tricks, gear, professions and diseases once. "
            "Cards then take copies from here."
        ),
        "paste": _(
            "Copy rows from a spreadsheet, with their headings, or open a CSV file. "
            "You see what each becomes before anything is added."
        ),
    }


def _of_gear() -> dict[str, str]:
    form = _("Only the name is needed. A weapon’s or an armour’s numbers are used in fights.")
    return {
        "gear": _(
            "What is in hand, worn and carried. Too much weight is a penalty on Agility and Build, "
            "which the tray counts for you."
        ),
        "thing": _("Take it in hand, load it, give it to someone, or sell it."),
        "gearform": form,
        "listedgear": form,
        "stash": _(
            "These belong to the whole party. On the road, whoever runs short draws on them."
        ),
        "shop": _("Buy from the table’s list with this character’s gambles, or take it for free."),
        "repair": _("A damaged gun needs a gunsmith’s test. Choose who tries."),
    }


def _of_health() -> dict[str, str]:
    disease = _("Give each stage its symptoms, and name the medicine that keeps it down.")
    return {
        "wounds": _(
            "Each wound adds its per cent to every test. Three of a grade weigh as one of the "
            "next. Treatment and rest bring them down."
        ),
        "pain": _("A passed test of pain makes this wound’s penalty the smaller one."),
        "treat": _("A success takes some of the wound’s penalty off, and a failure adds to it."),
        "rest": _("Days pass: wounds heal, and food, water and medicine are used up."),
        "disease": _("A dose a day keeps a disease down. On a day without one, it may get worse."),
        "diseaseform": disease,
        "listeddisease": disease,
        "nerves": _("A test of Morale. Whoever fails it carries a penalty for a while."),
    }


def _of_fights(table: Table) -> dict[str, str]:
    simple = _("Everyone has one action a turn. Tap a foe to attack, or Wait to pass the turn.")
    tactical = _(
        "A round is three segments, each played down the order. The bar offers what the one who "
        "acts can do."
    )
    order = simple if table.rulings.simple_fights else tactical
    return {
        "fight": f"{order} " + _("Tap anyone’s row to hurt, move or remove them."),
        "hit": _("Nothing lands until you apply it. Tap a hit to change its place or its grade."),
        "held": _(
            "A player rolled this on their phone. Change the range or the cover, and the same dice "
            "are read again. Refusing gives the turn back."
        ),
        "shoot": _(
            "Pick a target and the range. Each segment of aiming adds a die; the lowest counts. "
            "Cover, movement and called shots are in the folded line."
        ),
        "strike": _(
            "A shot is a test at the difficulty that the GM names. Melee is an opposed test, "
            "and the winner wounds the loser."
        ),
        "melee": _(
            "Both sides roll a die for each segment, and play them one by one. The app offers the "
            "best play, and you can pick another."
        ),
        "act": _("Each action says how many segments it takes. A long one ends by itself."),
        "handle": _("In a fight this takes segments, unless the GM waives them."),
        "faces": _("Tap the faces of your own dice. The app asks for each die that it needs."),
        "enemy": _("An enemy has no pain tests. It dies when its wounds reach its limit."),
        "blast": _("Say how far each one is from the grenade. All the hits then wait for one tap."),
        "suppress": _("Choose who is under fire. Those who fail a test of Morale can only crawl."),
    }
