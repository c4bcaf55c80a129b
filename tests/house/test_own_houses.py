"""Copying, editing, renaming and deleting a house outside the admin."""

import json
from fractions import Fraction

import pytest
from django.test import Client
from django.urls import reverse

from tests.classes.steps import signed_in
from tests.factories import UserFactory
from tests.house.factories import HouseFactory
from tests.house.steps import edit, page_of, save, text_of
from trainer.accounts.export import as_json
from trainer.drills.house import House
from trainer.house import urls
from trainer.house.models import SITE, Change, HouseRule, NamedHouse
from trainer.house.ownership import MOST_HOUSES, pick
from trainer.house.rules import house_for, house_of, in_force, set_values
from trainer.house.sections import OF_ANY_HOUSE

pytestmark = pytest.mark.django_db

EDITORS = {"owner", "admin"}
SIGNED_IN = EDITORS | {"instructor", "learner"}
EVERYONE = SIGNED_IN | {"visitor"}
ROUTES = {
    "index": ("get", EVERYONE),
    "house": ("get", EVERYONE),
    "use": ("post", EVERYONE),
    "copy": ("get post", SIGNED_IN),
    "rename": ("get post", EDITORS),
    "edit": ("get post", EDITORS),
    "delete": ("get post", EDITORS),
}


@pytest.mark.parametrize("route", urls.urlpatterns, ids=lambda route: route.name)
def test_who_is_let_in(route):
    methods, allowed = ROUTES[route.name]
    people = {role: UserFactory(admin=role == "admin", instructor=role == "instructor") for role in SIGNED_IN}
    for role in EVERYONE:
        client = signed_in(people[role]) if role in people else Client()
        for method in methods.split():
            values = {"slug": HouseFactory(owner=people["owner"]).slug, "part": "stakes"}
            path = reverse(f"house:{route.name}", args=[values[each] for each in route.pattern.converters])
            reply = getattr(client, method)(path)
            let_in = reply.status_code < 400 and "/accounts/login/" not in reply.get("Location", "")
            assert let_in == (role in allowed), (role, method)


def test_only_an_admin_edits_the_sites_house_and_nobody_deletes_it(boss, owner):
    assert owner.get("/houses/site/rules/stakes/").status_code == 403
    edit(boss, NamedHouse(SITE), "stakes", {"most": "300"})
    assert in_force().stakes.most == 300
    assert [boss.post(f"/houses/site/{page}/").status_code for page in ("name", "delete")] == [404, 404]


def test_a_copy_starts_as_its_original_and_then_goes_its_own_way():
    set_values("stakes", {"most": 300})
    set_values("standards", {"percent": 80})
    learner = signed_in(UserFactory())
    learner.post("/houses/site/copy/", {"name": "  Olympic "})
    copy = NamedHouse.objects.get(name="Olympic")
    edit(learner, copy, "russian-round", {"bonus_on_five": "on", "maximum_payout": "5000"})
    set_values("stakes", {"most": 400})
    set_values("standards", {"percent": 95})
    rules, stakes, bar = house_of(copy.slug)
    assert (rules.house, rules.bonus_on_five, rules.maximum_payout) == ("Olympic", True, 5000)
    assert (stakes.most, bar.percent) == (300, 95)
    assert in_force().rules == House().rules


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "required"), ("\u202e", "blank"), ("x" * 61, "at most 60"), ("<B>riviera", "already a house")],
)
def test_a_bad_name_is_refused(owner, name, cause):
    assert cause in text_of(owner.post("/houses/site/copy/", {"name": name}))
    assert NamedHouse.objects.count() == 1


def test_a_person_owns_only_so_many(owner, riviera):
    HouseFactory.create_batch(MOST_HOUSES - 1, owner=riviera.owner)
    for page in owner.get("/houses/site/copy/"), owner.post("/houses/site/copy/", {"name": "One more"}):
        assert "can own 20 houses at most" in text_of(page)
    assert riviera.owner.houses.count() == MOST_HOUSES


@pytest.mark.parametrize("slug", OF_ANY_HOUSE)
def test_saving_a_section_as_it_is_shown_changes_nothing(owner, riviera, slug):
    before = house_of(riviera.slug)
    assert "is saved" in text_of(edit(owner, riviera, slug, {}))
    assert house_of(riviera.slug) == before
    assert not Change.objects.exists()


def test_chips_and_the_names_of_bets_come_into_force_and_into_the_history(owner, riviera):
    edit(owner, riviera, "chips", {"chip_1000": None, "chip_25": None})
    edit(owner, riviera, "bet-names", {"russian/play": " 3/2 <i>\u202e"})
    rules = house_of(riviera.slug).rules
    assert (rules.chips, rules.bet_names) == ((500, 100, 5, 1), {"russian/play": "3/2 <i>"})
    page = owner.get(f"{riviera.get_absolute_url()}rules/bet-names/")
    assert "Russian Poker: Play: 3/2 <i> (was the usual name)." in text_of(page)


NO_CHIPS = {f"chip_{value}": None for value in (1, 5, 25, 100, 500, 1000)}
FIVES_UP = {"stakes": {"least": 10, "step": 10}, "chips": {"chip_1": False}}


@pytest.mark.parametrize(
    ("rules", "slug", "changes", "cause"),
    [
        (
            {},
            "casino-aa",
            {"flush": "5 to 2"},
            "pays 12.5 on a stake of 5, which cannot be paid in whole chips",
        ),
        (FIVES_UP, "casino-aa", {"flush": "6 to 5"}, "pays 12 on a stake of 10"),
        (FIVES_UP, "stakes", {"step": "5"}, "at 3 to 2 pays 22.5 on a stake of 15"),
        (FIVES_UP, "stakes", {"step": "2"}, "cannot be bet when the smallest chip is 5"),
        (FIVES_UP, "russian-round", {"maximum_payout": "1001"}, "cannot be paid when the smallest chip is 5"),
        ({}, "chips", {"chip_1": None}, "Ultimate Hold'em Blind: “Flush” at 3 to 2 pays 7.5"),
        ({}, "chips", {"chip_1": None, "chip_5": None}, "steps of 5, which cannot be bet"),
        ({}, "chips", NO_CHIPS, "at least one chip"),
        ({}, "russian-round", {"maximum_payout": "4"}, "cannot be below the smallest stake, 5"),
        ({}, "russian-round", {"maximum_payout": "-1"}, "greater than or equal to 1"),
        (
            {"russian-round": {"maximum_payout": 50}},
            "stakes",
            {"least": "100"},
            "below the smallest stake, 100",
        ),
        ({}, "bet-names", {"russian/play": "ANTE"}, "Another bet of this game has that name"),
        ({}, "bet-names", {"russian/play": "x" * 21}, "at most 20 characters"),
    ],
)
def test_rules_that_cannot_be_dealt_are_refused_and_what_was_typed_stays(rules, slug, changes, cause):
    house = HouseFactory(rules=rules)
    before, refused = house_of(house.slug), edit(signed_in(house.owner), house, slug, changes)
    assert cause in text_of(refused)
    assert {name: page_of(refused).find("input", {"name": name}).get("value") for name in changes} == changes
    assert house_of(house.slug) == before


def test_halves_are_taken_where_every_stake_is_even(owner, riviera):
    edit(owner, riviera, "casino-aa", {"flush": "41 to 2"})
    assert house_of(riviera.slug).rules.tables["casino-aa"].odds["flush"] == Fraction(41, 2)


def test_the_site_is_only_warned_of_halves_and_its_copies_stay_editable(boss):
    assert "cannot be paid in whole chips" in text_of(save(boss, "casino-aa", {"flush": "41 to 2"}))
    boss.post("/houses/site/copy/", {"name": "Copy"})
    copy = NamedHouse.objects.get(name="Copy")
    edit(boss, copy, "casino-aa", {"straight": "8"})
    odds = house_of(copy.slug).rules.tables["casino-aa"].odds
    assert (odds["flush"], odds["straight"]) == (Fraction(41, 2), 8)


def test_the_admin_does_not_restore_stakes_that_the_chips_cannot_make(boss):
    for section, values in FIVES_UP.items():
        set_values(section, values)
    refused = boss.post("/admin/house/houserule/stakes/change/", {"restore": ""}, follow=True)
    assert "Nothing was restored." in text_of(refused)
    assert in_force().stakes.step == 10


@pytest.mark.parametrize(
    ("slug", "values"),
    [
        ("ultimate-blind", {"otherwise": Fraction(1), "flush": Fraction(2)}),
        ("wilds", {"double_ace_flush": False}),
        ("russian-round", {"bonus_on_five": True, "maximum_payout": 500}),
        ("chips", {"chip_500": False}),
        ("bet-names", {"russian/play": "Bet"}),
    ],
)
def test_a_section_goes_back_to_its_defaults(slug, values):
    house = HouseFactory(rules={slug: values})
    signed_in(house.owner).post(f"{house.get_absolute_url()}rules/{slug}/", {"defaults": ""})
    assert not house.sections.exists()


@pytest.mark.parametrize("typed", [{"least": "50", "most": "100", "step": "5"}, {"defaults": ""}])
def test_a_stale_page_undoes_nothing(owner, riviera, typed):
    path = f"{riviera.get_absolute_url()}rules/stakes/"
    stamp = page_of(owner.get(path)).find("input", {"name": "as_opened"})["value"]
    edit(owner, riviera, "stakes", {"most": "500"})
    assert "changed elsewhere" in text_of(owner.post(path, typed | {"as_opened": stamp}))
    assert house_of(riviera.slug).stakes.most == 500


def test_the_name_stays_text(owner, riviera, boss):
    here = riviera.get_absolute_url()
    pages = [owner.post(f"{here}use/", follow=True), boss.get("/houses/"), owner.get("/houses/")]
    pages += [owner.get(here + page) for page in ("", "copy/", "name/", "delete/", "rules/stakes/")]
    pages += [owner.post(f"{here}delete/", follow=True)]
    for page in pages:
        assert "&lt;b&gt;Riviera" in page.text
        assert "<b>Riviera" not in page.text


def test_deleting_warns_of_a_standard_that_names_the_house(owner, riviera):
    page = f"{riviera.get_absolute_url()}delete/"
    assert "standards and courses" not in text_of(owner.get(page))
    riviera.standards.create(name="Pit", author=riviera.owner)
    assert "standards and courses" in text_of(owner.get(page))


def test_a_deleted_house_says_so_on_every_page(owner, riviera):
    here = riviera.get_absolute_url()
    owner.post(f"{here}delete/")
    for page in owner.get(here), owner.post(f"{here}use/"), owner.post(f"{here}rules/stakes/"):
        assert (page.status_code, "may have deleted it" in page.text) == (404, True)


def test_houses_are_in_their_owners_data_and_go_with_the_account(riviera):
    pick(learner := UserFactory(), riviera)
    for user in riviera.owner, learner:
        (row,) = json.loads("".join(as_json(user)))["houses"]
        assert (row["name"], row["owned"], row["picked"]) == (riviera.name, user != learner, user == learner)
        assert row["changes"]["russian-bonus-six"] == {"flush": "17"}
    riviera.owner.delete()
    assert house_for(learner.key) == House()
    assert not HouseRule.objects.exists()
