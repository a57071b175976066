"""Telling the user what waits for them. It takes the standing bar's place, so nothing moves."""

from ashneon.core.moves import Table
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, tap
from ashneon.kit.game import Prompt, Scene
from ashneon.kit.markup import Node
from ashneon.session.session import Session
from ashneon.session.wire import Effect


class _Told:
    keys: frozenset[str] = frozenset()


def prompt_for(session: Session, scene: Scene[Table]) -> Prompt | None:
    """The most urgent that leads away from this screen. A new one is also spoken, and buzzes."""
    if not (scene.seat.live or scene.live_cards):
        return None
    prompts, told = list(filter(None, session.game.prompts(scene))), session.state(_Told)
    if new := [each.text for each in prompts if each.key and each.key not in told.keys]:
        session.announcement = " ".join([*new, session.announcement]).strip()
        session.effects.append(Effect("buzz"))
    told.keys = frozenset(each.key for each in prompts)
    here = type(session.route.screen)
    return next((each for each in prompts if type(each.screen) is not here), None)


def prompt_bar(prompt: Prompt | None) -> Node:
    if prompt is None:
        return None
    return tap("standing prompt no-print", prompt.screen, id="standing")[
        icon("bell-ring"), h.span[prompt.text], icon("chevron-right")
    ]


def prompt_badge(prompt: Prompt | None) -> Node:
    """For the header of a screen that has no standing bar."""
    if prompt is None:
        return None
    text = prompt.text
    return tap("button square quiet waiting", prompt.screen, aria_label=text, title=text)[
        icon("bell-ring")
    ]
