"""The record of a hand, and the check that anybody can run on it."""
