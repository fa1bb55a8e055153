"""The routes, and the lesson page in Chromium with a fake camera and a fake microphone."""

import io
import shutil
from contextlib import closing, contextmanager
from random import Random

import numpy as np
import pytest
from fastapi.testclient import TestClient
from PIL import Image
from playwright.sync_api import expect
from scipy.io import wavfile

from app.site import create_app
from benchmarks.photo_scenes import Setting, angled, photos_of, saved
from perception import voice
from privacy.consent.policy import DataKind
from solver.puzzle.cube import SOLVED, scramble
from tests.app.lesson_page.pupil import violations

CUBE = SOLVED.after(scramble(Random(8)))
PHOTOS = [saved(photo) for photo in photos_of(CUBE, Setting(), np.random.default_rng(2))]
PATIENCE = 90_000

needs_voice = pytest.mark.skipif(not voice.installed(), reason="needs the voice extra")


@pytest.fixture
def client(school, cast):
    headers = {"Authorization": f"Bearer {school.sessions.start(cast.ada)}"}
    with TestClient(create_app(school, chores=False), headers=headers) as client:
        yield client


@pytest.mark.parametrize(("path", "kind"), [("scan/face", DataKind.IMAGES), ("transcribe", DataKind.VOICE)])
def test_nothing_is_read_without_a_yes_or_after_a_parents_no(client, school, cast, path, kind):
    assert "your yes" in client.post(f"/api/v1/{path}", content=PHOTOS[0]).json()["detail"]
    school.for_viewer(cast.ada).consents.answer(cast.ada.id, kind, True)
    assert client.get("/api/v1/perception").json()[kind.value]["allowed"]
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, False)
    refusal = client.post(f"/api/v1/{path}", content=PHOTOS[0])
    assert (refusal.status_code, "parent" in refusal.json()["detail"]) == (409, True)


def test_a_photo_is_refused_if_too_large_or_sent_as_a_form_that_would_be_spooled(client, school, cast):
    school.for_viewer(cast.ada).consents.answer(cast.ada.id, DataKind.IMAGES, True)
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
    if name == "Scan my cube":
        press(page, "Tools")
    button = page.get_by_role("button", name=name, exact=True).last
    button.wait_for()
    button.press("Enter")


def upload(page, *photos):
    files = [{"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": each} for n, each in enumerate(photos)]
    page.set_input_files("#camera-files", files)


def open_camera(page):
    press(page, "Scan my cube")
    press(page, "Yes, that's OK")
    page.wait_for_selector("#camera[open]")


def use_the_scan(page):
    with page.expect_response("**/lesson/cube") as used:
        press(page, "Use this cube")
    return used.value.json()["cube"]


def test_six_faces_shown_to_the_camera_become_the_students_cube(lesson, tmp_path):
    with lesson() as page:
        press(page, "Scan my cube")
        page.wait_for_selector("#consent[open]")
        assert violations(page) == []
        press(page, "Yes, that's OK")
        for number in range(1, 6):
            press(page, "Take photo")
            expect(page.locator("#camera-step")).to_contain_text(f"Face {number + 1} of 6", timeout=PATIENCE)
            if number == 3:
                assert violations(page) == []
            press(page, "Close")  # the fake camera reads its file each time it is opened
            page.wait_for_function("() => !document.getElementById('camera-view').srcObject.active")
            (tmp_path / "camera.mjpeg").write_bytes(PHOTOS[number])
            press(page, "Scan my cube")
        press(page, "Take photo")
        assert use_the_scan(page) == CUBE.stickers


def test_a_bad_upload_is_named_and_the_good_ones_are_kept(lesson):
    wall = saved(np.full((240, 320, 3), 128, np.uint8))
    with lesson() as page:
        open_camera(page)
        upload(page, *PHOTOS[:2], wall, *PHOTOS[3:])
        expect(page.locator("#camera-trouble")).to_contain_text(
            "2.jpg: I can't find a cube", timeout=PATIENCE
        )
        upload(page, PHOTOS[2])
        assert use_the_scan(page) == CUBE.stickers


def test_a_face_shown_twice_is_the_only_one_to_take_again(lesson):
    with lesson() as page:
        open_camera(page)
        upload(page, *PHOTOS[:5], PHOTOS[1])
        expect(page.locator("#camera-trouble")).to_be_visible(timeout=PATIENCE)
        expect(page.locator("#camera-faces .done")).to_have_count(5)
        upload(page, PHOTOS[5])
        press(page, "Take a face again")
        press(page, "Face 3: seen. Take it again")
        upload(page, PHOTOS[2])
        assert use_the_scan(page) == CUBE.stickers


def test_a_cube_held_edge_on_gets_advice_and_fifty_megapixels_are_read(lesson):
    with lesson() as page:
        open_camera(page)
        upload(page, saved(angled(CUBE, Setting(), np.random.default_rng(5), distance=5)[0]))
        expect(page.locator("#camera-trouble")).to_contain_text("one face", timeout=PATIENCE)
        large = io.BytesIO()
        Image.open(io.BytesIO(PHOTOS[0])).resize((8160, 6144)).save(large, "JPEG")
        upload(page, large.getvalue())
        expect(page.locator("#camera-faces .done")).to_have_count(1, timeout=PATIENCE)


@needs_voice
def test_a_beep_is_not_heard_as_anything(lesson, tmp_path):
    from benchmarks.voice_sounds import RATE, beep

    wavfile.write(tmp_path / "microphone.wav", RATE, (beep() * 2**15).astype(np.int16))
    with lesson() as page:
        press(page, "Speak")
        press(page, "Yes, that's OK")
        page.wait_for_timeout(2000)
        press(page, "Stop")
        expect(page.locator("#voice-status")).to_contain_text("I didn't hear anything", timeout=PATIENCE)
        expect(page.locator("#message")).to_have_value("")


@needs_voice
def test_a_browser_that_refuses_sound_without_a_tap_is_asked_for_one(lesson):
    with lesson() as page:
        page.evaluate(
            """() => { HTMLMediaElement.prototype.play = async function () {
              if (window.event?.type === "click") return (window.played = this.src);
              throw new DOMException("", "NotAllowedError");
            } }"""
        )
        press(page, "Tools")
        with page.expect_response("**/speak", timeout=PATIENCE) as spoken:
            page.get_by_label("Read replies aloud").check()
        spoken.value.finished()
        page.wait_for_timeout(300)
        press(page, "Close")
        press(page, "Tap to hear me")
        assert page.evaluate("window.played").startswith("blob:")


@needs_voice
def test_speech_fills_the_message_box_unsent_and_replies_are_read_aloud(lesson, tmp_path):
    (tmp_path / "microphone.wav").write_bytes(voice.read_aloud("Turn the top clockwise."))
    with lesson() as page:
        press(page, "Speak")
        press(page, "Yes, that's OK")
        expect(page.locator("#speak")).to_have_accessible_name("Stop")
        page.wait_for_timeout(3500)
        press(page, "Stop")
        expect(page.locator("#message")).to_be_focused(timeout=PATIENCE)
        assert "top clockwise" in page.input_value("#message").lower()
        expect(page.locator(".bubble.student")).to_have_count(0)
        press(page, "Tools")
        with page.expect_response("**/speak", timeout=PATIENCE) as spoken:
            page.get_by_label("Read replies aloud").check()
        assert int(spoken.value.headers["content-length"]) > 20_000
        assert violations(page) == []


def test_without_the_extra_the_page_says_how_to_turn_voice_on(lesson, monkeypatch):
    monkeypatch.setattr(voice, "installed", lambda: False)
    with lesson() as page:
        press(page, "Speak")
        expect(page.locator("#voice-status")).to_contain_text("make voice")
