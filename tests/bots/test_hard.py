from random import Random

import pytest
from pytest import approx

from showhand.core.bots import BOTS
from showhand.core.bots.odds import Odds
from showhand.core.bots.plays import unseen_cards
from showhand.core.bots.reading import read_rivals
from showhand.core.bots.simulation import simulate
from tests.bots.spots import CLASSIC, QUICK, habits, spot


def odds(seen):
    return Odds(seen, read_rivals(seen), Random(0))


def belief(seen, rank):
    """The chance that the first rival's hole card has this rank."""
    weights = zip(unseen_cards(seen), read_rivals(seen)[0].cards(), strict=True)
    return sum(weight for card, weight in weights if card[0] == rank)


def test_it_counts_the_cards_of_players_who_have_folded():
    # Only an ace in the hole beats our kings, and the third player showed the other three.
    us, them, moves = "Ks Kd 8s 9h Jc", "Qs As 8d 9c Jd", "2 fold"
    assert odds(spot(us, them, "Th Ah Ac Ad Td", card=5, moves=moves)).chance() == 1
    assert odds(spot(us, them, "Th Qh Qc Qd Td", card=5, moves=moves)).chance() < 0.9


def test_a_bet_suggests_a_pair_and_a_check_denies_one():
    bet, check = (spot("8s Ks", "9d Ah", moves=f"1 {move}") for move in ("raise 5", "check"))
    three_of_the_unseen = 3 / 25
    assert belief(bet, "A") > three_of_the_unseen > belief(check, "A")


def test_a_token_bet_says_less_about_the_hole_card_than_a_full_one():
    token, full = (spot("8s Ks", "9d Ah", moves=f"1 raise {amount}") for amount in (1, 5))
    assert belief(token, "A") < belief(full, "A")


def test_a_player_who_calls_while_beaten_on_the_table_is_not_expected_to_fold():
    us, them = "8s As Ad", "9d Th Jc"
    quiet = spot(us, them, moves="0 check, 1 check, 0 check, 1 check")
    stubborn = spot(us, them, moves="0 raise 5, 1 call, 0 raise 10, 1 call")
    assert read_rivals(stubborn)[0].gives_way() < read_rivals(quiet)[0].gives_way() / 1.5


def test_a_sure_winner_is_worth_the_pot_and_a_sure_loser_costs_the_call():
    winner = spot("As Ah Ac 8d Ad", "Qs Ks Kd 9c Jd", card=5, moves="0 check, 1 raise 20")
    loser = spot("As 8h 9h Td Ah", "Qs Ks Kd Kc Jd", card=5, moves="1 raise 20")
    assert (odds(winner).worth(20), odds(loser).worth(20)) == approx((24, -20))
    assert habits("hard", winner) == {"allin": 1}
    assert habits("hard", loser) == {"fold": 1}


def test_the_price_of_a_call_includes_the_extra_rounds():
    rules = CLASSIC.changed({"final_bet": 1})
    hands = ("8s 8h 9s Td Qd", "Qs As Kd Jc 9d")
    last_bet, first_of_many = (
        spot(*hands, card=5, moves="1 raise 1", rules=rules.changed({"extra_rounds": extra}))
        for extra in (False, True)
    )
    assert habits("hard", last_bet)["call"] > 0.8
    assert habits("hard", first_of_many)["fold"] > 0.8


def test_it_mostly_hides_a_pair_that_is_ahead_but_not_always():
    assert 0.65 < habits("hard", spot("8s As Ah", "9d Th", card=3, rules=CLASSIC))["swap"] < 0.95
    assert 0.65 < habits("hard", spot("Ah As 8s", "9d Th", card=3, rules=CLASSIC))["keep"] < 0.95


def test_it_mostly_shows_its_better_card_when_behind():
    behind = spot("Ks 8d 9c Jh", "Kd Ah As", card=4, rules=CLASSIC)
    assert habits("hard", behind)["swap"] > 0.65


def test_it_sometimes_bluffs_when_its_face_up_cards_could_hide_a_winner():
    nothing = spot("8s As Ks Qd Jh", "Qs 9d 9c 8d Th", card=5, moves="1 check")
    assert odds(nothing).chance() == 0
    assert 0.03 < habits("hard", nothing, times=400)["allin"] < 0.3


def test_it_never_bluffs_when_no_hole_card_could_win():
    hopeless = spot("As 8h 9h Td Kh", "Qs Js Jd Jc 9d", card=5, moves="1 check")
    assert habits("hard", hopeless) == {"check": 1}


@pytest.mark.parametrize(("rules", "seats"), [(CLASSIC, 2), (QUICK, 5)], ids=["classic", "quick"])
@pytest.mark.parametrize("opponent", ["easy", "caller", "rock"])
def test_it_wins_beyond_the_interval(opponent, rules, seats):
    tally = simulate(rules, [BOTS["hard"], *[BOTS[opponent]] * (seats - 1)], 200, seed=7)
    mean, ci95 = tally.estimates(rules)[0]
    assert mean > ci95
