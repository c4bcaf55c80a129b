from fractions import Fraction
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.db import connection

from tests.factories import UserFactory
from tests.house.steps import OVERVIEW, address, page_of, save, text_of
from trainer.drills.house import House, MasteryBar, StakeRange
from trainer.house.models import Change, HouseRule
from trainer.house.rules import in_force, set_values
from trainer.house.sections import SECTIONS

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("slug", SECTIONS)
def test_saving_a_section_as_it_is_shown_changes_nothing(boss, slug):
    assert page_of(boss.get(OVERVIEW)).find("a", href=address(slug))
    said = text_of(save(boss, slug, {}))
    assert "is saved" in said
    assert "pays less" not in said
    assert not HouseRule.objects.exists()


def test_every_stake_and_standard_can_be_edited():
    for slug, values in ("stakes", StakeRange), ("standards", MasteryBar):
        assert tuple(setting.name for setting in SECTIONS[slug].settings) == values._fields


@pytest.mark.parametrize(
    ("typed", "odds"),
    [
        ("9", 9),
        (" 1,000 TO 1 ", 1000),
        ("3-to-2", Fraction(3, 2)),
        ("6:5", Fraction(6, 5)),
        ("5/2", Fraction(5, 2)),
        ("7,5", Fraction(15, 2)),
        ("Push", 0),
        ("loses", -1),
    ],
)
def test_odds_are_read_as_people_write_them(boss, typed, odds):
    save(boss, "ultimate-trips", {"flush": typed})
    assert in_force().rules.tables["ultimate-trips"].odds["flush"] == odds


NOTHING_WINS = {setting.name: "push" for setting in SECTIONS["casino-aa"].settings}


@pytest.mark.parametrize(
    ("slug", "changes", "field", "cause"),
    [
        *(
            ("casino-aa", {"flush": typed}, "flush", "cannot be read as odds")
            for typed in ("<b>", "-5", "3 to 0", "3 to", "1:2:3", "8 for 1", "1e9", "1.000")
        ),
        ("casino-aa", {"flush": ""}, "flush", "required"),
        ("casino-aa", {"flush": "0"}, "flush", '"push" if the stake is returned'),
        ("casino-aa", {"flush": "7 to 3"}, "flush", "exact cent"),
        ("casino-aa", {"flush": "100001"}, "flush", "100,000 to 1"),
        ("casino-aa", {"flush": "9" * 21}, "flush", "at most 20 characters"),
        ("casino-aa", NOTHING_WINS, "royal-flush", "must win something"),
        ("ultimate-blind", {"otherwise": "loses"}, "otherwise", "cannot lose"),
        ("stakes", {"least": "300", "most": "100"}, "most", "below the smallest stake, 300"),
        ("stakes", {"least": "7"}, "least", "not a multiple of the step, 5"),
        ("stakes", {"step": "0"}, "step", "greater than or equal to 1"),
        ("stakes", {"most": "2000000"}, "most", "less than or equal to 1000000"),
        ("standards", {"percent": "101"}, "percent", "less than or equal to 100"),
        ("standards", {"window": "51"}, "window", "less than or equal to 50"),
        ("standards", {"category_seconds": "0"}, "category_seconds", "greater than or equal to 0.5"),
        ("standards", {"low_seconds": "nan"}, "low_seconds", "Enter a number"),
    ],
)
def test_a_fault_is_shown_on_its_field_and_what_was_typed_stays(boss, slug, changes, field, cause):
    page = page_of(save(boss, slug, changes))
    assert cause in page.select_one(f".field-{field} .errorlist").text
    assert {name: page.find("input", {"name": name}).get("value", "") for name in changes} == changes
    assert in_force() == House()


def test_stakes_the_switch_and_standards_come_into_force(boss):
    save(boss, "stakes", {"least": "25", "most": "500", "step": "25"})
    save(boss, "wilds", {"double_ace_flush": None})
    save(boss, "standards", {"percent": "95", "category_seconds": "2.5"})
    rules, stakes, bar = in_force()
    assert not rules.double_ace_flush
    assert (stakes, bar) == (StakeRange(25, 500, 25), MasteryBar(percent=95, category_seconds=2.5))


def test_a_better_hand_paying_less_is_saved_with_a_warning(boss):
    said = text_of(save(boss, "russian-bonus-six", {"flush": "150"}))
    assert '"Full house" now pays less than "Flush"' in said
    assert "150 to 1 (default 15 to 1)" in said


def test_a_section_shows_its_defaults_and_who_changed_what(boss):
    save(boss, "russian-bonus-six", {"straight": "7"})
    said = text_of(boss.get(address("russian-bonus-six")))
    assert "Default: 8 to 1." in said
    assert "Straight: 7 to 1 (was 8 to 1)." in said
    recent = page_of(boss.get("/admin/")).find("a", href=address("russian-bonus-six"))
    assert recent.text == "Russian Poker six-card bonus"


def test_one_section_or_all_go_back_to_the_defaults(boss):
    set_values("stakes", {"most": 500})
    set_values("wilds", {"double_ace_flush": False})
    boss.post(address("wilds"), {"restore": ""})
    assert in_force() == House(stakes=StakeRange(most=500))
    boss.post(OVERVIEW, {"restore": ""})
    assert not HouseRule.objects.exists()


@pytest.mark.parametrize("path", [OVERVIEW, address("stakes")])
def test_a_stale_page_does_not_restore_over_a_newer_save(boss, path):
    def button(page):
        return {"restore": page_of(page).find("button", {"name": "restore"})["value"]}

    save(boss, "stakes", {"most": "500"})
    stale = button(boss.get(path))
    save(boss, "stakes", {"most": "700"})
    refused = boss.post(path, stale, follow=True)
    assert "nothing was restored" in refused.text
    assert in_force().stakes.most == 700
    for _tap in range(2):
        assert "back at its defaults" in boss.post(path, button(refused), follow=True).text
    assert in_force() == House()


def test_there_is_no_other_section(boss):
    assert boss.get(address("craps")).status_code == 404


@pytest.mark.parametrize(("role", "status"), [("instructor", 403), ("learner", 302), ("visitor", 302)])
def test_only_admins_see_or_change_the_rules(client, role, status):
    set_values("stakes", {"most": 500})
    if role != "visitor":
        user = UserFactory(instructor=role == "instructor")
        user.user_permissions.add(Permission.objects.get(codename="change_houserule"))
        client.force_login(user)
    for path in OVERVIEW, address("stakes"):
        assert client.get(path).status_code == status
        assert client.post(path, {"restore": ""}).status_code == status
    assert client.post(address("stakes"), {"least": 1, "most": 9, "step": 1}).status_code == status
    assert OVERVIEW not in client.get("/admin/").text
    assert in_force().stakes.most == 500


def test_the_history_outlives_the_admin_who_made_it(boss):
    save(boss, "stakes", {"most": "500"})
    Change.objects.get().admin.delete()
    boss.force_login(UserFactory(admin=True))
    assert "a deleted account Largest stake: 500 (was 200)." in text_of(boss.get(address("stakes")))


def test_history_that_is_only_in_the_admins_log_is_carried_over(boss):
    save(boss, "stakes", {"most": "500"})
    Change.objects.all().delete()
    LogEntry.objects.update(change_message="Step: 10 (was 5).")
    migration = import_module("trainer.house.migrations.0003_copy_changes")
    migration.copy_from_the_admins_log(apps, connection.schema_editor())
    assert f"{LogEntry.objects.get().user} Step: 10 (was 5)." in text_of(boss.get(address("stakes")))
