"""The queries that every answer makes, written out. They run unchanged on SQLite and PostgreSQL.

Having the ORM compose them afresh took about half of an answer's time, much of it inside the write lock.
With the standard library's JSON, the tallies took a further tenth.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from uuid import UUID

import orjson
from django.db import connection

from trainer.drills.coach.tallies import Key, Total
from trainer.practice.models import OpenQuestion
from trainer.standards.models import Standard

# A tally's answers, right answers, milliseconds and detail as text.
Stored = tuple[int, int, int, str]


def open_question(token: UUID) -> OpenQuestion | None:
    found = OpenQuestion.objects.raw("SELECT * FROM practice_openquestion WHERE token = %s", [token.hex])
    return found[0] if found else None


def close_question(asked: OpenQuestion) -> bool:
    """Whether it was still open, and still the same learner's."""
    with connection.cursor() as cursor:
        cursor.execute(
            "DELETE FROM practice_openquestion WHERE token = %s AND owner = %s",
            [asked.token.hex, asked.owner.hex],
        )
        return bool(cursor.rowcount)


def stored_games(user_id: int) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT games FROM practice_chosengames WHERE user_id = %s", [user_id])
        return [game for (games,) in cursor.fetchall() for game in games.split()]


def longest_due(user_id: int, games: Collection[str], now: datetime) -> int | None:
    """The id of the review, in one of these games, that fell due first."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT id FROM practice_review WHERE user_id = %s AND due <= %s AND game IN ({_places(games)})"
            " ORDER BY due LIMIT 1",
            [user_id, connection.ops.adapt_datetimefield_value(now), *games],
        )
        return next((pk for (pk,) in cursor.fetchall()), None)


def read_totals(user_id: int, topics: Collection[str], keys: Collection[str] = ()) -> dict[Key, Total]:
    """Those of these topics, and of these keys if any are given."""
    return {key: parsed(stored) for key, stored in unparsed_totals(user_id, topics, keys).items()}


def parsed(stored: Stored) -> Total:
    answered, right, ms, detail = stored
    return Total(answered, right, ms, orjson.loads(detail))


def unparsed_totals(user_id: int, topics: Collection[str], keys: Collection[str] = ()) -> dict[Key, Stored]:
    """The rows of `read_totals`. Each detail is left as text, which can be the key of a cache."""
    sql = 'SELECT topic, "key", answered, "right", ms, detail FROM practice_tally WHERE user_id = %s'
    sql += f" AND topic IN ({_places(topics)})" + (f' AND "key" IN ({_places(keys)})' if keys else "")
    with connection.cursor() as cursor:
        cursor.execute(sql, [user_id, *map(str, topics), *keys])
        return {row[:2]: row[2:] for row in cursor.fetchall()}


def followed_standard(user_id: int) -> Standard | None:
    found = Standard.objects.raw(
        "SELECT * FROM standards_standard"
        " WHERE id = (SELECT standard_id FROM standards_plan WHERE user_id = %s)",
        [user_id],
    )
    return found[0] if found else None


def write_totals(user_id: int, totals: Mapping[Key, Total]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(
            'INSERT INTO practice_tally (user_id, topic, "key", answered, "right", ms, detail)'
            ' VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT (user_id, topic, "key") DO UPDATE SET'
            ' answered = excluded.answered, "right" = excluded."right",'
            " ms = excluded.ms, detail = excluded.detail",
            [
                (user_id, str(topic), key, total.answered, total.right, total.ms, _text(total.detail))
                for (topic, key), total in totals.items()
            ],
        )


def _text(detail: object) -> str:
    return orjson.dumps(detail).decode()


def _places(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))
