"""Learning the game: the guided hand, hints, the review, and trying a decision again."""

from litestar import Router, get, post
from litestar.params import FromQuery, JSONBody
from msgspec import Struct

from showhand import Advice, Review
from showhand.adapters.http.call import Call, coached
from showhand.adapters.http.routes.about import Lesson
from showhand.adapters.http.routes.common import HandId
from showhand.adapters.http.routes.hands import Version
from showhand.adapters.text.languages import Language, Say
from showhand.adapters.text.lesson import guide


class Retry(Struct, forbid_unknown_fields=True):
    """`decision` is an index into the `decisions` of the hand's review."""

    decision: int


class PracticeHand(Struct):
    """It is dealt already. Nobody else can see it, and it replaces the last lesson or retry."""

    hand: str


@get("/hands/{hand:str}/review", before_request=coached)
async def review(request: Call, hand: HandId) -> Review:
    """The caller's decisions in a finished hand, each with its cost and the expert's move."""
    return await request.engine.review(request.player, hand)


@get("/hands/{hand:str}/hint", before_request=coached)
async def hint(request: Call, hand: HandId) -> Advice:
    """What the expert would do now in the caller's place, if their view has `hints`."""
    return await request.engine.hint(request.player, hand)


@post("/hands/{hand:str}/retries", before_request=coached)
async def retry(request: Call, hand: HandId, data: JSONBody[Retry]) -> PracticeHand:
    """Play on against experts from one of the caller's decisions. Unseen cards are dealt afresh."""
    dealt = await request.engine.retry(request.player, hand, data.decision, request=request.once)
    return PracticeHand(dealt.id)


@post("/lessons", before_request=coached)
async def learn(request: Call) -> PracticeHand:
    """Deal the guided first hand."""
    return PracticeHand((await request.engine.learn(request.player, request=request.once)).id)


@get("/hands/{hand:str}/guide")
async def step(
    request: Call, hand: HandId, version: Version = 0, lang: FromQuery[Language] = "en"
) -> Lesson:
    """For a newcomer: what has just happened, and what the caller can do. It is empty meanwhile."""
    view = await request.engine.view(hand, request.viewer, version=version or None)
    return Lesson(guide(Say(lang), view))


router = Router("/", tags=["Coaching"], route_handlers=[review, hint, retry, learn, step])
