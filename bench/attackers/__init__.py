"""Two ways to win from a computer player by studying it."""
