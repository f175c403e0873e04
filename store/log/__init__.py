"""The log of everything that ends: its pages, its followers, and the honours that follow it."""
