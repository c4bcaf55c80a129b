import pytest
from bs4 import BeautifulSoup
from django import forms
from django.template.loader import render_to_string

from tests.factories import UserFactory
from trainer.ui.display import Display, chosen
from trainer.ui.forms import Renderer

pytestmark = pytest.mark.django_db

CHANGED = Display(deck="casino", suits="four", theme="dark", advance="on", keys="off")


def soup(html):
    return BeautifulSoup(html, "html.parser")


def test_saved_settings_come_back(client):
    client.post("/settings/", CHANGED._asdict())
    page = soup(client.get("/settings/").content)
    shown = {box["name"]: box["value"] for box in page.select("input[checked]")}
    assert shown.pop("language") == "auto"
    assert Display(**shown) == CHANGED


def test_an_unknown_choice_is_named_and_saves_nothing(client):
    response = client.post("/settings/", CHANGED._asdict() | {"deck": "tarot"})
    assert "tarot is not one of the available choices" in response.text
    assert "theme" not in response.cookies


def test_a_damaged_cookie_falls_back_alone():
    assert chosen({"deck": '"><b>', "theme": "dark"}) == Display(theme="dark")


@pytest.mark.parametrize(("context", "shown"), [({}, Display()), ({"display": CHANGED}, CHANGED)])
def test_the_page_carries_the_settings_even_without_a_request(context, shown):
    html = soup(render_to_string("base.html", context)).html
    assert Display(*(html[f"data-{name}"] for name in Display._fields)) == shown


@pytest.mark.parametrize(
    ("traits", "links"),
    [
        (None, []),
        ({}, ["Classes"]),
        ({"instructor": True}, ["Teach"]),
        ({"admin": True}, ["Teach", "Admin"]),
    ],
)
def test_the_menu_shows_each_only_what_is_theirs(client, traits, links):
    if traits is not None:
        client.force_login(UserFactory(**traits))
    menu = [link.text for link in soup(client.get("/settings/").content).select("#site-menu a")]
    assert menu[: menu.index("Settings")] == ["Learn", "Practise", "Check a hand", "Progress", *links]
    assert ("Sign in" in menu) == (traits is None)


@pytest.mark.parametrize(
    ("entry", "path", "tabs"),
    [
        ("Practise", "/practice/", ["Drills", "Rounds", "Quizzes"]),
        ("Teach", "/classes/", ["Classes", "Courses", "Standards", "Houses"]),
    ],
)
def test_an_entry_of_the_menu_leads_to_its_tabs(client, entry, path, tabs):
    client.force_login(UserFactory(instructor=True))
    links = {link.text: link["href"] for link in soup(client.get(path).content).select(".section-tabs a")}
    for tab in tabs:
        marked = soup(client.get(links[tab]).content).select("nav [aria-current]")
        assert [link.text for link in marked] == [entry, tab]


@pytest.mark.parametrize("path", ["/classes/", "/standards/", "/houses/"])
def test_a_learner_sees_no_tabs_for_teaching(client, path):
    client.force_login(UserFactory())
    assert not soup(client.get(path).content).select(".section-tabs")


def test_a_visitor_costs_no_query(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        client.get("/settings/")


def test_the_manifest_names_both_icons(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert [icon["sizes"] for icon in icons] == ["192x192", "512x512"]


def test_fields_are_labelled_and_tied_to_their_help_and_errors():
    class Form(forms.Form):
        name = forms.CharField(help_text="Any name")
        agree = forms.BooleanField(help_text="Or not")
        side = forms.ChoiceField(choices={"a": "A"}, widget=forms.RadioSelect)
        token = forms.CharField(widget=forms.HiddenInput)

    page = soup(str(Form({}, renderer=Renderer())))
    described = [
        name for tag in page.select("[aria-describedby]") for name in tag["aria-describedby"].split()
    ]
    assert [page.find(id=name).text for name in described] == [
        "Any name",
        "This field is required.",
        "Or not",
        "This field is required.",
        "This field is required.",
    ]
    assert page.select_one("label[for=id_name]").text == "Name"
    assert "token" in page.select_one(".notice").text
    assert page.select_one("input[type=hidden]")["name"] == "token"
