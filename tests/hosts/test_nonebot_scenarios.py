"""The chat transports' own scenarios, played through the plugin in a real NoneBot2."""

import inspect

import pytest

from tests.chat.platforms import test_platforms, test_scenarios
from tests.chat.scene import Scene

SCENARIOS = [
    test_scenarios.test_hands_in_the_group_and_in_private_go_on_through_a_kill_and_no_card_leaks,
    test_scenarios.test_another_hand_takes_one_word_each_and_an_old_allin_does_not_act_on_it,
    test_scenarios.test_five_join_at_once_and_a_sixth_queues_for_the_next_seat,
    test_scenarios.test_chatter_gets_no_answer_and_a_move_brings_one_message_naming_who_is_next,
    test_scenarios.test_a_nickname_mentions_and_formats_nothing,
    test_scenarios.test_when_a_picture_cannot_be_uploaded_the_table_is_text,
    test_scenarios.test_a_hanging_group_delays_no_other_times_nobody_out_and_gets_one_current_table,
    test_scenarios.test_an_admin_grants_chips_during_a_hand_and_voids_it_and_nobody_else_can,
    test_scenarios.test_a_computer_of_the_chosen_level_plays_and_the_replay_link_comes_by_itself,
    test_scenarios.test_help_rules_and_settings_fit_in_every_language,
    test_scenarios.test_a_new_nickname_is_shown_at_the_table,
    test_scenarios.test_outdated_tables_are_recalled_if_the_group_asks,
    test_scenarios.test_a_record_a_board_and_a_ban_work_everywhere,
    test_platforms.test_play_moves_on_when_a_player_is_kicked_during_a_swap,
    test_platforms.test_a_qq_joiner_who_takes_no_private_message_is_told_before_any_ante,
    test_platforms.test_no_card_reaches_the_group_when_the_qq_client_cannot_look_a_player_up,
    test_platforms.test_a_qq_client_that_reconnects_gets_the_table_since_a_move_may_have_been_lost,
    test_platforms.test_a_refusal_that_shows_only_as_a_time_out_is_told_as_any_other,
]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda one: one.__name__.removeprefix("test_"))
def test_the_plugin_does_as_the_built_in_transport(scenario, stage, monkeypatch):
    monkeypatch.setattr(test_scenarios, "TRANSPORTS", ["onebot"])
    given = {"stage": stage, "frontend": "onebot", "scene": Scene(stage, "onebot")}
    given["monkeypatch"] = monkeypatch
    scenario(*(given[name] for name in inspect.signature(scenario).parameters))
