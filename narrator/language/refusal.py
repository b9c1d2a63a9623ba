"""Why a command is illegal. The words for each reason are in prompts/."""


class Refused(Exception):
    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class NotThisTurn(Refused):
    """The command would be legal on the same seat's next turn."""
