"""The strongest computer player. Heads-up it follows a strategy that was solved in advance."""
