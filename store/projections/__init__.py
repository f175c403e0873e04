"""The index, made from events and ledger entries. Commits and `rebuild` both use this code."""
