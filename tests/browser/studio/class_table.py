"""Works the class list's table as a teacher would."""

from playwright.sync_api import expect

NAMES = "() => [...document.querySelectorAll('.class-table tbody td:first-child input')].map(box => box.value)"


def names_box(studio):
    return studio.field("roster").locator("textarea")


def add_names(studio, text):
    """Pastes them, and waits for the table or its question."""
    before = studio.page.evaluate(NAMES)
    names_box(studio).fill(f"{text}\n")
    changed = f"before => String(({NAMES})()) !== String(before) || document.querySelector('.question')"
    studio.page.wait_for_function(changed, arg=before)


def expect_names(studio, *names):
    boxes = studio.page.locator(".class-table tbody td:first-child input")
    expect(boxes).to_have_count(len(names))
    for place, name in enumerate(names):
        expect(boxes.nth(place)).to_have_value(name)
