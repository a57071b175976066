"""A few lines on each screen, by its topic."""

from ashneon.core.words import _
from ashneon.games.cyberpunk.model.rulings import RULINGS
from ashneon.games.cyberpunk.model.table import Table


def help_texts(table: Table) -> dict[str, str]:
    faces = RULINGS["success"].answer(table.rulings.success)
    report = _(
        "What was rolled, fought and rated at this table, for the game’s designer. "
        "It can be exported."
    )
    return {
        "cards": _(
            "Tap a skill or an attribute to roll it. The boxes are health: "
            "with all of them filled, the character is dying."
        ),
        "dice": _(
            "You throw attribute + skill in d6, and each {faces} is a success. Tap the difficulty "
            "that the GM names; its bar is your chance."
        ).format(faces=faces),
        "opposed": _("Both roll, and more successes win."),
        "fight": _(
            "Attack for the one who acts, or pass the turn. "
            "Tap anyone’s row to hurt, move or remove them."
        ),
        "attack": _(
            "Pick a target, and both sides roll. The attacker’s lead in successes is the damage, "
            "which you can change before you deal it."
        ),
        "aid": _("One character treats another, once for each time that they are hurt."),
        "rules": _("These are the rules as this table plays them. They follow its rulings."),
        "rulesets": _(
            "A rule set holds the rulings, the lists and house rules. Copy one to try changes, "
            "compare two, or send one as a link."
        ),
        "switch": _("This says what the other rule set does to the cards. Undo takes it back."),
        "rulings": _("A change reaches every roll, the odds and the handout at once."),
        "lists": _("Add, rename or remove attributes and skills for the whole table."),
        "skill-rules": _("Set each skill’s usual attribute, whether it attacks, and what defends."),
        "lab": _(
            "The app plays many fights by itself, to show how a rule set or an encounter "
            "turns out. Your cards are not touched."
        ),
        "rate": _("Each player rates the game session. The ratings gather in the GM’s report."),
        "report": report,
        "figures": report,
    }
