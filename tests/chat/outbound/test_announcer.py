"""A group is told each turning point of a tournament once, from a stored position."""

import json

import pytest

from showhand import Refused
from showhand.adapters.text.languages import Say
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio
NAMES = ("Ann", "Bob", "Cat", "Dan")


async def start_a_tournament(group):
    await group.say("Ann", "new tournament quick")
    for name in NAMES:
        await group.say(name, "enter")
    assert "Level 1" in await group.say("Ann", "begin")
    (tournament,) = await group.engine.tournaments((await group.chat.find_club("g")).id)
    return tournament


async def knock_out(group, name):
    """They give up, and the hand is folded to its end."""
    told = await group.say(name, "withdraw")
    while (await group.player(name)).tournament:
        view = await group.view()
        playing = view.status == "playing"
        told += await (group.say(await group.actor(), "fold") if playing else group.wait(5))
    return told


@pytest.mark.parametrize(
    ("stage", "started", "went_out"),
    [(["playing", 1, 3], 0, 0), (["playing", 1, 4], 0, 1), (["open", 0, 0], 1, 1)],
)
async def test_a_stage_that_the_last_release_stored_is_told_on_from(
    db, clock, stage, started, went_out
):
    async with embedded(db, clock=clock) as group:
        tournament = await start_a_tournament(group)
        out = Say()("chat.tournament.out", name="Dan", place=4)
        assert out in await knock_out(group, "Dan")
        await group.chat.close()
        old = json.dumps({"season": 1, "tournaments": {tournament.id: stage}})
        await group.engine.set_note(tournament.club, "announced", old)
    for expected in ((started, went_out), (0, 0)):
        async with embedded(db, clock=clock) as group:
            await group.say("Eve", "balance", id=str(expected))
            told = "\n".join(one.text for one in group.posts)
            assert (told.count("Level 1"), told.count(out)) == expected


async def test_a_tournament_that_the_last_release_saw_end_is_not_told_again(db, clock):
    async with embedded(db, clock=clock) as group:
        tournament = await start_a_tournament(group)
        await group.say("Ann", "cancel tournament")
        await group.chat.close()
        old = json.dumps({"tournaments": {tournament.id: ["cancelled", 0, 0]}})
        await group.engine.set_note(tournament.club, "announced", old)
    async with embedded(db, clock=clock) as group:
        await group.say("Eve", "balance", id="later")
        assert [one.text for one in group.posts] == ["Eve: You have 1000 chips."]


async def test_the_notices_of_a_tournament_are_read_from_any_version(group):
    tournament = await start_a_tournament(group)
    await knock_out(group, "Dan")
    await group.say("Ann", "cancel tournament")
    notices = await group.engine.tournament_notices(tournament.id)
    kinds = [type(one).__name__ for one in notices]
    assert kinds == ["Opened", "Started", "LevelBegan", "Placed", "Ended"]
    assert (notices[1].entrants, notices[3].place) == (4, 4)
    later = await group.engine.tournament_notices(tournament.id, after=notices[1].version)
    assert later == notices[3:]


async def test_a_group_has_one_tournament_at_a_time_whoever_opens_the_next(group):
    tournament = await start_a_tournament(group)
    assert "Tournament 1 is not over yet" in await group.say("Ann", "new tournament")
    with pytest.raises(Refused) as refused:
        await group.engine.open_tournament(tournament.club, place="")
    assert refused.value.code == "too_many_tournaments"
