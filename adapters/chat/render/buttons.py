"""Buttons. Each carries the words that it stands for, and the decision that it was made for."""

from showhand import LEVELS, Options, Tournament, View
from showhand.adapters.chat.messages import Button
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import option_labels, show_level

Rows = tuple[tuple[Button, ...], ...]


def table_buttons(say: Translator, view: View, options: Options, *, web: bool) -> Rows:
    """`options` are those of the player who is awaited, which anyone could work out."""
    on_the_web = ["web"] * web
    if view.status == "gathering":
        return _words(say, view, "join", "start", "leave", *on_the_web), _computers(say, view)
    return _moves(say, view, options, "peek", "calldown", "join", *on_the_web)


def private_buttons(say: Translator, own: View) -> Rows:
    if own.status == "gathering":
        return _words(say, own, "start", "keepdealing", "leave"), _computers(say, own)
    return _moves(say, own, own.options, "calldown") if own.options else ()


def tournament_buttons(say: Translator, tournament: Tournament) -> Rows:
    if tournament.status != "open":
        return ()
    names = ("enter", "withdraw")
    return (
        tuple(Button(say(f"chat.button.{one}"), _data(tournament.id, 0, one)) for one in names),
    )


def _moves(say: Translator, view: View, options: Options, *words: str) -> Rows:
    if view.over:
        return ()
    prices = {"call": f" {options.call}", "allin": f" {options.allin}"}
    moves = tuple(
        _button(view, label, kind + prices.get(kind, ""))
        for kind, label in option_labels(say, options).items()
        if kind != "raise"
    )
    raises = tuple(
        _button(view, say("option.raise", least=amount), f"raise {amount}")
        for amount in _some_raises(options, view.rules.base)
    )
    return tuple(row for row in (moves, raises, _words(say, view, *words)) if row)


def _computers(say: Translator, view: View) -> tuple[Button, ...]:
    return tuple(
        _button(view, say("chat.button.addbot", level=show_level(say, level)), f"addbot {level}")
        for level in LEVELS
    )


def _words(say: Translator, view: View, *names: str) -> tuple[Button, ...]:
    return tuple(_button(view, say(f"chat.button.{name}"), name) for name in names)


def _button(view: View, label: str, words: str) -> Button:
    return Button(label[0].upper() + label[1:], _data(view.id, view.asked, words))


def _data(subject: str, version: int, words: str) -> str:
    return f"sh:{subject}:{version}:{words}"


def _some_raises(options: Options, step: int) -> list[int]:
    if options.raise_ is None:
        return []
    least, most = options.raise_
    return sorted({least, max(least, most // step // 2 * step), most})
