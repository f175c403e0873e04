"""Nicknames, on a platform whose markup we cannot switch off."""

_MARKUP = "<>@*_~`|[]()#\\/.:"
_FULL_WIDTH = {ord(mark): ord(mark) - ord("!") + ord("！") for mark in _MARKUP}


def inert(name: str) -> str:
    """The name with full-width punctuation, of which no platform makes a mention or a link."""
    return name.translate(_FULL_WIDTH)
