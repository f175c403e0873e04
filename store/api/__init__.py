"""The methods of `Game`, by subject. Each checks its input and hands over to a command or query."""
