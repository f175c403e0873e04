"""A bonus for showing a straight flush, and a chat word that lists the lucky.

Put this file where the bot starts, and `modules = ["lucky"]` at the top of its configuration.
"""

from showhand import Game, LogEntry
from showhand.chat import Context, word

BONUS = 500


def pay_bonus(game: Game, entry: LogEntry) -> None:
    if entry.view and entry.view.result:
        for seat, shown in zip(entry.view.seats, entry.view.result.categories, strict=True):
            if shown == "straight_flush" and not seat.bot:
                game.grant(seat.player, BONUS, key=f"lucky {entry.id} {seat.player}")
                game.set_note(f"lucky {entry.club}", seat.player, entry.id)


FOLLOWERS = {"lucky": pay_bonus}


@word(
    "lucky",
    spelled={"en": "lucky", "zh-Hans": "幸运榜", "zh-Hant": "幸運榜"},
    does={"en": "who has shown a straight flush", "zh-Hans": "谁亮过同花顺"},
    reads=True,
)
def lucky(ctx: Context) -> None:
    players = ctx.game.get_players(list(ctx.game.notes(f"lucky {ctx.club}", limit=30)))
    ctx.reply("🍀 " + (", ".join(one.name for one in players.values()) or "…"))
