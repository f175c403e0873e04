import asyncio

from showhand import Engine, Move


async def main():
    async with Engine("games.db") as engine:
        club = await engine.club("my-group")
        ann = await engine.player(club.id, "user-1", "Ann")
        seat = await engine.open_table(ann.id)
        await engine.add_bot(ann.id, seat.hand, "hard")
        view = await engine.move(ann.id, seat.hand, Move("ready"))
        print([(one.name, one.hole, one.up) for one in view.seats])  # only Ann's hole card


asyncio.run(main())
