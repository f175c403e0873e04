"""What the admin token allows, in every club. It shows no hidden card and makes no move."""

from litestar import Router

from showhand.adapters.http.call import admin_only
from showhand.adapters.http.routes.admin import clubs, contests, hands, oversight, players, server

router = Router(
    "/admin",
    tags=["Admin"],
    before_request=admin_only,
    route_handlers=[
        *(*server.ROUTES, *clubs.ROUTES, *hands.ROUTES),
        *(*players.ROUTES, *contests.ROUTES, *oversight.ROUTES),
    ],
)
