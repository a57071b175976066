"""The one list of games. A game's code is imported when one of its tables is first opened."""

from typing import NamedTuple

from ashneon.core.words import N_


class Listing(NamedTuple):
    """What the home screen knows of a game. `emblem` is an SVG path in a box of 100 by 100."""

    name: str
    blurb: str
    credit: str
    emblem: str


GAMES = {
    "neuroshima": Listing(
        "Neuroshima",
        N_("3d20 in the ashes of America."),
        N_(
            "Neuroshima is published by Portal Games, and its authors include "
            "Ignacy Trzewiczek, Michał Oracz and Marcin Blacha."
        ),
        "M50 3 91 26V74L50 97 9 74V26ZM50 24 77 68H23ZM50 3V24M9 26 50 24 91 26 77 68 91 74"
        "M9 26 23 68 9 74M23 68 50 97 77 68",
    ),
    "cyberpunk": Listing(
        "Cyberpunk",
        N_("An indie d6 dice-pool game. Not Cyberpunk 2020 or RED."),
        N_(
            "Cyberpunk is our name for an independent designer’s playtest from March 2015, later "
            "called SprawlWalkers (dangerhousehobby.blogspot.com). It has nothing to do with "
            "R. Talsorian’s Cyberpunk 2020 or RED."
        ),
        "M12 12H88V74L74 88H12ZM28 27h10v10H28ZM62 27h10v10H62ZM45 45h10v10H45ZM28 63h10v10H28Z"
        "M62 63h10v10H62Z",
    ),
}
