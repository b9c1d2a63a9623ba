"""Measuring the product with its own code: the checks, the adviser, a server."""
