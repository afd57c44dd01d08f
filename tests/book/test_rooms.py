"""Rooms in books: for a class, with a theme, and in a lock."""

import pytest

from support import build, run, snapshot, write_config


def test_each_pupil_finds_their_own_name_in_the_room(make):
    book = make(roster=["Ada Lee", "Zoë Day"], room={"text": "Well done, {name}!"}, size=8, formats=["pdf", "svg"])
    book.assert_proved()
    assert [maze["room"]["text"] for maze in book.mazes] == ["Well done, Ada!", "Well done, Zoë!"]
    assert "Zoë!" in book.texts()[1] and "Zoë!" in (book.folder / "mazes/002.svg").read_text("utf-8")
    assert "Zoë" not in (book.folder / "mazes.lock").read_text("utf-8")


def test_a_theme_gives_up_its_scene_and_puts_its_goal_in_the_room(make):
    book = make(theme="farm", room={"text": "Home"}, difficulty="easy")
    book.assert_proved()
    (maze,) = book.mazes
    assert maze["scene"] is None and maze["room"]["picture"] and len(maze["puzzle"]["markers"]) == 1


def test_a_lock_restores_rooms_and_lets_their_words_change(tmp_path):
    sections = [
        {"grid": "hex", "size": 9},
        {"grid": "vortex", "size": 11, "ends": "center"},
        {"room": "none", "size": 6},
    ]
    settings = {"room": {"text": "Ann"}, "ends": "meet", "sections": sections, "formats": ["pdf", "json"]}
    config = write_config(tmp_path, **settings)
    before = snapshot(build(config).folder)
    assert run("lock", config).exit_code == 0
    locked = build(config)
    assert locked.manifest["locked"] == [1, 2, 3]
    assert all(
        data == before[name] for name, data in snapshot(locked.folder).items() if name.endswith((".pdf", "01.json"))
    )
    renamed = build(write_config(tmp_path, **settings | {"room": {"text": "Anne"}}))
    assert renamed.fingerprints == locked.fingerprints and "Anne" in renamed.texts()[0]


@pytest.mark.parametrize(
    ("room", "message"),
    [
        ({"text": "x" * 201}, "200 or fewer"),
        ({"text": "a\n" * 9}, "8 or fewer"),
        ({"text": "{name}"}, "Add a `roster`"),
    ],
)
def test_words_that_cannot_be_printed_are_refused(refusal, room, message):
    assert message in refusal(room=room)
