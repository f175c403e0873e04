"""Trains `expert`: python -m showhand.adapters.training.expert"""
