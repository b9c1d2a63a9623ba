"""The base class of errors that are shown to the user without a traceback."""


class Trouble(Exception):
    """An error whose message gives the cause and, if there is one, the fix."""
