"""What the admin token allows, in the web's own club. It shows no hidden card and makes no move."""

from litestar import Router

from showhand.adapters.http.call import admin_only
from showhand.adapters.http.routes.admin import contests, hands, oversight, players

router = Router(
    "/admin",
    tags=["Admin"],
    before_request=admin_only,
    route_handlers=[*hands.ROUTES, *players.ROUTES, *contests.ROUTES, *oversight.ROUTES],
)
