"""Queries, the cache of hands, and subscriptions."""
