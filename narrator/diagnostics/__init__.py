"""verify, simulate, doctor and eval."""
