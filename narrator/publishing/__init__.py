"""What prep and episodes share: page templates, safe file writes and batches of prose."""
