"""The delve at the table: its parser, prompts and printed facts."""
