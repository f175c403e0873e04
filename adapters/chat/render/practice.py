"""What is said to a player beside each step of a practice hand, and at its end."""

from showhand import Game
from showhand.adapters.chat.render import daily
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.news import News
from showhand.adapters.text.lesson import guide


def remarks(game: Game, names: Names, news: News) -> list[str]:
    """The news is as its player sees it: at a decision of theirs, or over. `game` only reads."""
    view = news.view
    assert view.venue.practice is not None
    if view.venue.practice.kind == "lesson":
        return guide(names.say, view, names) + [names.say("chat.learn.done")] * view.over
    if view.venue.practice.kind == "daily":
        return daily.progress(
            names.say, view, game.daily(view.venue.club, view.venue.practice.player)
        )
    return []
