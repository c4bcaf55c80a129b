# English throughout: only the operator reads this.

import errno
import socket
import sys


def claim_port(host: str, port: int) -> tuple[str, int]:
    """The numeric address and port to serve on, or an exit that says why they cannot be had.

    Granian binds with SO_REUSEPORT, so left to itself it would share a port with a running copy.
    """
    if not 0 <= port <= 65535:
        sys.exit(f"There is no port {port}. Choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            host, port = probe.getsockname()[:2]
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is in use. Stop the program that has it, or choose another with --port.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}")
    return host, port
