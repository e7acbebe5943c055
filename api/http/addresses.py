"""The names by which this server is known, and the one that belongs in a link."""

import ipaddress
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from campaign_ledger.domain.errors import LedgerError

_EVERYWHERE = ("0.0.0.0", "::")
_LOCAL = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = _ip(name)
    return address.is_loopback if address else name.rpartition(".")[2] == "localhost"


def _name_in(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        return ""


def url_of(host: str, port: int) -> str:
    """On this machine."""
    host = _LOCAL.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def clean_public_url(text: str) -> str:
    """In the form of a browser's `Origin`."""
    with suppress(ValueError):
        url = urlsplit(text.strip().lower())
        if url.scheme in ("http", "https") and url.hostname and url.path in ("", "/"):
            default = ":443" if url.scheme == "https" else ":80"
            return f"{url.scheme}://{url.netloc.removesuffix(default)}"
    raise LedgerError(
        f"`{text}` is no public URL; write it like https://ledger.example.org, with no path."
    )


def _own_addresses() -> list[str]:
    """Asks the operating system, and sends nothing."""
    found: list[str] = []
    if sys.platform == "linux":  # Where the machine's name often stands for 127.0.1.1.
        import fcntl

        get_address = 0x8915
        with socket.socket() as handle:
            for _, interface in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(handle, get_address, interface.encode().ljust(256, b"\0"))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found


def network_address(candidates: list[str]) -> str | None:
    """The likeliest one for phones: home networks before container bridges and VPNs."""
    usable = [each for each in candidates if not each.startswith(("127.", "169.254."))]
    ranks = {"192": 0, "10": 1, "172": 2}
    return min(usable, key=lambda each: ranks.get(each.partition(".")[0], 3), default=None)


@dataclass(frozen=True)
class Addresses:
    host: str = "127.0.0.1"
    """What the server listens on."""
    public_url: str | None = None

    @cached_property
    def _names(self) -> set[str]:
        machine = socket.gethostname().lower()
        public = urlsplit(self.public_url or "").hostname or machine
        return {self.host.lower(), machine, f"{machine.partition('.')[0]}.local", public}

    def knows(self, host: str) -> bool:
        """Any number will do: it is a foreign name pointed at us that lets a foreign page in."""
        name = _name_in(host)
        return name in self._names or is_loopback(name) or _ip(name) is not None

    def is_own_origin(self, request: HTTPConnection) -> bool:
        origin, host = request.headers.get("origin", "").lower(), request.headers.get("host", "")
        return origin in (self.public_url, f"http://{host.lower()}", f"https://{host.lower()}")

    def is_secure(self, request: HTTPConnection) -> bool:
        return request.url.is_secure or request.headers.get("origin", "").startswith("https:")

    def for_phones(self, port: int) -> str:
        if self.public_url:
            return self.public_url
        found = network_address(_own_addresses()) if self.host in _EVERYWHERE else None
        return url_of(found or self.host, port)

    def for_links(self, request: HTTPConnection) -> str:
        """The address that the caller used, unless it works on this machine alone."""
        host = request.headers.get("host", "")
        name = _name_in(host)
        local = is_loopback(name) or name in _EVERYWHERE
        if self.public_url or (local and self.host in _EVERYWHERE):
            return self.for_phones(request.scope["server"][1])
        return f"{'https' if self.is_secure(request) else 'http'}://{host}"
