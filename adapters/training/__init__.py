"""Training computer players: an environment for your own, and the solver that trains `expert`."""
