"""One hand: its commands, events and state, the rules between them, and what viewers see."""
