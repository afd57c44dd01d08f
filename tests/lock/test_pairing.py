"""Edits after which a section could be taken for another."""

import json
import random
import re
import shlex

import pytest

from support import build, run, write_config

FOREST, CAVE = {"title": "Forest", "difficulty": "easy"}, {"title": "Cave", "difficulty": "medium"}


class Publisher:
    """Has locked a book whose mazes no seed would give again."""

    def __init__(self, folder, sections, **top):
        self.folder, self.top = folder, top
        self.config = self.edit(sections)
        self.run("reroll", *range(1, sum(section.get("count", 1) for section in sections) + 1))
        self.published = self.mazes()

    def edit(self, sections):
        self.sections = sections
        return write_config(self.folder, sections=sections, answers="none", **self.top)

    def run(self, command, *arguments):
        return run(command, self.config, *arguments, *(["-o", self.folder / "output"] if command == "build" else []))

    def mazes(self):
        """A list for each section."""
        build(self.config)
        return self.mazes_last_built()

    def mazes_last_built(self):
        manifest = json.loads((self.folder / "output/book/manifest.json").read_text())
        fingerprints = (maze["fingerprint"] for maze in manifest["mazes"])
        return [[next(fingerprints) for _ in range(section.get("count", 1))] for section in self.sections]

    def follow_advice(self):
        advice = re.findall("`mazepress (.*?)`", self.run("build").stderr)
        return "".join(run(*shlex.split(command)).stdout for command in advice)


def test_unlocking_one_twin_leaves_the_other(tmp_path):
    user = Publisher(tmp_path, [{"count": 2, "size": 8}] * 2)
    assert "a (untitled, 2 mazes, size: 8x8)" in user.run("unlock", 1).stdout
    first, second = user.mazes()
    assert second == user.published[1] and not set(first) & {*user.published[0], *second}


@pytest.mark.parametrize("titles", [("A", "B"), ("", "")])
def test_advice_never_gives_up_a_dropped_section(tmp_path, titles):
    a, b = ({"title": title, "size": size} for title, size in zip(titles, (6, 7), strict=True))
    user = Publisher(tmp_path, [a, b])
    user.edit([a | {"size": 8}])
    said = "".join(user.follow_advice() for _ in range(3))
    assert user.run("build").exit_code == 0 and ('Gave up the locked section a ("A"' in said) == bool(titles[0])
    user.run("lock")
    user.edit([a | {"size": 8}, b])
    assert user.mazes()[1] == user.published[1]


def test_a_retitled_section_beside_a_new_one_is_asked_about(tmp_path):
    user = Publisher(tmp_path, [{"title": "Forrest", "size": 8}])
    user.edit([{"title": "New", "size": 8}, {"title": "Forest", "size": 8}])
    before = user.config.with_suffix(".lock").read_bytes()
    for command, *rest in (["build"], ["lock"], ["reroll", 1], ["unlock", 1]):
        result = user.run(command, *rest)
        assert result.exit_code == 2 and 'a ("Forrest"' in result.stderr and "1=new 2=a" in result.stderr
    assert user.config.with_suffix(".lock").read_bytes() == before
    assert user.run("pair", "2=a").exit_code == 0 and user.mazes()[1] == user.published[0]


def test_swapped_sections_keep_their_mazes(tmp_path):
    user = Publisher(tmp_path, [{"count": 1, "markers": "dog-bone"}, {"count": 3, "markers": "car-flag"}], size=6)
    user.edit(user.sections[::-1])
    assert user.mazes() == user.published[::-1]


@pytest.mark.parametrize("named_by", ["title", "markers"])
def test_swapped_settings_stop_the_build_and_either_reading_can_be_chosen(tmp_path, named_by):
    names = {"title": ("Forest", "Cave"), "markers": ("dog", "car")}[named_by]
    user = Publisher(tmp_path, [{named_by: name, "size": size} for name, size in zip(names, (6, 7), strict=True)])
    user.edit([{named_by: name, "size": size} for name, size in zip(names, (7, 6), strict=True)])
    assert user.run("build").exit_code == 2 and "has size: 6x6" in user.run("pair", "1=a").stderr
    assert user.run("pair", "1=b", "2=a").exit_code == 0 and user.mazes() == user.published[::-1]


def test_sections_named_by_their_titles_can_be_unlocked_while_in_doubt(tmp_path):
    user = Publisher(tmp_path, [FOREST, CAVE])
    user.edit([FOREST | {"difficulty": "medium"}, CAVE | {"difficulty": "easy"}])
    assert user.run("build").exit_code == 2 and user.run("unlock", 1, 2).exit_code == 0
    assert user.run("build").exit_code == 0


def test_an_untitled_section_edited_in_its_place_is_unlocked_by_its_number(tmp_path):
    user = Publisher(tmp_path, [{"size": 6}, {"size": 7}])
    user.edit([{"size": 6}, {"size": 9}])
    assert "Gave up the locked section b" in user.follow_advice() and user.mazes()[0] == user.published[0]


def test_a_dropped_section_is_given_up_by_its_letter(tmp_path):
    user = Publisher(tmp_path, [FOREST, CAVE])
    user.edit([CAVE])
    assert "keeps 1 maze" in user.run("unlock", "A").stdout and user.mazes() == user.published[1:]


@pytest.mark.parametrize("answers", [["1"], ["3=a"], ["1=z"], ["1=a", "2=a"], ["1=a", "1=new"]], ids=str)
def test_answers_that_make_no_sense_are_refused(tmp_path, answers):
    assert Publisher(tmp_path, [{"size": 6}] * 2).run("pair", *answers).exit_code == 2


class Editor:
    """Edits at random, and knows which section is which. Asked, it answers truly."""

    def __init__(self, folder, seed):
        self.dice, self.made = random.Random(seed), 0
        self.sections = dict(self.new_section() for _ in range(3))
        self.user = Publisher(
            folder, list(self.sections.values()), layout="nine-up", title_page=False, formats=["json"]
        )
        self.locked = dict(zip(self.sections, self.user.published, strict=True))
        self.letters = dict(zip(self.sections, "abc", strict=True))

    def new_section(self):
        self.made += 1
        dice = self.dice
        title = dice.choice(["", "", f"Part {self.made}"])
        # A width of its own, since sections that are alike in every key have no identity that a config could show.
        return self.made, {
            "title": title,
            "size": dice.choice([6, 7]),
            "count": dice.randint(1, 3),
            "wall": 1 + self.made / 16,
        }

    def edit(self):
        dice, order = self.dice, list(self.sections.items())
        place = dice.randrange(len(order))
        match dice.choice(["insert", "delete", "move", "retitle", "recount"]):
            case "insert":
                order.insert(dice.randint(0, len(order)), self.new_section())
            case "delete" if len(order) > 1:
                del order[place]
            case "move":
                order.insert(dice.randrange(len(order)), order.pop(place))
            case "retitle":
                order[place][1]["title"] = f"Name {dice.random()}"
            case "recount":
                order[place][1]["count"] = dice.randint(1, 4)
        self.sections = dict(order)
        self.user.edit(list(self.sections.values()))

    def build(self):
        result = self.user.run("build")
        spoken_of = re.search("are those of the locked section", result.stderr)
        if result.exit_code or spoken_of:
            answers = (f"{number}={self.letters.get(key, 'new')}" for number, key in enumerate(self.sections, 1))
            assert self.user.run("pair", *answers).exit_code == 0, result.stderr
            build(self.user.config)
        now = dict(zip(self.sections, self.user.mazes_last_built(), strict=True))
        for key, mazes in now.items():
            own = self.locked.get(key, [])
            others = {maze for other, held in self.locked.items() if other != key for maze in held}
            assert mazes[: len(own)] == own[: len(mazes)] and not others & set(mazes)
        return now

    def command(self):
        now, dice = self.build(), self.dice
        number = dice.randint(1, len(now))
        key = list(now)[number - 1]
        verb = dice.choice(["lock", "reroll", "unlock"])
        if verb == "unlock":
            assert (self.user.run("unlock", number).exit_code == 0) == (key in self.locked)
            self.locked.pop(key, None), self.letters.pop(key, None)
            return
        first_maze = 1 + sum(map(len, list(now.values())[: number - 1]))
        assert self.user.run(verb, *([first_maze] if verb == "reroll" else [])).exit_code == 0
        if verb == "reroll":
            now[key][0] = self.user.mazes()[number - 1][0]
        self.locked |= {key: mazes + self.locked.get(key, [])[len(mazes) :] for key, mazes in now.items()}
        letters = re.findall(r'^{"section": "(\w+)"', self.user.config.with_suffix(".lock").read_text(), re.MULTILINE)
        self.letters |= dict(zip(now, letters, strict=False))


@pytest.mark.parametrize("seed", range(16))
def test_no_run_of_edits_loses_or_moves_a_locked_maze_without_a_word(tmp_path, seed):
    editor = Editor(tmp_path, seed)
    for _ in range(8):
        for _ in range(editor.dice.randint(1, 3)):
            editor.edit()
        editor.command()
    editor.build()
    held = editor.user.config.with_suffix(".lock").read_text().count('{"maze"')
    assert held == sum(map(len, editor.locked.values()))
