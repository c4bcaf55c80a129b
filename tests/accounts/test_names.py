import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from tests.accounts.steps import sign_in, sign_up, signed_in_as
from tests.factories import UserFactory
from trainer.accounts.models import User

# Persian needs its non-joiner, and Hebrew before a Latin sign its right-to-left mark.
REAL_NAMES = ["محمد عبد الله", "שרה כהן!\u200f", "علی\u200cرضا"]


@pytest.mark.postgresql
@pytest.mark.parametrize(("stored", "typed"), [("Иван", "иван"), ("ΟΔΟΣ", "οδοσ"), ("ismail", "İsmail")])
def test_case_is_folded_in_a_database_that_folds_only_ascii(client, stored, typed):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute('ALTER TABLE accounts_user ALTER username TYPE varchar(150) COLLATE "C"')
    UserFactory(username=stored)
    assert "That username is taken" in sign_up(client, typed).text
    sign_in(client, typed)
    assert signed_in_as(client) == stored
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=typed)])


def test_twins_each_sign_in_and_can_be_edited(client):
    UserFactory(username="Иван")
    twin = UserFactory(username="иван", twin=1)
    for typed, reached in [("Иван", "Иван"), ("иван", "иван"), ("ИВАН", "Иван")]:
        sign_in(browser := Client(), typed)
        assert signed_in_as(browser) == reached
    client.force_login(UserFactory(admin=True))
    client.post(f"/admin/accounts/user/{twin.pk}/change/", {"username": "иван", "name": "Ivan"})
    assert User.objects.get(name="Ivan") == twin


@pytest.mark.slow
@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_released_database_migrates_with_its_twins_and_without_deleted_names():
    released = MigrationExecutor(connection).migrate([("accounts", "0001_initial")])
    users = released.apps.get_model("accounts", "User").objects
    # Twins that the released index allowed in every locale.
    older, newer = (users.create(username=name) for name in ("Strauß", "strauss"))
    kind = ContentType.objects.get_for_model(User)
    for pk, name in [(newer.pk, "Jo\u202e"), (newer.pk + 1, "Gone Away")]:
        LogEntry.objects.create(
            user_id=older.pk, content_type=kind, object_id=pk, object_repr=name, action_flag=CHANGE
        )

    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())

    assert [User.objects.get_by_natural_key(user.username).pk for user in (older, newer)] == [
        older.pk,
        newer.pk,
    ]
    assert set(LogEntry.objects.values_list("object_repr", flat=True)) == {"Jo", "A deleted user"}


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Ann\u202e Lee", "Ann Lee"), ("\u2067Bo\u202b", "Bo"), *zip(REAL_NAMES, REAL_NAMES, strict=True)],
)
def test_no_name_typed_or_already_stored_turns_its_neighbours_round(client, ann, name, shown):
    client.post("/accounts/", {"name": name})
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM accounts_user")
        assert cursor.fetchall() == [(shown,)]
        cursor.execute("UPDATE accounts_user SET name = %s", [name])
    assert str(User.objects.get()) == User.objects.values_list("name", flat=True).get() == shown
