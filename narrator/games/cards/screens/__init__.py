"""What is shown: pages, prompts and the JSON view."""
