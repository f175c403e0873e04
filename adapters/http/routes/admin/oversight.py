"""Signs of collusion, and what admins have done. A group's own admins may read these too."""

from litestar import get
from msgspec.structs import asdict

from showhand import Act, Suspect
from showhand.adapters.http.call import Call, any_admin
from showhand.adapters.http.routes.admin.acting import InClub, club_meant
from showhand.adapters.http.routes.common import PAGE, Cursor, Limit, Page, page_of


class NamedSuspect(Suspect, frozen=True, kw_only=True):
    """A pair between whom chips flow one way more than play explains. It is a hint, not proof."""

    giver_name: str
    taker_name: str


class NamedAct(Act, frozen=True, kw_only=True):
    """What an admin did. `subject_name` is null unless the `subject` is a player."""

    subject_name: str | None


@get("/suspects", before_request=any_admin)
async def suspects(request: Call, club: InClub = None) -> Page[NamedSuspect]:
    """Pairs who may be passing chips, most suspect first. They always fit one page."""
    if request.viewer:
        request.site.limiter.reports.spend(request.viewer)
    found = await request.engine.suspects(await club_meant(request, club))
    people = await request.engine.get_players([id for it in found for id in (it.giver, it.taker)])
    named = [
        NamedSuspect(
            **asdict(one), giver_name=people[one.giver].name, taker_name=people[one.taker].name
        )
        for one in found
    ]
    return Page(named, None)


@get("/acts", before_request=any_admin)
async def acts(
    request: Call, club: InClub = None, cursor: Cursor = 0, limit: Limit = PAGE
) -> Page[NamedAct]:
    """What the club's admins have done, newest first."""
    club = await club_meant(request, club)
    found = await request.engine.acts(club, before=cursor or None, limit=limit + 1)
    people = await request.engine.get_players([act.subject for act in found if act.subject])
    names = {id: player.name for id, player in people.items()}
    named = [NamedAct(**asdict(act), subject_name=names.get(act.subject)) for act in found]
    return page_of(named, limit, lambda act: act.number)


ROUTES = [suspects, acts]
