"""What the frontends count for `/metrics`, kept here so that they need not know the server."""

from prometheus_client import Counter

CHAT_SENDS = Counter(
    "showhand_chat_sends",
    "Attempts to send a chat message, by how they ended.",
    ("frontend", "outcome"),
    registry=None,
)
