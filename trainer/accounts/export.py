"""The file behind "Download my data". Each app adds its own part, from a module that its `ready()` imports:

@export.section("answers")
def answers(user: User) -> Iterable[Row]:
    return Answer.objects.filter(user=user).values("cards", "given").iterator()

Rows are streamed one by one, and may hold whatever DjangoJSONEncoder can write.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping

from django.core.serializers.json import DjangoJSONEncoder

from trainer.accounts.models import User

Row = Mapping[str, object]
Section = Callable[[User], Iterable[Row]]

ACCOUNT_FIELDS = ("username", "name", "email", "is_instructor", "date_joined", "last_login")
CHUNK = 64 * 1024

sections: dict[str, Section] = {}


def section(name: str) -> Callable[[Section], Section]:
    def register(rows: Section) -> Section:
        sections[name] = rows
        return rows

    return register


def as_json(user: User) -> Iterator[str]:
    """One JSON object: `account`, then a list for each section."""
    encode = DjangoJSONEncoder(ensure_ascii=False).encode
    text = '{"account": ' + encode({field: getattr(user, field) for field in ACCOUNT_FIELDS})
    for name, rows in sections.items():
        text += f",\n{encode(name)}: ["
        for number, row in enumerate(rows(user)):
            text += (",\n" if number else "\n") + encode(row)
            if len(text) > CHUNK:
                yield text
                text = ""
        text += "\n]"
    yield text + "}\n"
