"""QQ through OneBot v11. `conversation` holds the behaviour, and `server` our own socket."""
