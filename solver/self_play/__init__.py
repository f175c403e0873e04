"""Trains the networks for any number of players, by having them play each other."""
