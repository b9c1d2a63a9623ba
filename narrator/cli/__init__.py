"""The narrator command."""
