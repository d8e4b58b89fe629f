"""Listening for browsers."""

import errno
import secrets
import socket
import threading
from ipaddress import ip_address

import ifaddr
import uvicorn

from wordplan.core.errors import OptionError
from wordplan.core.lexicon.personal import PlayerWords, load_shipped
from wordplan.core.store import user_store
from wordplan.front.web.app import create_app
from wordplan.front.web.guard import Access
from wordplan.front.web.routes import warming

LOOPBACK = "127.0.0.1"


class Server:
    """The web server. It holds its port from the start, so that its addresses work at once."""

    def __init__(self, port: int, lan: bool = False) -> None:
        """Take the port. With `lan`, also serve those on the local network who have its key."""
        self._socket = _listen("0.0.0.0" if lan else LOOPBACK, port)
        port = self._socket.getsockname()[1]
        names = [LOOPBACK, *(_network_addresses() if lan else ())]
        secret = secrets.token_urlsafe(16) if lan else ""
        query = f"?key={secret}" if secret else ""
        self.addresses = [f"http://{name}:{port}/{query}" for name in names]
        self._words = PlayerWords(user_store(), load_shipped)
        app = create_app(Access(frozenset({*names, "localhost"}), port, secret), self._words)
        # At shutdown, requests that are still running get one second to end.
        config = uvicorn.Config(
            app, log_level="critical", proxy_headers=False, timeout_graceful_shutdown=1
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Serve until `stop` is called or the program is interrupted."""
        # Warm up in the background: `list` runs the generator to its end.
        threading.Thread(target=list, args=[warming(self._words)], daemon=True).start()
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _listen(address: str, port: int) -> socket.socket:
    """Open the socket, or say that the port cannot be had."""
    try:
        listening = socket.create_server((address, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise OptionError(f"port {port} {cause}; choose another with `port`") from None
    # Send each small reply at once, without waiting to fill a packet.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _network_addresses() -> list[str]:
    """List this machine's addresses. Those in 192.168 come first, as likeliest a home's."""
    found = (
        ip_address(x.ip) for one in ifaddr.get_adapters() for x in one.ips if isinstance(x.ip, str)
    )
    usable = {str(x) for x in found if not (x.is_loopback or x.is_link_local)}
    return sorted(usable, key=lambda x: (not x.startswith("192.168."), x))
