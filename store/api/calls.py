"""Every call that a `Game` and the `Engine` share. A new operation needs one line here."""

from showhand.store.api.operation import command, query
from showhand.store.game import (
    acts,
    boards,
    chips,
    clubs,
    daily,
    followers,
    forgetting,
    hands,
    moderation,
    moves,
    notes,
    overview,
    players,
    practice,
    records,
    requests,
    seasons,
    seats,
    tables,
    tokens,
    tournaments,
    voiding,
)


class Calls:
    # In each group, a call that has its module's name comes last, since it hides the module.

    find_club = query(clubs.find_club)
    get_club = query(clubs.get_club)
    rekey_club = command(clubs.rekey_club, "club")
    configure = command(clubs.configure, "club")
    clubs = query(clubs.clubs)
    overview = query(overview.overview)

    player = command(players.player, "club")
    find_player = query(players.find_player)
    get_player = query(players.get_player)
    get_players = query(players.get_players)
    same_person = query(forgetting.same_person)
    rekey_player = command(players.rekey_player, "player")
    players = query(players.players)

    note = query(notes.note)
    set_note = command(notes.set_note, None)
    notes = query(notes.notes)

    open_table = command(seats.open_table, "player")
    sit = command(seats.sit, "player")
    join = command(seats.join, "player")
    join_pool = command(seats.join_pool, "player")
    leave = command(seats.leave, "player")
    add_bot = command(seats.add_bot, "player")
    remove_bot = command(seats.remove_bot, "player")

    table = query(tables.table)
    table_at = query(tables.table_at)
    unfinished = query(tables.unfinished)
    pools = query(tables.pools)
    tables = query(tables.tables)

    move = command(moves.move, "hand")
    withdraw_move = command(moves.withdraw_move, "hand")
    give_order = command(moves.give_order, "hand")
    cancel_orders = command(moves.cancel_orders, "hand")
    play_via = command(moves.play_via, "player")
    catch_up = command(moves.catch_up, "hand")
    void = command(voiding.void, "hand")

    numbered = query(hands.numbered)
    notices = query(hands.notices)
    export = query(hands.export)

    learn = command(practice.learn, "player")
    retry = command(practice.retry, "player")
    practising = query(practice.practising)

    play_daily = command(daily.play_daily, "player")
    last_daily = query(daily.last_daily)
    daily_week = query(daily.daily_week)
    daily = query(daily.daily)

    rewind_follower = command(followers.rewind_follower, None)
    followers = query(followers.followers)

    receipt = query(requests.receipt)
    acknowledge = command(requests.acknowledge, None)

    check_in = command(chips.check_in, "player")
    relief = command(chips.relief, "player")
    grant = command(chips.grant, "player")
    gifts = query(chips.gifts)

    history = query(records.history)
    stats = query(records.stats)
    leaderboard = query(boards.leaderboard)
    ranked_leaderboard = query(boards.ranked_leaderboard)
    board = query(records.board)
    new_season = command(seasons.new_season, "club")
    seasons = query(seasons.seasons)

    open_tournament = command(tournaments.open_tournament, "club")
    enter = command(tournaments.enter, "player")
    withdraw = command(tournaments.withdraw, "player")
    come_back = command(tournaments.come_back, "player")
    add_tournament_bots = command(tournaments.add_tournament_bots, "tournament")
    start_tournament = command(tournaments.start_tournament, "tournament")
    cancel_tournament = command(tournaments.cancel_tournament, "tournament")
    tournament = query(tournaments.tournament)
    tournament_notices = query(tournaments.tournament_notices)
    tournament_hands = query(tournaments.tournament_hands)
    tournaments = query(tournaments.tournaments)

    kick = command(moderation.kick, "player")
    ban = command(moderation.ban, "player")
    unban = command(moderation.unban, "player")
    remove_member = command(moderation.remove_member, "player")
    close_club = command(moderation.close_club, "club")
    reopen_club = command(moderation.reopen_club, "club")

    record_act = command(acts.record_act, "club")
    acts = query(acts.acts)

    add_token = command(tokens.add_token, "player")
    revoke_tokens = command(tokens.revoke_tokens, "player")
    request_login = command(tokens.request_login, "club")
    confirm_login = command(tokens.confirm_login, "player")
    sign_in = command(tokens.sign_in, "player")
    personal_link = command(tokens.personal_link, "player")
    open_link = command(tokens.open_link, "player")
    spend_codes = command(tokens.spend_codes, "club")
    reached_alone = command(tokens.reached_alone, "player")
    set_following = command(tokens.set_following, "player")
    why_signed_out = query(tokens.why_signed_out)
    signed_in = query(tokens.signed_in)
    tokens = query(tokens.tokens)
