"""What the plugin asks of the code that knows one kind of adapter."""

from abc import ABC, abstractmethod

from nonebot.adapters import Bot, Event

from showhand.adapters.hosts.plugin import Plugin


class Bridge(ABC):
    """Joins one connected account to its conversation, for as long as it is connected."""

    def __init__(self, plugin: Plugin, bot: Bot) -> None:
        self.plugin = plugin
        self.bot = bot

    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    def disconnect(self) -> None: ...

    @abstractmethod
    def could_be_ours(self, event: Event) -> bool:
        """False for chatter and notices, which other plugins get whatever we make of them."""

    @abstractmethod
    async def receive(self, event: Event) -> bool:
        """Act on any event, and say whether it was ours alone."""

    @property
    def superusers(self) -> list[str]:
        """NoneBot writes one as `123` for every adapter, or as `onebot:123` for one."""
        mark = self.bot.adapter.get_name().split()[0].lower() + ":"
        return [user.removeprefix(mark) for user in self.bot.config.superusers]
