"""The Game API: a line in; events, passages and the view out."""
