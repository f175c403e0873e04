"""The game in chat, for a bot of your own or a frontend of your own. `__all__` is all of it."""

from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.inbound.context import Context
from showhand.adapters.chat.inbound.word import Word, word
from showhand.adapters.chat.messages import (
    Button,
    Incoming,
    Outgoing,
    Platform,
    Send,
    SlowDown,
    Undeliverable,
)
from showhand.adapters.chat.platforms.onebot.conversation import OneBotConversation
from showhand.adapters.chat.platforms.transport import Transport
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.serving.frontends import Frontend, Host
from showhand.adapters.text.rewording import reword

__all__ = [
    "Button",
    "ChatSettings",
    "Context",
    "Conversation",
    "Frontend",
    "Host",
    "Incoming",
    "OneBotConversation",
    "Outgoing",
    "Platform",
    "Send",
    "SlowDown",
    "Transport",
    "Undeliverable",
    "Word",
    "reword",
    "word",
]
