"""Blocking tools that work on a whole database."""
