from showhand import Club, Player, Settings

NOON = 4 * 3600.0  # at UTC+8, on Thursday 1 January 1970


def club(closed=False, **settings):
    return Club("club", "key", "host", Settings().changed(settings), closed)


def player(id="ann", chips=1000, **facts):
    return Player(id, "club", id, id, chips, **facts)
