from itertools import count
from random import Random

from showhand import Refusal, Settings
from showhand.core.tournament import commands as cmd
from showhand.core.tournament.decide import decide, due
from showhand.core.tournament.evolve import fold
from showhand.core.tournament.opening import Plan, open_tournament
from showhand.core.tournament.views import view
from tests.core.club.people import club


class Tournament:
    """Given some entrants, a state that moves on."""

    def __init__(self, players, chips=None, place=None, prizes=(), level=300, **settings):
        plan = Plan("classic", prizes, level, chips, None, place)
        self.events = [open_tournament(club(**settings), plan, "id", 1, 0, 0.0, Settings())]
        self.now, self._tables = 0.0, map(str, count())
        self.do(*(cmd.Enter(one, one) for one in players))

    @property
    def state(self):
        return fold(self.events)

    def refusal(self, command):
        outcome = decide(self.state, command, self.now)
        return outcome.code if isinstance(outcome, Refusal) else None

    def do(self, *commands):
        for command in commands:
            events, state = decide(self.state, command, self.now)
            self.events += events
            assert state == self.state
        return self

    def wait(self, seconds):
        self.now += seconds
        if self.do(cmd.Delay(0)).state.over:
            return self
        return self.do(cmd.Regroup(Random(0), self._tables.__next__))

    def started(self, busy=()):
        self.now = 10.0
        return self.do(cmd.Start(busy)).wait(0)

    def hand(self, **net):
        return self.do(cmd.EndHand(self.state.entries[next(iter(net))].table, net))

    @property
    def tables(self):
        seated = [one for one in self.state.entries.values() if one.table]
        return [
            [e.player for e in seated if e.table == t]
            for t in dict.fromkeys(e.table for e in seated)
        ]

    @property
    def places(self):
        return {one.player: one.place for one in view(self.state).standings if one.place}


def test_everybody_starts_with_ten_caps_and_needs_one_more_than_the_ante():
    seen = view(Tournament("ab").started().state)
    assert ([one.chips for one in seen.standings], seen.rules.chips_to_sit) == ([1000, 1000], 3)


def test_entering_twice_or_late_and_starting_alone_are_refused():
    assert Tournament("a").refusal(cmd.Enter("a", "a")) == "already_entered"
    assert Tournament("a").refusal(cmd.Start()) == "too_few_players"
    assert Tournament("ab").started().refusal(cmd.Enter("c", "c")) == "tournament_started"
    assert Tournament("a").do(cmd.Start(on_schedule=True)).state.status == "cancelled"


def test_a_chat_group_takes_no_more_than_its_tables_can_seat():
    assert Tournament("abcde", place="", tables=1).refusal(cmd.Enter("f", "f")) == "tournament_full"
    assert Tournament("a").refusal(cmd.AddBots(("easy",) * 200)) == "tournament_full"


def test_a_table_is_regrouped_without_waiting_for_the_others():
    game = Tournament("abcdef").started()
    first, second = game.tables
    game.hand(**{first[0]: 4, first[1]: -2, first[2]: -2})
    assert (game.wait(2.9).tables, due(game.state)) == ([second], 13)
    assert sorted(game.wait(0.1).tables) == sorted([first, second])


def test_an_entrant_who_is_in_another_hand_joins_once_it_is_over():
    game = Tournament("abc").started(busy=("c",))
    assert game.tables == [["a", "b"]]
    assert game.do(cmd.Arrive("c")).hand(a=2, b=-2).wait(3).tables == [["a", "b", "c"]]


def test_the_base_doubles_each_level_and_an_outage_does_not_count():
    game = Tournament("ab").started().do(cmd.Delay(50))
    assert [game.wait(seconds).state.rules.base for seconds in (349, 1, 300)] == [1, 2, 4]


def test_the_levels_stop_where_nobody_can_pay():
    game = Tournament("ab").started().wait(10**6)
    assert (game.state.rules.base, game.state.level_ends, game.places) == (1024, None, {})
    assert game.hand(a=-5, b=5).places == {"b": 1, "a": 2}


def test_those_out_together_are_placed_by_chips_then_earlier_chips_then_entry():
    game = Tournament("abcde", chips=10).started().hand(a=0, b=0, c=2, d=0, e=-2).wait(3)
    game.hand(a=-10, b=-10, c=-12, d=-9, e=41)
    assert game.places == {"e": 1, "d": 2, "c": 3, "a": 4, "b": 5}


def test_prizes_go_once_at_the_end_to_people_who_did_not_retire():
    game = Tournament("abc", chips=10, prizes=(50, 30, 20, 10)).do(cmd.AddBots(("easy",))).started()
    game.do(*map(cmd.Move, "abc"), cmd.Withdraw("c")).hand(
        **{"a": 19, "b": -10, "c": 0, "bot-1": -9}
    )
    prizes = {one.player: one.prize for one in view(game.state).standings}
    assert prizes == {"a": 50, "bot-1": 0, "b": 20, "c": 0}
    assert game.refusal(cmd.Cancel()) == "tournament_over"


def test_a_void_hand_is_played_again_and_a_result_counts_once():
    game = Tournament("ab").started().do(cmd.EndHand("0", {})).wait(3).hand(a=2, b=-2)
    game.do(cmd.EndHand("1", {"a": 2, "b": -2}))
    assert [(one.chips, game.state.hands) for one in view(game.state).standings] == [
        (1002, 1),
        (998, 1),
    ]
