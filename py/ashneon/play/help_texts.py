"""Help on the screens that both games have."""

from ashneon.core.words import N_

PLAY_HELP = {
    "muster": N_(
        "Switch on those who fight, add enemies, and roll initiative. "
        "Anyone can join or leave later."
    ),
    "enemies": N_(
        "Pick a template and say how many. Change its numbers to make your own, "
        "and save that as a template for next time."
    ),
    "encounters": N_(
        "Set up a fight before the evening, and start it in one tap, or bring it in as "
        "reinforcements. Players see none of it until then."
    ),
    "condition": N_(
        "A status changes every roll of its bearer, and can run out by itself "
        "after some of their turns."
    ),
    "notes": N_("Only the GM sees these. They are in backups, and not in the players’ codes."),
    "several": N_(
        "Choose who is caught, and hurt them all or give them a status. One Undo takes it back."
    ),
    "after": N_("Tap someone who is hurt to treat them. Tap a thing, and then who takes it."),
    "people": N_(
        "Type a name and tap a template. A passer-by is secret, can be tested against, "
        "and stays out of the cards until you make them a whole one."
    ),
    "recap": N_(
        "It is made from what the players saw of the log. Edit it, add any of your notes, "
        "and send it. The next game session opens with it."
    ),
    "call": N_(
        "The test opens ready on each live phone, and the answers gather here. "
        "You can roll or type for anyone."
    ),
    "asked": N_("The GM has set this test. Roll it, and the result goes to the GM."),
    "handout": N_("The rules under this table’s rulings, on one sheet of paper."),
    "print": N_("Print it, or choose to save it as a PDF in the print dialogue."),
    "new": N_("Take a ready-made character to play at once. Every card can be edited later."),
    "edit": N_("Every field is saved as you leave it. Undo, at the top, takes back any change."),
    "my-side": N_(
        "Pick a weapon, and roll. On a live line you also pick a target, the roll goes to the GM, "
        "and the result comes back. Otherwise, call out the large number."
    ),
}
