"""A player's record as a card: the figures, a graph of their net, their best hand and honours."""

from collections.abc import Sequence

from showhand import Honour, Stats
from showhand.adapters.chat.render import records
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.pictures import cards
from showhand.adapters.chat.render.pictures.canvas import EDGE, WIDTH, Canvas
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.chat.render.pictures.palette import FELT, GOLD, LOSS, PALE, PANEL, WHITE, Ink
from showhand.adapters.text.daily import name_honour

_LEFT, _RIGHT, _GAP = 2 * EDGE, WIDTH - 2 * EDGE, 8
_GRAPH_AT, _GRAPH, _TILE, _BEST, _COLUMNS = 128, 220, 108, 148, 4
_RIBBON, _RIBBONS_A_ROW = 56, 3


def draw_record(names: Names, stats: Stats, honours: Sequence[Honour], typeface: Typeface) -> bytes:
    """Names of rivals go in the message's text, where every letter can be shown."""
    say, figures = names.say, records.figures(names.say, stats)
    tiles_at = _GRAPH_AT + _GRAPH + _GAP
    best_at = tiles_at + -(-len(figures) // _COLUMNS) * (_TILE + _GAP)
    honours_at = best_at + (_BEST + _GAP if stats.best_hand else 0)
    rows = -(-len(honours) // _RIBBONS_A_ROW)
    canvas = Canvas(honours_at + rows * (_RIBBON + _GAP) + _GAP, typeface)
    half, ink = WIDTH // 2 - _LEFT, GOLD if stats.net >= 0 else LOSS

    canvas.write(stats.name, _LEFT, 64, half, 46, WHITE)
    canvas.write(records.standing(say, stats), _LEFT, 108, half, 28, PALE)
    canvas.write(f"{stats.net:+}", _RIGHT, 70, half, 56, ink, "rs")
    canvas.write(say("chat.stats.net"), _RIGHT, 108, half, 28, PALE, "rs")
    _graph(canvas, stats.graph, ink)
    for at, (label, figure) in enumerate(figures):
        _tile(canvas, at % _COLUMNS, tiles_at + at // _COLUMNS * (_TILE + _GAP), label, figure)
    if stats.best_hand:
        canvas.pen.rounded_rectangle((EDGE, best_at, WIDTH - EDGE, best_at + _BEST), 16, PANEL)
        cards_at = _RIGHT - len(stats.best_hand) * (cards.WIDTH + _GAP) + _GAP
        room = cards_at - _LEFT - _GAP
        canvas.write(say("chat.stats.best"), _LEFT, best_at + 58, room, 26, PALE)
        canvas.write(say(f"category.{stats.best_category}"), _LEFT, best_at + 106, room, 36, WHITE)
        for at, card in enumerate(stats.best_hand):
            art = cards.card_image(card, typeface)
            canvas.image.paste(art, (cards_at + at * (cards.WIDTH + _GAP), best_at + 12))
    for at, honour in enumerate(honours):
        row, column = divmod(at, _RIBBONS_A_ROW)
        _ribbon(canvas, column, honours_at + row * (_RIBBON + _GAP), name_honour(say, honour))
    return canvas.png()


def _ribbon(canvas: Canvas, column: int, top: int, label: str) -> None:
    width = (WIDTH - 2 * EDGE + _GAP) // _RIBBONS_A_ROW - _GAP
    left = EDGE + column * (width + _GAP)
    canvas.pen.rounded_rectangle((left, top, left + width, top + _RIBBON), _RIBBON // 2, GOLD)
    canvas.write(label, left + width // 2, top + _RIBBON // 2, width - 2 * _GAP, 28, FELT, "mm")


def _graph(canvas: Canvas, nets: tuple[int, ...], ink: Ink) -> None:
    values = nets if len(nets) > 1 else (0, *nets, *(0,) * (not nets))
    low, high = min(0, *values), max(0, *values)
    top, bottom, left = _GRAPH_AT + 28, _GRAPH_AT + _GRAPH - 28, _LEFT + 96

    def height(value: int) -> int:
        return round(bottom - (bottom - top) * (value - low) / (high - low or 1))

    canvas.pen.rounded_rectangle((EDGE, _GRAPH_AT, WIDTH - EDGE, _GRAPH_AT + _GRAPH), 16, PANEL)
    canvas.pen.line([(left, height(0)), (_RIGHT, height(0))], PALE, 1)
    for value in {low, high}:
        canvas.write(f"{value:+}" if value else "0", left - 12, height(value), 92, 24, PALE, "rm")
    step = (_RIGHT - left) / (len(values) - 1)
    points = [(left + at * step, height(value)) for at, value in enumerate(values)]
    canvas.pen.line(points, ink, 4, joint="curve")


def _tile(canvas: Canvas, column: int, top: int, label: str, figure: str) -> None:
    width = (WIDTH - 2 * EDGE + _GAP) // _COLUMNS
    left, room = EDGE + column * width, width - 3 * _GAP
    middle = left + (width - _GAP) // 2
    canvas.pen.rounded_rectangle((left, top, left + width - _GAP, top + _TILE), 16, PANEL)
    canvas.write(figure, middle, top + 54, room, 38, WHITE, "ms")
    canvas.write(label, middle, top + 90, room, 24, PALE, "ms")
