"""The game as a plugin of somebody else's bot: NoneBot2 or AstrBot.

`plugin` and `settings` serve both hosts, and `qq_official` is a platform that only they reach.
"""
