"""From a message to one commit and its answer: parse, load, command, answer."""
