"""The card game at the table: its parser, screens and view."""
