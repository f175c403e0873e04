"""One group on a fake platform, played as people would, against a real `showhand serve`."""

import re
from itertools import count

from showhand import OPERATOR, Archive
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from tests.chat.fakes.base import Person, Place
from tests.http.serving import Server, until

NAMES = ["小明", "小红", "阿强", "Dora", "老王", "路人"]
_numbers = count(100)
ROOMS = """
[rooms.classic]
turn_seconds = 600
bot_seconds = 0
[rooms.quick]
turn_seconds = 600
bot_seconds = 0
[rooms.hasty]
turn_seconds = 2
grace_seconds = 0
"""


class Stage:
    """A server, and the fake platforms that it is configured with, by frontend."""

    def __init__(self, database, fakes, config=""):
        tables = [
            f'[chat.{name}]\nuse = "{name.partition("_")[0]}"\nlanguage = "zh-Hans"\n{fake.config}'
            for name, fake in fakes.items()
        ]
        self.fakes = fakes
        self.config = "\n".join([config, *tables])
        self.server = Server(database, config=self.config, NO_PROXY="*")

    def __enter__(self):
        self.server.__enter__()
        if "onebot" in self.fakes:
            self.fakes["onebot"].dial(self.server.url)
        self._wait_for_bots()
        self.archive = Archive(self.server.database)
        return self

    def __exit__(self, *error):
        self.archive.close()
        self.server.__exit__()

    def kill(self):
        self.server.kill()
        for fake in self.fakes.values():
            fake.polls = 0
            until(lambda fake=fake: not fake.connected, "a bot to go")

    def start(self):
        self.server.start()
        self._wait_for_bots()

    def _wait_for_bots(self):
        until(lambda: all(fake.connected for fake in self.fakes.values()), "the bots")


def _stage(view):
    return view.card, view.round, view.swapping


class Scene:
    def __init__(self, stage, frontend, *, names=NAMES, place=None):
        self.stage, self.fake = stage, stage.fakes[frontend]
        self.place = place or Place(next(_numbers))
        self.people = [Person(next(_numbers), name, admin=not at) for at, name in enumerate(names)]
        self._hand = None
        self._checked = 0

    @property
    def posts(self):
        here = self.place.group, self.place.topic, None
        return [one for one in self.fake.sent if (one.group, one.topic, one.user) == here]

    def told(self, person):
        return [one for one in self.fake.sent if one.user == person.id]

    def seen_by(self, person):
        ours = {id(one) for one in (*self.posts, *self.told(person))}
        return [one for one in self.fake.sent if id(one) in ours]

    def command(self, person, *words, **more):
        return self.fake.command(self.place, person, *words, **more)

    def expect(self, person, text, action):
        """Do something, and wait until `person` sees `text`."""
        before = len(self.seen_by(person))
        action()
        return until(
            lambda: next((m for m in self.seen_by(person)[before:] if text in m.text), None),
            f"{text!r} to be shown",
        )

    def ask(self, person, *words, hear, **more):
        return self.expect(person, hear, lambda: self.command(person, *words, **more))

    def tap(self, person, label):
        return self.fake.tap(self.place, person, self.button(label))

    def button(self, label):
        table = next(post for post in reversed(self.posts) if post.buttons)
        return next(data for text, data in table.buttons.items() if text.startswith(label))

    @property
    def view(self):
        """The hand that was last opened here, with every card."""
        return self.stage.archive.view(self._hand, OPERATOR)

    def follow(self, post):
        seal = re.search("[0-9a-f]{32}", post.text)[0]
        self._hand = next(view.id for view in self.stage.archive.hands() if view.seal[:32] == seal)

    def person(self, player):
        name = next(seat.name for seat in self.view.seats if seat.player == player)
        return next(person for person in self.people if person.name == name)

    @property
    def actor(self):
        return self.person(self.view.to_act[0])

    def open(self, room=""):
        self.follow(self.ask(self.people[0], "open", room, hear="封印"))

    def tell_every_move(self):
        """The pace `full`, which is the default only where messages can be edited."""
        if not self.fake.has_buttons:
            self.ask(self.people[0], "settings", "播报 详细", hear="详细")

    def deal(self, players=2, room=""):
        self.open(room)
        for person in self.people[1:players]:
            self.command(person, "join")
        until(lambda: sum(seat.ready for seat in self.view.seats) == players - 1, "all to join")
        self.ask(self.people[0], "start", hear="轮到")

    def play(self, person, kind, amount=""):
        """A move by the platform's usual means. Returns when the group has seen any new card."""
        before, posts = self.view, len(self.posts)
        if self.fake.has_buttons:
            data = next(d for d in self.posts[-1].buttons.values() if f":{kind}" in d)
            self.fake.tap(self.place, person, data)
        else:
            if kind == "call":  # with its price, since nobody could have read a bet so soon
                amount = self.stage.archive.view(before.id, before.to_act[0]).options.call
            self.fake.command(None if before.swapping else self.place, person, kind, amount)
        until(
            lambda: (
                self.view.to_act != before.to_act
                or self.view.asked != before.asked
                or self.view.over
            )
        )
        after = self.view
        new_cards = _stage(after) != _stage(before) and not after.swapping
        if self.fake.has_buttons or after.over or new_cards:
            until(lambda: len(self.posts) > posts, "the table")
        self.check_secrets()

    def play_steadily(self, stop=lambda view: False):
        while not ((view := self.view).over or stop(view)):
            options = self.stage.archive.view(view.id, view.to_act[0]).options
            kind = next(k for k in ("swap", "call", "check", "allin") if getattr(options, k))
            self.play(self.actor, kind)

    def peek(self, person):
        before = len(self.told(person))
        self.tap(person, "看牌") if self.fake.has_buttons else self.command(person, "peek")
        return until(lambda: [m for m in self.told(person)[before:] if "明牌" in m.text])[-1].text

    def check_secrets(self):
        """Nothing sent since the last check holds a card that is hidden from its audience."""
        sent, view = self.fake.sent[self._checked :], self.view
        public = self.stage.archive.view(view.id, version=view.version)
        self._checked += len(sent)
        users = {person.id for person in self.people}
        for seat, shown in zip(view.seats, public.seats, strict=True):
            hidden = [show_card(Say(), c) for c in (seat.hole, seat.drawn) if c and not shown.hole]
            for one in sent:
                ours = one.user in users if one.user else one.group == self.place.group
                if ours and one.user != self.person(seat.player).id:
                    assert not any(card in one.text for card in hidden), one

    def chips(self, person):
        return int(re.search(r"你有 (\d+)", self.ask(person, "balance", hear="你有").text)[1])
