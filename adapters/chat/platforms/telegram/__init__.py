"""Telegram, by long polling with python-telegram-bot's bare `Bot`."""

from showhand.adapters.chat.platforms.telegram.transport import Telegram

__all__ = ["Telegram"]
