"""The nine kinds of hand, with an example of each that every deck can deal."""

from showhand import Rules
from showhand.adapters.text.languages import Say
from showhand.adapters.text.lesson import fine_points
from showhand.adapters.text.wording import show_cards

# Best first: the cards that make the hand, and those that only fill it.
EXAMPLES = {
    "straight_flush": ("As Ks Qs Js Ts", ""),
    "quads": ("Ks Kh Kc Kd", "9s"),
    "full_house": ("Qs Qh Qd 9c 9h", ""),
    "flush": ("Ah Qh Jh 9h 8h", ""),
    "straight": ("Qd Js Th 9c 8s", ""),
    "trips": ("Js Jh Jc", "Ad 8c"),
    "two_pair": ("Ks Kd Tc Th", "8d"),
    "pair": ("As Ah", "Qc Td 8s"),
    "high_card": ("Ac", "Qd Js 9h 8c"),
}


def caption(say: Say, rules: Rules) -> str:
    return "\n".join(fine_points(say, rules))


def in_words(say: Say, rules: Rules) -> str:
    lines = [
        f"{show_cards(say, ' '.join(cards).split())}  {say(f'category.{category}')}"
        for category, cards in EXAMPLES.items()
    ]
    return "\n".join([say("chat.ranking"), *lines, caption(say, rules)])
