"""Accounts that a class makes for its students, and their sign-in slips.

A slip's password is stored nowhere. It is derived from a ticket that only the instructor's form holds,
so that sending the form again, as a reload does, shows the same slips and makes no more accounts.
"""

import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from django.contrib.auth.hashers import check_password, make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.rosters.joining import check_room
from trainer.classes.rosters.numbers import check_numbers
from trainer.practice.record import totals

# Lower-case consonants: one keyboard on a phone, no words, and none that looks like a digit.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_LONGEST_STEM = 12


class Slip(NamedTuple):
    name: str
    username: str
    # Empty if the account has had another since.
    password: str


def new_ticket() -> str:
    return secrets.token_hex(16)


def create_accounts(
    classroom: Classroom, names: Sequence[str], ticket: str, numbers: Sequence[str] = ()
) -> list[Slip]:
    """`numbers` are the students', in the order of their names."""
    # English: a salt.
    batch = salted_hmac("batch of accounts", ticket, algorithm="sha256").hexdigest()
    made = classroom.enrolments.filter(batch=batch).select_related("student").order_by("pk")
    if not made.exists():
        # Hashed before the write lock is taken.
        users = [
            User(username=username, name=name, password=make_password(_password(ticket, username)))
            for name, username in zip(names, _usernames(names), strict=True)
        ]
        try:
            with transaction.atomic():
                lock_roster(classroom)
                if not made.exists():
                    check_room(classroom, len(users))
                    check_numbers(classroom, {}, numbers)
                    enrolments = Enrolment.objects.bulk_create(
                        Enrolment(
                            classroom=classroom, student=user, name=user.name, number=number, batch=batch
                        )
                        for user, number in zip(
                            User.objects.bulk_create(users), chain(numbers, repeat("")), strict=False
                        )
                    )
                    return [_slip(enrolment, ticket) for enrolment in enrolments]
        except IntegrityError:
            raise ValidationError(_("Someone took one of the usernames just now. Try again.")) from None
    return slips_again(made, ticket)


def slips_again(enrolments: Iterable[Enrolment], ticket: str) -> list[Slip]:
    """The slips that a ticket gave, without the passwords that no longer work."""
    slips = []
    for enrolment in enrolments:
        slip = _slip(enrolment, ticket)
        works = check_password(slip.password, enrolment.student.password)
        slips.append(slip if works else slip._replace(password=""))
    return slips


def resettable(classroom: Classroom) -> QuerySet[Enrolment]:
    """The students whose accounts this class made, but for any that has since gained rights of its own."""
    return (
        classroom.enrolments.exclude(batch="")
        .filter(
            status=Enrolment.Status.ENROLLED,
            student__is_staff=False,
            student__is_instructor=False,
            student__is_superuser=False,
            student__classes_owned=None,
            student__classes_helped=None,
        )
        .select_related("student")
        .order_by("name", "pk")
    )


def reset_passwords(enrolments: Sequence[Enrolment], ticket: str) -> list[Slip]:
    """A new password also signs the student out everywhere."""
    slips = [_slip(enrolment, ticket) for enrolment in enrolments]
    for enrolment, slip in zip(enrolments, slips, strict=True):
        enrolment.student.set_password(slip.password)
    with transaction.atomic():
        # In the order that other changes to many students take.
        totals.lock(*(enrolment.student_id for enrolment in enrolments))
        User.objects.bulk_update([enrolment.student for enrolment in enrolments], ["password"])
    return slips


def _slip(enrolment: Enrolment, ticket: str) -> Slip:
    username = enrolment.student.username
    return Slip(enrolment.name, username, _password(ticket, username))


def _password(ticket: str, username: str) -> str:
    digest = salted_hmac("sign-in slip", f"{ticket} {username}", algorithm="sha256").digest()
    letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest)
    return f"{letters[:3]}-{letters[3:6]}-{letters[6:9]}"


def _usernames(names: Sequence[str]) -> list[str]:
    """Such as "maria274": short, and typed on any keyboard."""
    chosen: dict[int, str] = {}
    least = 100
    while len(chosen) < len(names):
        offers = {
            f"{_stem(name)}{least + secrets.randbelow(9 * least)}": place
            for place, name in enumerate(names)
            if place not in chosen
        }
        same = User.objects.filter(folded_username__in=offers)
        taken = {*same.values_list("folded_username", flat=True), *chosen.values()}
        chosen |= {place: offer for offer, place in offers.items() if offer not in taken}
        least *= 10
    return [chosen[place] for place in range(len(names))]


def _stem(name: str) -> str:
    for word in unicodedata.normalize("NFKD", name).casefold().split():
        letters = "".join(filter(str.isalpha, word))
        if letters.isascii() and len(letters) > 1:
            return letters[:_LONGEST_STEM]
    return "student"
