"""Solves the game for two players, by counterfactual regret minimisation."""
