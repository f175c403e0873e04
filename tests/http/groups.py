"""Chat groups on a running server's database, with the test in the place of their bot."""

from contextlib import contextmanager
from functools import partial
from itertools import count

from anyio.from_thread import start_blocking_portal

from showhand import Engine, Move
from showhand.adapters.chat import notes
from tests.http.serving import Client, steady_move

_numbers = count()


class Bot:
    """An `Engine` for synchronous tests: `bot.sit(...)` waits for `engine.sit(...)`."""

    def __init__(self, portal, engine):
        self.portal, self.engine = portal, engine

    def __getattr__(self, name):
        method = getattr(self.engine, name)
        return lambda *args, **options: self.portal.call(partial(method, *args, **options))


@contextmanager
def bot_beside(server, frontend="qq"):
    with start_blocking_portal() as portal:
        engine = Engine(server.database, frontend=frontend)
        with portal.wrap_async_context_manager(engine):
            yield Bot(portal, engine)


class Group:
    """A new group with one open table, at which `opener` sits."""

    def __init__(self, server, bot, title="Friday club"):
        self.server, self.bot = server, bot
        self.club = bot.club(f"group {next(_numbers)}").id
        bot.configure(self.club, {"rooms": {"classic": {"turn_seconds": 300, "bot_seconds": 0}}})
        note = notes.Description(title, login="showhand login", logout="showhand logout")
        bot.portal.call(notes.description(self.club).save, bot.engine, note)
        self.opener = self.member("Opener")
        opened = bot.open_table(self.opener.id, place="")
        self.table, self.hand = opened.table, opened.hand

    def fill(self, player, hand):
        """Leave no seat free, so that another table may open."""
        while self.bot.view(hand).vacancy:
            self.bot.add_bot(player, hand)

    def deal(self, other):
        """Begin a hand of the opener and this member."""
        hand = self.bot.sit(other.id, self.table).hand
        for one in (self.opener, other):
            self.bot.move(one.id, hand, Move("ready"))
        return hand

    def play_a_hand(self, other):
        hand = self.deal(other)
        self.bot.move(self.bot.view(hand).to_act[0], hand, Move("fold"))
        self.bot.leave(other.id)
        return hand

    def member(self, name):
        return self.bot.player(self.club, name, name)

    def signed_in(self, name, *, admin=False):
        """A member with a browser of their own."""
        member = self.member(name)
        self.bot.atomically(self.club, lambda game: notes.vouch_for_admin(game, member, admin))
        return Client(self.server, member.id, self.bot.sign_in(member.id))

    def type_move(self, member, hand):
        """The member stays in the hand, as if by a word in the group."""
        options = self.bot.view(hand, member.id).options
        offered = [move for move in ("swap", "check", "call", "allin") if getattr(options, move)]
        return self.bot.move(member.id, hand, Move(steady_move(offered)["move"]))
