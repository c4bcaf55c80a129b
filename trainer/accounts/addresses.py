"""Where a request came from, and where other people can reach this server."""

import socket
from ipaddress import ip_address

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Reserved for documentation: no such host exists, so the route to it is the default one.
NOWHERE = ("192.0.2.1", 9)
OWN_NAMES = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]")


def client_address(request: HttpRequest) -> str:
    """The visitor's address. Behind a trusted proxy, trainer.wsgi has already put the real one here."""
    return str(request.META.get("REMOTE_ADDR", ""))


def reachable_url(request: HttpRequest, path: str) -> str:
    """A full address for `path` that works on someone else's phone, for join links and QR codes."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    if (
        ip_address(settings.LISTEN_HOST).is_unspecified
        and split_domain_port(request.get_host())[0] in OWN_NAMES
    ):
        return network_origin() + path
    return request.build_absolute_uri(path)


def way_in(request: HttpRequest, path: str) -> dict[str, object]:
    """What a page needs to pass `path` on to someone else's phone."""
    link = reachable_url(request, path)
    return {
        "link": link,
        "qr": segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True),
        "unreachable": not settings.PUBLIC_URL and ip_address(settings.LISTEN_HOST).is_loopback,
    }


def network_origin() -> str:
    """The server's address from its settings alone, whatever a Host header may claim."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    host = settings.LISTEN_HOST
    return http_origin(lan_address() if ip_address(host).is_unspecified else host, settings.LISTEN_PORT)


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str:
    """This machine's address on its network. Connecting a UDP socket picks a route and sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(NOWHERE)
        except OSError:
            # A network with no router: phones may still find the machine by multicast DNS.
            return f"{socket.gethostname().partition('.')[0]}.local"
        return str(probe.getsockname()[0])
