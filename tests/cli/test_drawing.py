from itertools import islice

from rich.cells import cell_len

from showhand.adapters.cli.drawing import coloured, draw_table
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.wording import show_card
from showhand.core.hand.views import view
from tests.text.hands import moments

ODD_NAMES = [("a", "[red]A[/]", None), ("b", "陳大文🀄", None), ("bot-1", "Bot 1", "hard")]


def test_the_columns_line_up_whatever_the_names_and_the_language():
    for language in LANGUAGES:
        say = Say(language)
        stake = say("table.stake", stake="")
        for _, state in moments(hands=5, names=ODD_NAMES):
            top, *rows, bottom = draw_table(say, view(state, "a")).plain.splitlines()
            assert len({cell_len(row[: row.index(stake)]) for row in rows}) == 1
            assert cell_len(top) == cell_len(bottom) >= max(map(cell_len, rows))
            assert "[red]A[/]" in rows[0]


def test_a_table_shows_its_viewers_hidden_cards_and_nobody_elses():
    swaps = (state for _, state in moments() if state.phase == "swapping" and len(state.live) == 3)
    for state in islice(swaps, 10):
        drawn = draw_table(Say(), view(state, "ann")).plain
        for hidden in state.holes, state.drawn:
            assert [show_card(Say(), card) in drawn for card in hidden] == [True, False, False]


def test_each_suit_has_a_colour_of_its_own():
    text = coloured("A♠ 10♥ K♣ 9♦")
    styles = {text.plain[span.start : span.end]: span.style for span in text.spans}
    assert list(styles) == ["A♠", "10♥", "K♣", "9♦"]
    assert len(set(styles.values())) == 4
