"""Ways to win from a computer player by studying it."""
