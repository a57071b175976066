"""The one family of errors that bad input can cause."""


class Refusal(ValueError):
    """Something was not done, and nothing changed.

    `code` is stable and meant for programs; `str(refusal)` tells a player why, in their language.
    """

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Gone(Refusal):
    """What was asked for is no longer on the table, so a screen that shows it gives way."""
