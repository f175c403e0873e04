"""Around the hands: who may sit where, public pools, and what follows a hand."""
