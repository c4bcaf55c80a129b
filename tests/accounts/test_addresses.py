import socket
from unittest.mock import MagicMock

import pytest

from trainer.accounts.addresses import lan_address, reachable_url


@pytest.fixture(autouse=True)
def probe(monkeypatch):
    """Stands in for the socket that finds this machine's address."""
    fake = MagicMock(wraps=socket, socket=MagicMock())
    monkeypatch.setattr("trainer.accounts.addresses.socket", fake)
    probe = fake.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("192.168.1.20", 50000)
    return probe


@pytest.mark.parametrize(
    ("public", "listening", "host", "origin"),
    [
        ("https://poker.example.org", "0.0.0.0", "localhost:8000", "https://poker.example.org"),
        ("", "0.0.0.0", "localhost:8000", "http://192.168.1.20:8000"),
        ("", "0.0.0.0", "127.0.0.1:8000", "http://192.168.1.20:8000"),
        ("", "0.0.0.0", "0.0.0.0:8000", "http://192.168.1.20:8000"),
        ("", "0.0.0.0", "laptop.local:8000", "http://laptop.local:8000"),
        ("", "127.0.0.1", "localhost:8000", "http://localhost:8000"),
    ],
)
def test_a_link_holds_an_address_that_phones_can_reach(rf, settings, public, listening, host, origin):
    settings.PUBLIC_URL, settings.LISTEN_HOST, settings.ALLOWED_HOSTS = public, listening, ["*"]
    assert reachable_url(rf.get("/", headers={"Host": host}), "/join/") == f"{origin}/join/"


def test_with_no_route_the_machine_goes_by_its_name(probe):
    probe.connect.side_effect = OSError("Network is unreachable")
    assert lan_address().endswith(".local")
