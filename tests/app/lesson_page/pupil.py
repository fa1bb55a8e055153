"""A student at the lesson page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.moves import moves_named

expect.set_options(timeout=30_000)

LAPTOP, PHONE, SMALL_PHONE, KEYBOARD_OPEN = (1366, 650), (390, 720), (360, 640), (360, 330)


class Pupil:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def arrive(self, url, skip_tour=True):
        self.page.goto(url)
        self.page.get_by_label("Nickname").fill("Robin")
        self.button("Start learning").click()
        self._begin(skip_tour)

    def sign_in(self, url, card, skip_tour=True):
        self.page.goto(f"{url}/sign-in")
        self.give(card)
        self._begin(skip_tour)

    def give(self, card):
        self.page.get_by_label("Username").fill(card.username)
        self.page.get_by_label("Password").fill(card.password)
        self.button("Sign in").click()

    def _begin(self, skip_tour):
        expect(self["#log"]).to_contain_text("Hi ")
        if skip_tour:
            self.button("Skip this").click()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def reload(self):
        self.page.reload()
        expect(self[".bubble.tutor"]).to_have_count(1)
        self._wait()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, name):
        self.button(name).click()
        self._wait()

    def tool(self, name):
        self.press("Tools")
        self["#tools"].get_by_role("button", name=name, exact=True).click()
        self._wait()

    def say(self, text):
        """The tutor's reply."""
        self["#message"].fill(text)
        with self.page.expect_response("**/chat") as answer:
            self.page.keyboard.press("Enter")
        self._wait()
        return answer.value.json().get("text")

    def turn(self, moves):
        """By the keys, waiting for the server's word on each."""
        self.page.evaluate("document.activeElement.id === 'message' && document.activeElement.blur()")
        for move in moves_named(moves):
            for _ in range(2 if move.quarters == 2 else 1):
                with self.page.expect_response("**/lesson/moves") as answer:
                    self.page.keyboard.press(("Shift+" if move.quarters == 3 else "") + move.letter)
                answer.value.finished()
        self.page.evaluate("new Promise(done => setTimeout(done, 50))")

    def follow(self):
        """Make each turn that is asked for, until none is."""
        while self.mode == "turn":
            self.turn(self["#sequence [aria-current]"].inner_text())

    def drag(self, start, by):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(start[0] + by[0], start[1] + by[1], steps=4)
        self.page.mouse.up()

    def middle_of(self, selector):
        box = self[selector].first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def expect_cube(self, moves):
        expect(self["#stage"]).to_have_attribute("data-cube", SOLVED.after(moves_named(moves)).stickers)

    @property
    def cube(self):
        return Cube(self["#stage"].get_attribute("data-cube"))

    @property
    def mode(self):
        return self["#room"].get_attribute("data-mode")

    @property
    def choices(self):
        return self["#choices button"].all_inner_texts()

    @property
    def place(self):
        """All that says where the student is, and what they are to do."""
        parts = ("#where", "#placed", "#prompt-label", "#sequence", "#choices")
        return [self.cube, self["#stage .lit"].count(), *(self[part].inner_text() for part in parts)]

    def _wait(self):
        expect(self["#room"]).not_to_have_attribute("aria-busy", "true")


def violations(page):
    return [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]]
