"""The names by which the server may be reached. Checking them stops another site's page from using
a visitor's browser to reach it, even by pointing a name of its own at this machine."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from judge.model.errors import JudgeError

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def _as_ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def read_url(url: str) -> str:
    """A public address as the host gives it."""
    is_plain = url.isprintable() and not {*"#?@ "} & {*url}
    if not (is_plain and url.startswith(("http://", "https://")) and _host_name(url)):
        raise JudgeError(f"'{url}' is no address. Give one such as https://golf.example.com.")
    return url.rstrip("/") + "/"


@dataclass(frozen=True)
class Addresses:
    host: str
    port: int
    url: str = ""
    """The public address, if a proxy or another name leads here."""

    @property
    def _is_every_interface(self) -> bool:
        return bool((ip := _as_ip(self.host)) and ip.is_unspecified)

    @property
    def is_private(self) -> bool:
        """Whether only this machine can reach it."""
        return self.host in _LOOPBACK_NAMES and not self.url

    @property
    def direct(self) -> str:
        name = socket.gethostname() if self._is_every_interface else self.host
        return f"http://{f'[{name}]' if ':' in name else name}:{self.port}/"

    @property
    def public(self) -> str:
        return self.url or self.direct

    def allows_host(self, header: str) -> bool:
        name = _host_name(f"//{header}")
        known = (*_LOOPBACK_NAMES, _host_name(self.direct), _host_name(self.public))
        return name in known or bool(self._is_every_interface and _as_ip(name))

    def allows_origin(self, origin: str, host_header: str) -> bool:
        public = urlsplit(self.public.lower())
        usual_port = ":443" if public.scheme == "https" else ":80"
        named = f"{public.scheme}://{public.netloc.removesuffix(usual_port)}"
        return origin.lower() in (f"http://{host_header.lower()}", named)
