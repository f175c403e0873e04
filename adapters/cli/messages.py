"""`showhand messages`."""

import json

import click

from showhand.adapters.cli.options import lang_option
from showhand.adapters.text.languages import Say, messages


@click.command()
@click.argument("search", default="")
@lang_option
def command(search: str, say: Say) -> None:
    """List the messages whose key or text holds SEARCH, as a configuration would reword them."""
    print(f"[messages.{say.language}]")
    for key, text in sorted(messages(say.language).items()):
        if search.casefold() in f"{key} {text}".casefold():
            print(f'"{key}" = {json.dumps(text, ensure_ascii=False)}')
