"""The delve's adviser and stand-ins."""
