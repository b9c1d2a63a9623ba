"""The delve: a d6 dungeon crawl."""
