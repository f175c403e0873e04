import asyncio

from showhand import Engine, Move, Refused


async def main():
    async with Engine("games.db") as engine:
        club = await engine.club("my-group")
        ann = await engine.player(club.id, "user-1", "Ann")
        bob = await engine.player(club.id, "user-2", "Bob")

        seat = await engine.open_table(ann.id, "quick")
        await engine.sit(bob.id, seat.table)
        await engine.move(ann.id, seat.hand, Move("ready", cut="any text"))
        view = await engine.move(bob.id, seat.hand, Move("ready"))

        # A view holds only what its viewer may see, and the viewer's legal moves.
        assert [one.name for one in view.seats if one.hole] == ["Bob"]
        opener = view.to_act[0]
        assert (await engine.view(view.id, opener)).options.raise_ == (1, 5)

        try:
            await engine.move(opener, view.id, Move("raise", 6))
        except Refused as refused:
            assert (refused.code, refused.refusal.facts["most"]) == ("bad_amount", 5)

        view = await engine.move(opener, view.id, Move("fold"))
        assert view.status == "finished"
        assert (await engine.get_player(opener)).chips == 998
        assert (await engine.table(seat.table)).status == "gathering"  # the next hand


asyncio.run(main())


from showhand import Request


async def main():
    async with Engine("games.db") as engine:
        club = await engine.club("my-group")
        cat = await engine.player(club.id, "user-3", "Cat")
        request = Request("message-17", raw="签到")

        assert await engine.receipt(cat.id, request) is None  # ask before you interpret it
        for _ in range(2):
            await engine.check_in(cat.id, request=request)
        assert (await engine.get_player(cat.id)).chips == 1200

        # Your own points, in or out, exactly once for each key. An admin's grant is the same call.
        for _ in range(2):
            await engine.grant(cat.id, -50, key="order-1")
        assert (await engine.get_player(cat.id)).chips == 1150

        (settled,) = await engine.settled(after=0)
        assert sorted(settled.net.values()) == [-2, 2]  # by your keys
        assert await engine.settled(after=settled.cursor) == []


asyncio.run(main())


async def main():
    async with Engine("games.db") as engine:
        club = await engine.club("another-group")

        def join(game):
            eve = game.player(club.id, "user-5", "Eve")
            game.check_in(eve.id)
            return game.open_table(eve.id, place="main", another=True)

        seat = await engine.atomically(club.id, join, request=Request("message-18"))
        assert await engine.atomically(club.id, join, request=Request("message-18")) is None
        (table,) = await engine.tables(club.id)
        assert (table.id, table.venue.number) == (seat.hand, 1)


asyncio.run(main())


from contextlib import aclosing

from showhand import Settings

settings = Settings().changed({"rooms": {"quick": {"bot_seconds": 0}}})


async def main():
    async with Engine("games.db", settings=settings) as engine:
        club = await engine.club("my-group")
        dan = await engine.player(club.id, "user-4", "Dan")
        seat = await engine.open_table(dan.id, "quick")
        await engine.add_bot(dan.id, seat.hand, "hard")

        async with aclosing(engine.watch_hand(seat.hand, dan.id)) as updates:
            async for update in updates:
                options = update.view.options
                if options:
                    kind = "ready" if options.ready else "check" if options.check else "call"
                    await engine.move(dan.id, seat.hand, Move(kind), version=update.view.version)
        assert update.view.result.pot >= 4


asyncio.run(main())


from showhand import Archive

with Archive("games.db") as archive:
    assert archive.audit().problems == ()
    assert sum(view.status == "finished" for view in archive.hands()) == 2
