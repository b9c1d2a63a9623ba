"""The work of each command. It is imported late, so that --help is quick."""
