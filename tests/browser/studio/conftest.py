import pytest
from playwright.sync_api import expect

from browser.studio.driving import SITE, Studio, hosted

PLAYWRIGHTS_OWN_PATIENCE = 5000


class Visit(Studio):
    """A browser profile of its own, which notes every request and every uncaught error."""

    def __init__(self, browser, address, **options):
        self.context = browser.new_context(**options)
        self.address, self.requests, self.errors = address, [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        super().__init__(self.context.new_page())
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        self.page.on("dialog", lambda question: question.accept())
        self.page.goto(address)

    def assert_stayed_home(self):
        assert any(address.endswith(".zip") for address in self.requests), "the worker's requests are seen too"
        assert [one for one in self.requests if not one.startswith((self.address, "blob:", "data:"))] == []
        errors, self.errors = self.errors, []
        assert errors == []


@pytest.fixture(scope="package")
def host():
    with hosted() as host:
        yield host
    expect.set_options(timeout=PLAYWRIGHTS_OWN_PATIENCE)


@pytest.fixture(scope="package")
def long_visit(browser, host):
    """Python takes seconds to start, so most tests share one page."""
    visit = Visit(browser, host.address, viewport={"width": 1366, "height": 768}, locale="en-US")
    yield visit
    visit.context.close()


@pytest.fixture
def studio(long_visit):
    yield long_visit
    try:
        long_visit.assert_stayed_home()
    finally:
        long_visit.page.evaluate("document.querySelectorAll('dialog[open]').forEach(dialog => dialog.close())")


@pytest.fixture
def new_visit(browser):
    """A first visit, to a host of its own."""
    with hosted() as host:
        visits = []

        def begin(site=SITE, **options):
            host.site = site
            visits.append(Visit(browser, host.address, **options))
            visits[-1].host = host
            return visits[-1]

        yield begin
        for visit in visits:
            visit.assert_stayed_home()
            visit.context.close()
