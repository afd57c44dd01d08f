"""A remedy is a button, which edits the config."""

from playwright.sync_api import expect

from support import write_config


def test_buttons_mend_one_mistake_after_another_and_keep_the_comments(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5))
    studio.type_yaml('# mine\ntitle: "Mazes: one\nsise: 6 # small\ngrid: hex\nweave: 20\n')
    studio.wait("refused")
    expect(studio.page.locator(".cm-lintRange-error").first).to_contain_text("title")
    for label in ("Mend the line", "Change it to size", "Use weave: 0"):
        studio.wait("refused")
        studio.page.get_by_role("alert").get_by_role("button", name=label).click()
    studio.wait()
    assert studio.yaml().strip() == '# mine\ntitle: "Mazes: one"\nsize: 6 # small\ngrid: hex\nweave: 0'


def test_beside_the_form_a_button_has_the_forms_words_and_a_note_has_one_too(studio, tmp_path):
    press = {"printer": "kdp", "page": "6x9in", "language": "tr", "single_sided": True}
    studio.open(write_config(tmp_path, size=4, count=16, grid="hex", weave=20, **press))
    studio.wait("refused")
    alert = studio.page.get_by_role("alert")
    expect(alert).to_contain_text("Bridges need a square grid, not hex. Set “Bridges” to 0 here.")
    alert.get_by_role("button", name="Set “Bridges” to 0").click()
    studio.wait()
    studio.button("Set “Printed by” to Lulu").click()
    expect(studio.page.get_by_text("certain languages only")).to_have_count(0)
    assert "printer: lulu" in studio.yaml()
