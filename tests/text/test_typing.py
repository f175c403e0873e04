import pytest

from showhand import InvalidInput, Move, Rules
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.typed_cards import read_cards
from showhand.adapters.text.typed_moves import Typed, read_move, resolve
from showhand.adapters.text.typing_habits import read_number
from showhand.adapters.text.wording import option_labels, show_card
from showhand.core.cards import full_deck
from showhand.core.hand.views import view
from tests.text.hands import moments


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("ＣＡＬＬ。", Typed("call")),
        ("跟 注～", Typed("call")),
        ("\u200b我跟了\ufeff", Typed("call")),
        ("\t不 換\r", Typed("keep")),
        ("ALL  IN !", Typed("allin")),
        ("show hand", Typed("allin")),
        ("梭 98", Typed("allin", 98)),
        ("加註：十", Typed("raise", 10)),
        ("加兩個籌碼", Typed("raise", 2)),
        ("raise by 1,000 chips.", Typed("raise", 1000)),
        ("加注到二十五", Typed("raise_to", 25)),
        *((text, Typed("call")) for text in ("跟了跟了", "跟啊", "跟你", "那我也跟吧", "跟😂")),
        *((text, Typed("call")) for text in ("ok, I'll call", "call call!", "跟一手")),
        *((text, Typed("check")) for text in ("过过过", "過啦", "I check", "先过")),
        *((text, Typed("fold")) for text in ("弃了弃了", "不跟了不跟了", "算了，我弃", "i fold")),
        *((text, Typed("allin")) for text in ("梭哈梭哈", "梭了梭了", "直接梭", "I’m all-in")),
        *((text, Typed("keep")) for text in ("不换不换", "不換啦", "I'll keep it")),
        *((text, Typed("swap")) for text in ("换换换", "换一张", "換啊")),
        *((text, Typed("raise", 2000)) for text in ("加 2千", "我加两千吧", "raise 2k")),
        *((text, Typed("raise", 15_000)) for text in ("加1.5万", "加1万5", "bet 15 thousand")),
    ],
)
def test_a_move_is_understood_however_it_is_typed(text, typed):
    assert read_move(text) == typed


@pytest.mark.parametrize(
    "text",
    [
        *("", "/", "!", "3", "+1", "梭？", "call?", "call me", "checking", "I fold my arms"),
        *("过年", "换个话题", "开心", "开始", "加入", "加一下", "加班", "今晚梭哈吗", "看牌"),
        *("加 1 0", "加 1e1", "加 0x3", "加 +3", "加 ٣", "加 ③", "加 1,5", "加二三", "弃 3"),
        *("加油", "跟你说", "跟不跟", "换不换", "跟吗", "你跟", "过了一会", "don't fold", "不要"),
        *("不梭", "加了", "I bet", "别跟", "加 -1", "加 1.2345k"),
        "加 " + "9" * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_chatter_is_no_move(text):
    assert read_move(text) is None


def test_chinese_numerals_are_read_as_they_are_spoken():
    spoken = "零 十 十五 二十 贰拾 廿五 两百 一百零五 一百五 一百一十 两千五 一千零二十 一万二"
    numbers = [0, 10, 15, 20, 20, 25, 200, 105, 150, 110, 2500, 1020, 12_000]
    assert [read_number(text) for text in spoken.split()] == numbers


def test_a_jumble_of_numerals_is_no_number():
    for text in ["", "百", "十十", "二二十", "十百", "一百二百", "3十"]:
        assert read_number(text) is None, text


def test_whatever_a_prompt_offers_can_be_typed_back():
    offered = set()
    for _, state in moments(Rules(base=5)):
        for player in view(state).to_act:
            mine = view(state, player)
            for language in LANGUAGES:
                for kind, label in option_labels(Say(language), mine.options).items():
                    least = label.split("-")[0]
                    assert resolve(read_move(least), mine).kind == kind
                    offered.add(kind)
    assert offered == {"check", "call", "raise", "allin", "fold", "keep", "swap"}


def test_raising_to_no_more_than_the_bet_names_no_amount():
    facing = next(view(s, view(s).to_act[0]) for _, s in moments() if not s.over and view(s).bet)
    assert resolve(Typed("raise_to", facing.bet), facing) == Move("raise")
    assert resolve(Typed("raise_to", facing.bet + 2), facing) == Move("raise", 2)


@pytest.mark.parametrize(
    "text",
    [
        *("As Th", "AS, 10H", "as10h", "A♠ 10♥", "♠A，♥10", "♠️A ❤️10", "A ♤ T ♡", " Ａｓ　１０ｈ "),
        *("黑桃A、红桃10", "黑桃A紅心10", "黑桃 A, 红心 10,", "A黑桃 ♥T"),
    ],
)
def test_cards_are_understood_however_they_are_typed(text):
    assert read_cards(text) == ["As", "Th"]


def test_every_card_that_we_show_can_be_typed_back():
    for say in Say(), Say(symbols=False):
        shown = " ".join(show_card(say, card) for card in full_deck(52))
        assert tuple(read_cards(shown)) == full_deck(52)


@pytest.mark.parametrize("word", ["1s", "11h", "Ax", "A", "Kss", "joker"])
def test_what_is_no_card_is_named_as_it_was_typed(word):
    with pytest.raises(InvalidInput, match=f"'{word}' is not a card"):
        read_cards(f"Qd, {word}")
