"""The public functions that need no engine: `rank`, `simulate` and `verify`."""
