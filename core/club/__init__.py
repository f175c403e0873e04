"""A club: its settings, members, gifts of chips, seasons, statistics and signs of collusion."""
