"""The laboratory."""

from ashneon.games.cyberpunk.lab import result_widgets, setup_widgets, sweep_widgets
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import Page, Scene, draws, exports
from ashneon.kit.jobs import File, Steps


@draws(Laboratory)
def draw(screen: Laboratory, scene: Scene[Table]) -> Page:
    if not screen.run:
        return setup_widgets.page(scene, screen)
    if screen.axis:
        return sweep_widgets.page(scene, screen, screen.axis)
    return result_widgets.page(scene, screen)


@exports(Laboratory)
def export(screen: Laboratory, scene: Scene[Table], what: str) -> Steps[File]:
    if screen.axis:
        return sweep_widgets.export(scene, screen, screen.axis)
    return result_widgets.export(scene, screen)
