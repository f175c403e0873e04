"""Why the game says no. The codes are stable; the words belong to the frontends."""

from typing import Literal

from msgspec import field

from showhand.core.values import Value

# Each comment lists the facts that come with the code.
RefusalCode = Literal[
    # Moves
    "not_seated",
    "not_started",
    "already_started",
    "hand_over",
    "stale",
    "not_your_turn",
    "already_chose",
    "choose_first",
    "no_swap_now",
    "must_call",  # owed
    "must_bet",
    "nothing_to_call",
    "cannot_raise",
    "bad_amount",  # least, most, step
    "takes_no_amount",
    "price_changed",  # price
    "allin_too_early",  # card
    "at_cap",
    "already_folded",
    "no_next_hand",
    # Seats
    "already_seated",
    "in_play",
    "too_few_chips",  # chips, needed; and taken, if it is a grant that would take them
    "table_full",
    "table_playing",
    "table_public",
    "table_closed",
    "table_open",
    "table_worn_out",
    "queue_full",
    "too_many_tables",  # most
    "after_hours",  # opens, closes
    "club_closed",
    "banned",
    # Tournaments
    "in_tournament",
    "already_entered",
    "not_entered",
    "tournament_started",
    "tournament_over",
    "tournament_full",  # most
    "too_few_players",
    "too_many_tournaments",  # most
    # Chips
    "checked_in",  # seconds
    "relief_not_needed",
    "relief_too_small",  # most, needed
    "relief_used_up",  # times
    "not_offered",
    "wallet_full",  # most
    # The rest
    "hand_unfinished",
    "hand_void",
    "not_your_hand",
    "no_hints",
    "no_seal",
    "todays_deal",
    "deal_played",
    "deal_unplayed",
    "key_taken",
    "still_playing",
    "too_many_tokens",  # most
    "too_many_tries",  # seconds
    "use_your_link",
    "browser_in_hand",
    "link_expired",
]


class Refusal(Value, frozen=True):
    """Why the game said no."""

    code: RefusalCode
    facts: dict[str, int] = field(default_factory=dict)
