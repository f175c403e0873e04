"""Chips: getting some, counting them, and who has won the most."""

from showhand.adapters.chat.inbound.context import Context, Reply


async def check_in(ex: Context) -> Reply:
    player = await ex.enrol()
    given = await ex.engine.check_in(player.id, request=ex.request)
    return Reply(ex.say("chat.checked_in", given=given.chips, chips=player.chips + given.chips))


async def top_up(ex: Context) -> Reply:
    player = await ex.enrol()
    given = await ex.engine.relief(player.id, request=ex.request)
    return Reply(ex.say("chat.topped_up", given=given.chips, chips=player.chips + given.chips))


async def balance(ex: Context) -> Reply:
    player = await ex.enrol()
    key = "chat.balance.in_play" if player.in_play else "chat.balance"
    return Reply(ex.say(key, chips=player.chips, in_play=player.in_play))


async def leaderboard(ex: Context) -> Reply:
    say = ex.say
    lines = [
        say(
            "chat.top.line",
            place=place,
            name=say.escape(player.name),
            net=f"{player.net:+}",
            wins=player.wins,
            hands=player.hands,
        )
        for place, player in enumerate(await ex.engine.leaderboard(ex.group.club.id), 1)
    ]
    return Reply("\n".join([say("chat.top"), *lines]) if lines else say("chat.top.empty"), "group")
