"""The card game of absurd plans."""
