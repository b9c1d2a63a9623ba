"""Flags, settings and exit statuses."""
