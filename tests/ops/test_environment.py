import os
import stat

import environ
import pytest
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

from trainer.ops import environment


def visitor_behind(proxy):
    application = wrap_wsgi_with_proxy_headers(
        lambda request, respond: request["REMOTE_ADDR"], environment.trusted_proxies("127.0.0.1,::1")
    )
    return application({"REMOTE_ADDR": proxy, "HTTP_X_FORWARDED_FOR": "203.0.113.9"}, None)


@pytest.mark.parametrize(
    ("setting", "proxy", "believed"),
    [
        (None, "::1", True),
        ("", "::1", False),
        ("10.0.0.1, 10.0.0.2", "10.0.0.2", True),
        (" 10.0.0.1 10.0.0.2,", "10.0.0.2", True),
        ("10.0.0.1, 10.0.0.2", "10.0.0.3", False),
        ("10.0.0.5/24", "10.0.0.200", True),
        ("10.0.0.5/24", "10.0.1.5", False),
        ("*", "10.0.1.5", True),
    ],
)
def test_every_trusted_proxy_is_believed(monkeypatch, setting, proxy, believed):
    if setting is not None:
        monkeypatch.setenv("POKER_TRAINER_TRUSTED_PROXIES", setting)
    assert visitor_behind(proxy) == ("203.0.113.9" if believed else proxy)


def test_a_proxy_that_is_no_address_is_named(monkeypatch):
    monkeypatch.setenv("POKER_TRAINER_TRUSTED_PROXIES", "10.0.0.1,proxy.example.org")
    with pytest.raises(SystemExit, match=r"TRUSTED_PROXIES must.*'proxy\.example\.org'"):
        environment.trusted_proxies("")


@pytest.mark.parametrize(
    ("typed", "password"),
    [(each, each) for each in ("wh?t", "12?4", "a#b", "a@b:c", "[ab]", "a+b", "100%", "pä ss")]
    + [("a%2Fb%3F", "a/b?")],
)
def test_a_password_may_hold_punctuation(monkeypatch, tmp_path, typed, password):
    monkeypatch.setenv("DATABASE_URL", f"postgres://poker:{typed}@db.test:6432/school?application_name=a@b")
    monkeypatch.setenv("POKER_TRAINER_EMAIL_URL", f"smtp+tls://me@example.org:{typed}@mail.test:587")
    database, mail = environment.database(tmp_path), environ.Env.email_url_config(environment.email_url())
    assert [database[key] for key in ("PASSWORD", "HOST", "PORT", "NAME")] == [
        password,
        "db.test",
        6432,
        "school",
    ]
    assert database["OPTIONS"]["application_name"] == "a@b"
    assert [mail[f"EMAIL_HOST{key}"] for key in ("_USER", "_PASSWORD", "")] == [
        "me@example.org",
        password,
        "mail.test",
    ]


@pytest.mark.parametrize("rest", ["poker:hunter/2@db.test/school", "poker:hunter2@db.test:port/school"])
def test_an_unreadable_url_is_refused_and_its_password_not_shown(monkeypatch, tmp_path, rest):
    monkeypatch.setenv("DATABASE_URL", f"postgres://{rest}")
    monkeypatch.setenv("POKER_TRAINER_EMAIL_URL", f"smtp+tls://{rest}")
    for read in (environment.email_url, lambda: environment.database(tmp_path)):
        with pytest.raises(SystemExit, match="must look like") as refusal:
            read()
        assert "hunter" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "security"),
    [
        ("smtps://mail.test", "EMAIL_USE_SSL"),
        ("smtps://mail.test:465", "EMAIL_USE_SSL"),
        ("smtps://mail.test:587", "EMAIL_USE_TLS"),
        ("smtp+tls://mail.test:465", "EMAIL_USE_TLS"),
    ],
)
def test_smtps_is_tls_from_the_first_byte_but_on_a_starttls_port(monkeypatch, url, security):
    monkeypatch.setenv("POKER_TRAINER_EMAIL_URL", url)
    config = environ.Env.email_url_config(environment.email_url())
    assert [key for key in config if key.startswith("EMAIL_USE")] == [security]


def test_a_new_secret_key_is_flushed_with_its_folder(monkeypatch, tmp_path):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor)))
    key = environment.secret_key(tmp_path)
    file, folder = flushed
    assert (file.st_size, stat.S_ISDIR(folder.st_mode)) == (len(key), True)
