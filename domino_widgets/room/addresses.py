"""Where a room listens, and the address that a class is given."""

import ipaddress
import secrets
import socket
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import parse_qs, urlsplit

import psutil
import segno
from tornado.netutil import bind_sockets

from ..core.errors import SetupError, quoted
from ..storage.files import reason

LOOPBACK = "127.0.0.1"
# Below those that a system hands out by itself, so that it is still free after a restart.
_PORTS = range(8100, 8800)


def listen(network: bool, port: int, insist: bool) -> list[socket.socket]:
    """On `port`. If that is 0, or is taken and need not be insisted on, on another."""
    others = [] if insist else [secrets.choice(_PORTS) for _ in range(50)]
    for each in filter(None, [port, *others]):
        try:
            return bind_sockets(each, "0.0.0.0" if network else LOOPBACK, backlog=1024)
        except OSError as error:
            why = reason(error)
    raise SetupError(f"The room cannot listen on port {each} ({why}). Give it another port.")


def own_addresses() -> list[str]:
    """This computer's, the likeliest for a classroom first. Docker and VPNs take 172.x."""
    ranked = sorted(_ipv4(), key=lambda it: (not it.startswith("192.168."), it.startswith("172.")))
    return ranked or [LOOPBACK]


def _ipv4() -> Iterator[str]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    for name, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if name in up and each.family == socket.AF_INET:
                address = ipaddress.ip_address(each.address)
                if not (address.is_loopback or address.is_link_local):
                    yield each.address


def checked_url(name: str, url: object) -> str:
    """The address of a room's page, with no code on it."""
    try:
        parts = urlsplit(url.strip()) if isinstance(url, str) else None
        if parts and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"
    except ValueError:
        pass
    raise SetupError(f"{name} must begin with http:// or https:// and a host, not {quoted(url)}.")


def code_in(address: str) -> str:
    return parse_qs(urlsplit(address).query).get("code", [""])[0].strip()


@lru_cache(maxsize=8)
def qr_picture(address: str) -> str:
    """Black on white in any theme, since not every camera reads the reverse."""
    return segno.make_qr(address).svg_data_uri(omitsize=True, light="#fff", border=2)
