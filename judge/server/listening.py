"""Opens the port, and runs the app on it until it is told to stop."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from judge.model.errors import JudgeError
from judge.server.app import App

_GRACE_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise JudgeError(f"Port {port} is in use. Choose another with --port.") from None
        raise JudgeError(
            f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."
        ) from None
    # Connections inherit this. Without it, a short reply waits 40 ms for its headers' receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(app: App, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await app.start()
            await super().startup(sockets)
            on_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Jobs are ended first, so that whoever waits for one gets an answer.
            await app.stop()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        interface="asgi3",
        loop="asyncio",
        ws="none",
        lifespan="off",
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    Server(config).run([listener])
