"""Why a command is illegal. The words for each reason are in config/messages/."""


class Refused(Exception):
    is_a_guess = False
    """The parser has no reading of its own to offer, so a model may be asked."""
    """The line was not understood, so a model might read it better."""

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class NotThisTurn(Refused):
    """The command would be legal on the same seat's next turn."""


class Puzzled(Refused):
    is_a_guess = True
