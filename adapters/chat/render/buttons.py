"""Buttons. Each carries the words that it stands for, and the decision that it was made for."""

from showhand import LEVELS, Options, Tournament, View
from showhand.adapters.chat.messages import Button
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import option_labels, show_level

Rows = tuple[tuple[Button, ...], ...]


def table_buttons(say: Translator, view: View, options: Options, *, web: bool) -> Rows:
    """`options` are those of the player who is awaited, which anyone could work out."""

    def button(label: str, words: str) -> Button:
        return Button(label[0].upper() + label[1:], _data(view.id, view.asked, words))

    def command(name: str) -> Button:
        return button(say(f"chat.button.{name}"), name)

    if view.over:
        return ()
    on_the_web = (command("web"),) * web
    if view.status == "gathering":
        computers = tuple(
            button(say("chat.button.addbot", level=show_level(say, level)), f"addbot {level}")
            for level in LEVELS
        )
        return (command("join"), command("start"), command("leave"), *on_the_web), computers

    prices = {"call": f" {options.call}", "allin": f" {options.allin}"}
    moves = tuple(
        button(label, kind + prices.get(kind, ""))
        for kind, label in option_labels(say, options).items()
        if kind != "raise"
    )
    raises = tuple(
        button(say("option.raise", least=amount), f"raise {amount}")
        for amount in _some_raises(options, view.rules.base)
    )
    looking = (command("peek"), command("join"), *on_the_web)
    return tuple(row for row in (moves, raises, looking) if row)


def tournament_buttons(say: Translator, tournament: Tournament) -> Rows:
    if tournament.status != "open":
        return ()
    names = ("enter", "withdraw")
    return (
        tuple(Button(say(f"chat.button.{one}"), _data(tournament.id, 0, one)) for one in names),
    )


def _data(subject: str, version: int, words: str) -> str:
    return f"sh:{subject}:{version}:{words}"


def _some_raises(options: Options, step: int) -> list[int]:
    if options.raise_ is None:
        return []
    least, most = options.raise_
    return sorted({least, max(least, most // step // 2 * step), most})
