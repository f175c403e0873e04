"""Finding whose a token is. Only its hash is stored."""

from hashlib import sha256

from sqlalchemy import Connection, select

from showhand.store.db import bulk, schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.rows import PLAYERS
from showhand.store.types import Token

_ID_LENGTH = 16
_tokens = schema.tokens.c


def hash_of(token: str) -> str:
    """A token cannot be guessed, so it needs no salt and no slow hash."""
    return sha256(token.encode(errors="surrogatepass")).hexdigest()


def short_id(hash: str) -> str:
    return hash[:_ID_LENGTH]


def find(connection: Connection, token: str) -> Token | None:
    rows = bulk.lookup(connection, schema.tokens, [hash_of(token)])
    return next((_token(row) for row in rows if row.player), None)


def of_player(connection: Connection, player: str) -> list[Token]:
    return [_token(row) for row in _rows(connection, PLAYERS.get(connection, player).id)]


def hashes_of(connection: Connection, player: str) -> list[str]:
    """Oldest first."""
    return [row.id for row in _rows(connection, player)]


def _rows(connection: Connection, player: str) -> list[AnyRow]:
    query = select(schema.tokens).where(_tokens.player == player)
    return list(connection.execute(query.order_by(_tokens.created_at, _tokens.id)))


def _token(row: AnyRow) -> Token:
    made = int(row.created_at) if isinstance(row.created_at, float) else 0
    return Token(short_id(row.id), row.player, row.club, made)
