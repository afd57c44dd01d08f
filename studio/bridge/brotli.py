"""The part of `brotli` that fontTools calls for a WOFF2 font, done by the browser. brotli has no browser wheel."""

from bridge.browser import Browser


class Decompressor:
    """It takes the whole stream at once. A stream that is cut short raises an error there."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def process(self, packed: bytes, output_buffer_limit: int) -> bytes:
        return self._browser.unbrotli(packed).to_bytes()[:output_buffer_limit]

    def is_finished(self) -> bool:
        return True
