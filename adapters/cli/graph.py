"""A graph of a player's running net, in characters."""

from collections.abc import Sequence

from rich.text import Text

_ROWS = 9
_WIDEST_BAR = 3


def draw_graph(nets: Sequence[int], width: int) -> Text:
    """Bars that rise or fall from a line at zero, in at most `width` columns with their labels."""
    high, low = max(0, *nets), min(0, *nets)
    # The rows are shared out in proportion, and each side that is used gets at least one.
    above = round(_ROWS * high / ((high - low) or 1))
    above = min(max(above, 1), _ROWS - (low < 0)) if high else 0
    below = _ROWS - above if low else 0
    labels = {above: f"{high:+}", -below: f"{low:+}", 0: "0"}
    margin = max(map(len, labels.values()))
    heights = [
        _height(net, high, above) if net >= 0 else -_height(net, low, below)
        for net in _columns(nets, max(1, width - margin - len(" │")))
    ]

    lines = []
    for row in range(above, -below - 1, -1):
        line = Text.assemble((f"{labels.get(row, ''):>{margin}} {'│' if row else '┼'}", "dim"))
        if row:
            bars = "".join("█" if height / row >= 1 else " " for height in heights)
            line.append(bars.rstrip(), "green" if row > 0 else "red")
        else:
            line.append("─" * len(heights), "dim")
        lines.append(line)
    return Text("\n").join(lines)


def _height(net: int, extreme: int, rows: int) -> int:
    return max(1, round(rows * net / extreme)) if net else 0


def _columns(nets: Sequence[int], most: int) -> list[int]:
    """Few hands get wide bars. Of many, evenly spaced ones are drawn, and always the last."""
    if repeats := min(most // len(nets), _WIDEST_BAR):
        return [net for net in nets for _ in range(repeats)]
    return [nets[(column + 1) * len(nets) // most - 1] for column in range(most)]
