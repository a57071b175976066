"""Classes that are found by a tag: log entries, screens, moves and commands."""

from typing import ClassVar, TypeVar

import msgspec

from ashneon.core.model import Model

Kind = TypeVar("Kind", bound="Tagged")

# By family and tag, then by game; "" stands for what all games share.
_KINDS: dict[tuple[type, str], dict[str, type]] = {}


class _Registering(msgspec.StructMeta):
    def __init__(cls, name: str, bases: object, namespace: object, **options: object) -> None:
        if getattr(cls, "TAG_IS_STORED", False) and "tag" not in options:
            raise TypeError(f"{name} is stored, so it needs tag='…', or tag=False as a base")
        tag = cls.__struct_config__.tag
        if not isinstance(tag, str):
            return
        game = (cls.__module__.partition(".games.")[2]).partition(".")[0]
        owners = _KINDS.setdefault((_family(cls), tag), {})
        for owner, other in owners.items():
            if owner == game or not (owner and game):
                raise TypeError(f"{name} and {other.__name__} both have the tag {tag!r}")
        owners[game] = cls


class Tagged(Model, metaclass=_Registering):
    """Each direct subclass starts a family, in which a game sees no tag twice."""

    TAG_IS_STORED: ClassVar[bool] = False
    """A stored tag is spelt out, so that its class can be renamed."""


def kind_of(base: type[Kind], game: str, tag: object) -> type[Kind] | None:
    """The subclass of `base` that has the tag, among the game's own and the shared ones."""
    owners = _KINDS.get((_family(base), str(tag)), {})
    kind = owners.get(game) or owners.get("")
    return kind if kind and issubclass(kind, base) else None


def _family(kind: type) -> type:
    return kind.__mro__[kind.__mro__.index(Tagged) - 1]
