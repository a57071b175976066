"""Another program's file, as if its card had been sent from here."""

import msgspec

from ashneon.core.decoding import parse
from ashneon.core.model import changed
from ashneon.core.outside_json import Value
from ashneon.exchange.links.excerpt import Content, Excerpt
from ashneon.games import GAMES
from ashneon.storage.loading import FORMAT, model_of, sharing_of


def load_imported(data: bytes) -> Content | None:
    """None if no game knows the file."""
    if not data.lstrip().startswith(b"{"):
        return None
    lowered = data.lower()
    for game, listing in GAMES.items():
        for key, read in sharing_of(game).importers:
            if f'"{key}"'.encode() in lowered and (imported := read(Value(parse(data)))):
                table = changed(model_of(game).table(), cards=(imported.card,))
                plain = msgspec.to_builtins(table)
                source = Excerpt(
                    FORMAT, "card", game, 0, imported.card.id, listing.name, plain, True
                )
                return Content(source, source.opened(), imported)
    return None
