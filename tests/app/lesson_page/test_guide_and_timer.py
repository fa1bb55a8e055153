from playwright.sync_api import expect


def test_the_guide_has_a_picture_of_each_case_and_turn_in_the_students_palette(pupil, url):
    def red():
        return pupil[".case [data-colour=R] .paint"].first.evaluate("paint => getComputedStyle(paint).fill")

    pupil.page.goto(f"{url}/cards")
    usual = red()
    expect(pupil[".case .cube"]).to_have_count(pupil[".case"].count())
    turns = pupil["[data-turns]"].evaluate_all("all => all.flatMap(each => each.dataset.turns.split(' '))")
    expect(pupil["[data-turns] li:has(.arrow) code"]).to_have_text(turns)
    assert pupil[".case"].count() > 30

    pupil.page.goto(f"{url}/learn")
    pupil.press("Tools")
    pupil.page.get_by_label("easier to tell apart").check()
    pupil.page.goto(f"{url}/cards")
    pupil.page.emulate_media(media="print")
    assert red() != usual
    expect(pupil["#masthead"]).to_be_hidden()


def test_times_are_plotted_kept_and_deleted(pupil, url):
    page = pupil.page
    page.clock.install()
    page.goto(f"{url}/timer")
    for seconds in (95, 40):
        page.keyboard.press("Space")
        page.clock.fast_forward(seconds * 1000)
        pupil["#clock"].dblclick()
        expect(pupil["#clock-action"]).to_have_text("Start")
        page.clock.fast_forward(1000)
    expect(pupil["#result"]).to_contain_text("your best yet")
    page.reload()
    expect(pupil["#plot circle"]).to_have_count(2)
    page.get_by_text("Every time").click()
    pupil.button("Delete try 2").click()
    expect(pupil["#best"]).to_contain_text("1:3")


def test_a_break_is_offered_once_after_long_use(visitor, url):
    visitor.page.clock.install()
    visitor.arrive(url)
    for _ in range(8):
        expect(visitor["#break"]).to_be_hidden()
        visitor.page.clock.fast_forward("04:00")
        visitor.say("what is an edge")
    expect(visitor["#break"]).to_be_visible()
    visitor.press("Keep going")
    visitor.say("what is a corner")
    expect(visitor["#break"]).to_be_hidden()
