"""QQ's official bots, in groups. The host signs in and holds the connection."""
