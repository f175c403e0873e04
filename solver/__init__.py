"""Trains `expert`: python -m showhand.solver"""
