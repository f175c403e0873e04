"""Reading away from the event loop, the caches, and subscriptions."""
