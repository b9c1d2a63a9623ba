"""The delve on paper."""
