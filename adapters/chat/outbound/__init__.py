"""From what the engine stored to what a group is sent, and when."""
