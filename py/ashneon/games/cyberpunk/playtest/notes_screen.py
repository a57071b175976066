"""The GM's notes."""

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.addresses import Rating
from ashneon.games.cyberpunk.playtest.entries import SessionEnded
from ashneon.games.cyberpunk.playtest.moves import EndSession
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import Page, Scene
from ashneon.play.sessions.screen import NotesScreen


class Notes(NotesScreen[Table], tag="notes"):
    def end_session(self) -> Action:
        return Play(EndSession(), Notes(), toast=True)

    def draw(self, scene: Scene[Table]) -> Page:
        page = super().draw(scene)
        if ended := scene.shown(SessionEnded):
            rate = button(_("Rate the session"), Rating(session=ended.number), "primary")
            return replace(page, actions=rate)
        return page
