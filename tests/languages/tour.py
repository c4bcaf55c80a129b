"""Goes round the site as a person would: every link, and every form as it stands and filled in wrongly."""

import re
from collections import Counter, deque
from contextlib import suppress
from copy import deepcopy
from urllib.parse import urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup, SoupStrainer
from django.db import transaction
from django.urls import Resolver404, URLResolver, get_resolver, resolve

from tests.languages.english import english_in_markup
from tests.languages.formats import localised_in_markup

# Addresses of one route mostly differ in their data alone. These differ in their text.
VISITED_IN_FULL = {"learn:lesson", "admin:house_houserule_change", "admin:app_list"}
VISITS_TO_A_ROUTE = 2
# The `alt` of three icons in the admin.
UNMARKED_IN_DJANGO = {"True", "False", "Search"}
NONSENSE = "Ж ?"
# Most of every page, and it holds no text.
CARD_DRAWINGS = re.compile(r"<defs>.*?</defs>", re.DOTALL)


def named_routes(patterns=None, namespace=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from named_routes(each.url_patterns, f"{each.namespace}:" if each.namespace else namespace)
        elif each.name:
            yield namespace + each.name


def route_of(address):
    with suppress(Resolver404):
        return resolve(urlsplit(address).path).view_name


def markup_of(response):
    return CARD_DRAWINGS.sub("", response.text)


class Tour:
    def __init__(self):
        # Each text that has English in it, and where it was first seen.
        self.english = {}
        # Likewise each attribute that a browser would not understand.
        self.localised = {}
        self.reached = set()
        self._visits = Counter()
        self._done = set()

    def read(self, response):
        """Notes the English on a page, and the route that gave it."""
        address = response.request["PATH_INFO"]
        if response.status_code < 400 and "login/?next=" not in response.get("Location", ""):
            self.reached.add(route_of(address))
        if "html" in response.get("Content-Type", ""):
            self.read_markup(markup_of(response), f"{response.request['REQUEST_METHOD']} {address}")
        return response

    def read_markup(self, markup, where):
        for attribute in localised_in_markup(markup):
            self.localised.setdefault(attribute, where)
        for _, text in english_in_markup(markup):
            if not (" /admin/" in where and text in UNMARKED_IN_DJANGO):
                self.english.setdefault(text, where)

    def get(self, client, address):
        return self._follow(client, client.get(address))

    def post(self, client, address, fields):
        return self._follow(client, client.post(address, fields))

    def explore(self, client, *starts):
        """Visits these addresses, and whatever they lead to that this tour has not yet seen."""
        waiting = deque(starts)
        self._done.update(starts)
        while waiting:
            response = self.get(client, waiting.popleft())
            if "html" not in response.get("Content-Type", ""):
                continue
            here = response.request["PATH_INFO"]
            page = BeautifulSoup(markup_of(response), "html.parser", parse_only=SoupStrainer(["a", "form"]))
            for link in page.select("a[href]"):
                address = urldefrag(urljoin(here, link["href"])).url
                if self._is_new(address):
                    waiting.append(address)
            # Questions have a test of their own.
            for form in page.select("form[method=post]:not(#question)"):
                self._try_form(client, urljoin(here, form.get("action", "")), form)

    def _follow(self, client, response):
        while self.read(response).status_code == 302:
            response = client.get(urljoin(response.request["PATH_INFO"], response.url))
        return response

    def _is_new(self, address):
        if not address.startswith("/") or address in self._done or not (route := route_of(address)):
            return False
        self._done.add(address)
        visit = (route, "?" in address)
        self._visits[visit] += 1
        return route in VISITED_IN_FULL or self._visits[visit] <= (1 if "?" in address else VISITS_TO_A_ROUTE)

    def _try_form(self, client, action, form):
        untouched = _fields(form)
        typed = [box["name"] for box in form.select("input[name], textarea[name]") if _takes_text(box)]
        buttons = form.select("button:not([type=button]), input[type=submit]")
        for number, button in enumerate(buttons):
            address = urljoin(action, button.get("formaction", ""))
            key = (route_of(address), button.get("name"), button.text, *untouched)
            if key in self._done:
                continue
            self._done.add(key)
            fields = untouched | ({button["name"]: button.get("value", "")} if button.get("name") else {})
            self._post_and_undo(client, address, fields)
            if typed and number == 0:
                self._post_and_undo(client, address, fields | dict.fromkeys(typed, NONSENSE))

    def _post_and_undo(self, client, address, fields):
        cookies = deepcopy(client.cookies)
        with transaction.atomic():
            self.post(client, address, fields)
            transaction.set_rollback(True)
        client.cookies = cookies


def _takes_text(box):
    return box.get("type") not in ("hidden", "radio", "checkbox", "submit", "file")


def _fields(form):
    fields = {}
    for box in form.select("input[name], textarea[name], select[name]"):
        if box.get("type") in ("radio", "checkbox", "submit", "file") and not box.has_attr("checked"):
            continue
        chosen = (box.select_one("[selected]") or box.option or box) if box.name == "select" else box
        default = "on" if box.get("type") == "checkbox" else chosen.text.strip()
        fields.setdefault(box["name"], []).append(chosen.get("value", default))
    fields.pop("csrfmiddlewaretoken", None)
    return fields
