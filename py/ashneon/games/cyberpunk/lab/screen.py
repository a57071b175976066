"""The laboratory."""

from ashneon.games.cyberpunk.lab import result_widgets, setup_widgets
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import Page, Scene, draws, exports
from ashneon.kit.jobs import File, Steps


@draws(Laboratory)
def draw(screen: Laboratory, scene: Scene[Table]) -> Page:
    return result_widgets.page(scene, screen) if screen.run else setup_widgets.page(scene, screen)


@exports(Laboratory)
def export(screen: Laboratory, scene: Scene[Table], what: str) -> Steps[File]:
    return result_widgets.export(scene, screen)
