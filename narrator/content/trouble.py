"""The one kind of error that is for the user, and not for a programmer."""


class Trouble(Exception):
    """Its message names the cause and, where there is one, the cure."""
