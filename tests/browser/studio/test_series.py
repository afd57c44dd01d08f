"""The next volume, and pictures for a shop."""

import io
import zipfile

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from mazepress.host.disk import Disk
from mazepress.lock.file import read_lock
from mazepress.lock.model import fingerprints
from support import build, snapshot, write_config


def test_one_button_starts_the_next_volume_and_keeps_the_one_before(studio, tmp_path):
    first = write_config(
        tmp_path, "first", title="Tiny", count=3, size=3, algorithm="backtracker", isbn="9780306406157"
    )
    studio.open(first)
    for number in (2, 3):
        studio.wait()
        studio.button("Next volume").click()
        expect(studio.page.get_by_role("heading", name=f"Tiny, volume {number}")).to_be_visible()
        expect(studio.page.get_by_text(f"This is volume {number}.")).to_be_visible()
    studio.wait()
    assert "isbn" not in studio.yaml()

    zipfile.ZipFile(studio.download("Save project", tmp_path)).extractall("unpacked")
    folder = tmp_path / "unpacked/tiny-volume-3"
    assert set(snapshot(folder)) == {"tiny-volume-3.yaml", "tiny-volume-2.lock", "first.lock"}
    one, two = (
        fingerprints(read_lock(folder / f"{name}.lock", Disk().inputs())) for name in ("first", "tiny-volume-2")
    )
    assert one == set(build(first).fingerprints)
    assert len({*one, *two, *build(folder / "tiny-volume-3.yaml").fingerprints}) == 9

    studio.go_home()
    studio.page.get_by_role("link").filter(has=studio.page.get_by_text("Tiny", exact=True)).click()
    studio.wait_until_kept()
    studio.button("Next volume").click()
    expect(studio.page.get_by_text("You have started this volume already.")).to_be_visible()
    studio.go_home()
    expect(studio.page.get_by_role("link", name="Tiny, volume 2")).to_have_count(1)


def test_the_pictures_for_a_shop_are_the_command_lines(studio, tmp_path):
    config = write_config(tmp_path, count=3, size=6, layout="worksheet", formats=["listing"])
    studio.open(config)
    expected = snapshot(build(config).folder / "listing")
    with zipfile.ZipFile(studio.download_other("Pictures for a shop", tmp_path)) as archive:
        assert sorted(archive.namelist()) == sorted(f"listing/{name}" for name in expected)
        for name, data in expected.items():
            theirs, ours = (
                np.asarray(Image.open(io.BytesIO(one)), int) for one in (data, archive.read(f"listing/{name}"))
            )
            assert np.abs(ours - theirs).mean() < 0.5, name
