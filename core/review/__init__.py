"""The coach: what `expert` would do at a decision, and what another move costs."""
