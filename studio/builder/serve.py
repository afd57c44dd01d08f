"""`make studio`: serves the built site to this computer alone, and opens it."""

import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from builder.folders import SITE


class SiteHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


def serve(port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(SITE)))
    except OSError as error:
        sys.exit(f"Cannot serve on port {port}: {error.strerror}. Name another: make studio PORT={port + 1}")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The studio is at {address}. Press Ctrl-C to stop.", flush=True)
    webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
