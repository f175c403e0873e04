"""The list of operations, as plain methods of a `Game` and as awaited ones of the `Engine`."""
