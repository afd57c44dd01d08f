"""Readies Python for mazepress. Nothing outside the standard library can be imported before `start` has run."""

import gc
import signal
import sys
import traceback
from importlib.machinery import ModuleSpec, PathFinder
from types import FrameType, ModuleType

from bridge.browser import Browser

PACKS = "/packs"


class PackFetcher:
    """Fetches a package when Python does not find it, so that a large font comes only when it is needed."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if "." in name:
            return None
        self._browser.unpack(name)
        sys.path_importer_cache.pop(PACKS, None)  # it holds the folder's old listing
        return PathFinder.find_spec(name, [PACKS])


def start(browser: Browser) -> object:
    sys.meta_path.append(PackFetcher(browser))
    signal.signal(signal.SIGINT, _stop_unless_importing)

    # Mazes and pages are many small values with no cycles, so sweeping at the usual pace is wasted time.
    gc.set_threshold(200_000)

    from bridge import brotli, pillow

    # Neither library has a browser wheel.
    _provide("PIL", Image=pillow, __version__="none")
    sys.modules["PIL.Image"] = pillow
    _provide("brotli", Decompressor=lambda: brotli.Decompressor(browser))

    from bridge.session import Session

    return Session(browser)


def _provide(name: str, **contents: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)


def _stop_unless_importing(number: int, frame: FrameType | None) -> None:
    """A half-imported package would stay broken. The signal comes again until the job has stopped."""
    if not any("importlib" in caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame)):
        raise KeyboardInterrupt
