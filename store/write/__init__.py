"""The queue of commands, and the transaction that commits a batch of them."""
