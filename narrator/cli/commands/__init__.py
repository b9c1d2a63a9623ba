"""Each command and its flags. The work is imported late, so that --help is quick."""
