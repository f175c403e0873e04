"""Each kind of command: load what the rule needs, let the core decide, and append the result."""
