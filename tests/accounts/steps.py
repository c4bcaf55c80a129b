from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from django.test import RequestFactory

from tests.factories import PASSWORD
from tests.practice.steps import soup
from trainer.accounts.guests import ensure_learner, visitor_cookie


def sign_in(client, username, password=PASSWORD, path="/accounts/login/", **extra):
    return client.post(path, {"username": username, "password": password}, **extra)


def sign_up(client, username, password=PASSWORD, path="/accounts/signup/"):
    return client.post(path, {"username": username, "password1": password, "password2": password})


def signed_in_as(client):
    return get_user(client).username or None


def answer_as_guest(client):
    """Do what recording an answer does, with this client's cookies. Returns the guest."""
    request = RequestFactory().post("/")
    request.user = AnonymousUser()
    request.COOKIES = {name: morsel.value for name, morsel in client.cookies.items()}
    guest = ensure_learner(request)
    client.cookies.update(visitor_cookie(lambda request: HttpResponse())(request).cookies)
    return guest


def fields_on(response):
    """What a browser would post from the page's own form, with nothing typed."""
    inputs = soup(response).select("main form[method=post] input[name]")
    return {
        field["name"]: field.get("value", "on" if field.has_attr("checked") else "")
        for field in inputs
        if field["type"] != "submit" and (field["type"] != "checkbox" or field.has_attr("checked"))
    }
