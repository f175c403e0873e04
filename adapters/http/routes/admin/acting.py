"""How the acts of the admin token are signed and logged."""

import logging

logger = logging.getLogger("showhand.admin")

ADMIN = "admin token"  # who the engine is told made each act


def log(action: str, **facts: object) -> None:
    logger.info(action, extra={"facts": facts})
