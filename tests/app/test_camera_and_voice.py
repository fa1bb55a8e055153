"""The routes, and the lesson page in Chromium with a fake camera and a fake microphone."""

import shutil
from contextlib import closing, contextmanager
from random import Random

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from app.site import create_app
from benchmarks.photo_scenes import Setting, photos_of, saved
from perception import voice
from privacy.policy import Kind
from solver.cube import SOLVED, scramble

CUBE = SOLVED.after(scramble(Random(8)))
PHOTOS = [saved(photo) for photo in photos_of(CUBE, Setting(), np.random.default_rng(2))]
PATIENCE = 90_000


@pytest.fixture
def client(school, cast):
    headers = {"Authorization": f"Bearer {school.sessions.start(cast.ada)}"}
    with TestClient(create_app(school, chores=False), headers=headers) as client:
        yield client


@pytest.mark.parametrize(("path", "kind"), [("scan/face", Kind.IMAGES), ("transcribe", Kind.VOICE)])
def test_nothing_is_read_without_a_yes_or_after_a_parents_no(client, school, cast, path, kind):
    assert "your yes" in client.post(f"/api/v1/{path}", content=PHOTOS[0]).json()["detail"]
    school.for_viewer(cast.ada).consents.answer(cast.ada.id, kind, True)
    assert client.get("/api/v1/perception").json()[kind.value]["allowed"]
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, False)
    refusal = client.post(f"/api/v1/{path}", content=PHOTOS[0])
    assert (refusal.status_code, "parent" in refusal.json()["detail"]) == (409, True)


def test_a_photo_is_refused_if_too_large_or_sent_as_a_form_that_would_be_spooled(client, school, cast):
    school.for_viewer(cast.ada).consents.answer(cast.ada.id, Kind.IMAGES, True)
    assert client.post("/api/v1/scan/face", files={"photo": PHOTOS[0]}).status_code == 415
    assert client.post("/api/v1/scan/face", content=bytes(26 * 2**20)).status_code == 413
    assert client.post("/api/v1/scan/face", content=PHOTOS[0] + bytes(2**21)).status_code == 200


@pytest.fixture
def lesson(school, serve, browser, tmp_path):
    """A guest's lesson, where the camera shows `camera.mjpeg` and the microphone plays `microphone.wav`."""

    @contextmanager
    def opened():
        flags = [
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={tmp_path}/camera.mjpeg",
            f"--use-file-for-fake-audio-capture={tmp_path}/microphone.wav%noloop",
        ]
        program = shutil.which("chromium") or shutil.which("google-chrome")
        with (
            serve(create_app(school, chores=False)) as url,
            closing(browser.browser_type.launch(executable_path=program, args=flags)) as chromium,
        ):
            page = chromium.new_page()
            page.goto(url)
            page.get_by_label("Nickname").fill("Robin")
            page.get_by_role("button", name="Start learning").click()
            page.wait_for_selector(".bubble.tutor")
            yield page

    (tmp_path / "camera.mjpeg").write_bytes(PHOTOS[0])
    return opened


def press(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    button.wait_for()
    button.press("Enter")


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_six_faces_shown_to_the_camera_become_the_students_cube(lesson, tmp_path):
    with lesson() as page:
        press(page, "Scan my cube")
        page.wait_for_selector("#consent[open]")
        assert_accessible(page)
        press(page, "Yes, that's OK")
        for number in range(1, 6):
            press(page, "Take photo")
            expect(page.locator("#camera-step")).to_contain_text(f"Face {number + 1} of 6", timeout=PATIENCE)
            if number == 3:
                assert_accessible(page)
            press(page, "Close")  # the fake camera reads its file each time it is opened
            page.wait_for_function("() => !document.getElementById('camera-view').srcObject.active")
            (tmp_path / "camera.mjpeg").write_bytes(PHOTOS[number])
            press(page, "Scan my cube")
        press(page, "Take photo")
        with page.expect_response("**/lesson/cube") as used:
            press(page, "Use this cube")
        assert used.value.json()["cube"] == CUBE.stickers


def test_a_bad_upload_is_named_and_the_good_ones_are_kept(lesson):
    files = [
        {"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": photo} for n, photo in enumerate(PHOTOS)
    ]
    wall = files[2] | {"name": "wall.jpg", "buffer": saved(np.full((240, 320, 3), 128, np.uint8))}
    with lesson() as page:
        press(page, "Scan my cube")
        press(page, "Yes, that's OK")
        page.wait_for_selector("#camera[open]")
        page.set_input_files("#camera-files", [*files[:2], wall, *files[3:]])
        expect(page.locator("#camera-trouble")).to_contain_text(
            "wall.jpg: I can't find a cube", timeout=PATIENCE
        )
        page.set_input_files("#camera-files", files[2])
        with page.expect_response("**/lesson/cube") as used:
            press(page, "Use this cube")
        assert used.value.json()["cube"] == CUBE.stickers


@pytest.mark.skipif(not voice.installed(), reason="needs the voice extra")
def test_speech_fills_the_message_box_unsent_and_replies_are_read_aloud(lesson, tmp_path):
    (tmp_path / "microphone.wav").write_bytes(voice.read_aloud("Turn the top clockwise."))
    with lesson() as page:
        press(page, "Speak")
        press(page, "Yes, that's OK")
        expect(page.locator("#speak")).to_have_text("Stop")
        page.wait_for_timeout(3500)
        press(page, "Stop")
        expect(page.locator("#message")).to_be_focused(timeout=PATIENCE)
        assert "top clockwise" in page.input_value("#message").lower()
        expect(page.locator(".bubble.student")).to_have_count(0)
        with page.expect_response("**/speak", timeout=PATIENCE) as spoken:
            page.get_by_label("Read replies aloud").check()
        assert int(spoken.value.headers["content-length"]) > 20_000
        assert_accessible(page)


def test_without_the_extra_the_page_says_how_to_turn_voice_on(lesson, monkeypatch):
    monkeypatch.setattr(voice, "installed", lambda: False)
    with lesson() as page:
        press(page, "Speak")
        expect(page.locator("#voice-status")).to_contain_text("make voice")
