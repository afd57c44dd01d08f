"""A window of WebKit, the engine of Safari. Debian's own Python runs this, under Xvfb, and webkit.py works it.

Its one argument is JSON: the `window` in pixels, the `folder` for storage and downloads, and whether it `is_private`.
Each line of its input is an order, `[name, *arguments]`. It answers each with a line, `{"value": …}` or `{"error": …}`.
"""

import json
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

PATIENCE_IN_SECONDS = 300
STILL = "* { animation: none !important } progress { visibility: hidden !important }"
"""Drawing a moving progress bar in software leaves a busy machine no time for the build."""


class Window:
    def __init__(self, window, folder, is_private):
        self.folder, self.deadline = Path(folder), None
        if is_private:
            storage = WebKit2.WebsiteDataManager.new_ephemeral()
        else:
            storage = WebKit2.WebsiteDataManager(base_data_directory=folder, base_cache_directory=folder)
        context = WebKit2.WebContext.new_with_website_data_manager(storage)
        # With no HTTP cache, only the offline copy can stand in for a host that is down.
        context.set_cache_model(WebKit2.CacheModel.DOCUMENT_VIEWER)
        context.connect("download-started", self._save)
        # Xvfb has no graphics card, and imitating one costs more than all the rest.
        settings = WebKit2.Settings(hardware_acceleration_policy=WebKit2.HardwareAccelerationPolicy.NEVER)
        self.view = WebKit2.WebView(web_context=context, settings=settings)
        everywhere = WebKit2.UserContentInjectedFrames.ALL_FRAMES, WebKit2.UserStyleLevel.USER
        self.view.get_user_content_manager().add_style_sheet(WebKit2.UserStyleSheet(STILL, *everywhere))
        self.view.connect("load-failed", lambda _, event, address, error: self._answer(error=error.message))
        self.view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and self._answer())
        self.view.connect("web-process-terminated", lambda _, reason: self._answer(error=f"WebKit ended: {reason}"))
        self.frame = Gtk.Window()
        self.frame.set_default_size(*window)
        self.frame.add(self.view)
        self.frame.show_all()

    def obey(self, source, condition):
        if not (line := sys.stdin.readline()):
            return Gtk.main_quit()
        name, *arguments = json.loads(line)
        self.deadline = GLib.timeout_add_seconds(PATIENCE_IN_SECONDS, lambda: self._answer(error="It never ended."))
        getattr(self, name)(*arguments)
        return True

    def load(self, address):
        self.view.load_uri(address)

    def run(self, script, answers_by_download=False):
        def finished(view, result):
            try:
                value = view.call_async_javascript_function_finish(result)
            except GLib.Error as error:
                return self._answer(error=error.message)
            if not answers_by_download:
                self._answer(json.loads(value.to_json(0) or "null"))

        self.view.call_async_javascript_function(script, -1, None, None, None, None, finished)

    def print(self, paper, margin):
        """Both are in points."""
        setup, file = Gtk.PageSetup(), self.folder / "printed.pdf"
        setup.set_paper_size(Gtk.PaperSize.new_custom("paper", "paper", *paper, Gtk.Unit.POINTS))
        for side in ("top", "bottom", "left", "right"):
            getattr(setup, f"set_{side}_margin")(margin, Gtk.Unit.POINTS)
        settings = Gtk.PrintSettings()
        settings.set_printer("Print to File")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, file.as_uri())
        self.printing = WebKit2.PrintOperation(web_view=self.view, page_setup=setup, print_settings=settings)
        self.printing.connect("failed", lambda _, error: self._answer(error=error.message))
        self.printing.connect("finished", lambda _: self._answer(str(file)))
        self.printing.print_()

    def _save(self, context, download):
        download.set_allow_overwrite(True)
        download.connect("decide-destination", lambda _, name: download.set_destination(str(self.folder / name)))
        download.connect("failed", lambda _, error: self._answer(error=error.message))
        download.connect("finished", lambda _: self._answer(download.get_destination()))

    def _answer(self, value=None, error=None):
        """Once for each order. WebKit reports a failure, and then the end of what failed."""
        if self.deadline:
            GLib.source_remove(self.deadline)
            self.deadline = None
            print(json.dumps({"error": error} if error else {"value": value}), flush=True)


GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, Window(**json.loads(sys.argv[1])).obey)
Gtk.main()
