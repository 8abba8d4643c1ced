"""A visitor with no account plays the tutorials on a phone, by tapping what the coach points at."""

from playwright.sync_api import expect

from games.learn.tutorial.by_game import COURSES
from tests.browser.axe import assert_accessible
from tests.browser.navigation import follow
from tests.browser.table_page import take_a_look, watch_for_a_move

# The opponents' pace is for people. No other timer of the page is as long as this and matters here.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms >= 600 && ms <= 2000 ? 20 : ms, ...rest);
}"""


class Learner:
    def __init__(self, page, url):
        self.page, self.coach = page, page.locator("#coach-words")
        page.add_init_script(HURRY)
        page.goto(url)

    def await_stage(self, stage):
        self.page.locator(f"body[data-stage={stage}] #dock:not([aria-busy])").wait_for()
        expect(self.coach).to_be_in_viewport(ratio=1)
        take_a_look(self.page)

    def follow_pointer(self):
        """Makes one move."""
        self.await_stage("step")
        pointed, chooser = self.page.locator("[data-pointed]"), self.page.locator("#chooser")
        if not chooser.is_visible():
            expect(pointed.first).to_be_in_viewport()
        watch_for_a_move(self.page)
        while not self.page.evaluate("window.moveSent"):
            pointed.first.tap()

    def press(self, label):
        self.page.get_by_role("button", name=label).tap()

    def finish(self, lessons):
        for lesson in lessons:
            expect(self.page.locator("h1")).to_contain_text(lesson.title)
            for _ in lesson.steps:
                self.follow_pointer()
            self.await_stage("done")
            self.press("Carry on")


def test_an_invited_friend_learns_mad_and_returns_to_the_invitation(site, visit):
    invitation = site.player().post("games/", {"variant": "mad", "seats": 2}).json()["invite"]
    learner = Learner(visit(), invitation)
    follow(learner.page.get_by_role("link", name="Never played?"))
    learner.finish(COURSES["mad"].lessons.values())
    assert_accessible(learner.page)
    ticker = learner.page.locator("#ticker")
    expect(ticker).to_contain_text("You win, and Robo Rita loses.")
    assert ticker.evaluate("lines => lines.scrollHeight - lines.clientHeight") <= 1
    learner.page.get_by_role("link", name="Back to your table").tap()
    expect(learner.page).to_have_url(invitation)


def test_a_visitor_learns_shithead_and_is_asked_to_sign_up(site, visit):
    learner = Learner(visit(), site.url)
    follow(learner.page.get_by_role("link", name="Learn Shithead"))
    learner.finish(COURSES["shithead"].lessons.values())
    learner.page.get_by_role("link", name="Sign up and play").tap()
    expect(learner.page).to_have_url(f"{site.url}/accounts/signup/")


def test_another_move_happens_and_can_be_taken_back(site, visit):
    learner = Learner(visit(), f"{site.url}/learn/mad/")
    hand = learner.page.locator("#hand .card")
    learner.follow_pointer()
    learner.await_stage("step")
    learner.page.keyboard.press("d")
    learner.await_stage("astray")
    expect(learner.coach).to_contain_text("You draw")
    expect(hand).to_have_count(4)
    assert_accessible(learner.page)
    learner.page.keyboard.press("Enter")
    expect(learner.coach).to_contain_text("Play your blue 2")
    expect(hand).to_have_count(3)


def test_a_move_that_got_no_answer_can_be_made_again(site, visit):
    learner = Learner(visit(), f"{site.url}/learn/mad/#blitz")
    learner.await_stage("step")
    learner.page.route("**/api/**", lambda route: route.abort(), times=1)
    learner.page.locator("[data-pointed]").tap()
    expect(learner.page.locator("#note")).to_contain_text("The server doesn't answer")
    learner.follow_pointer()
    learner.await_stage("done")


def test_a_player_goes_from_the_last_lesson_into_a_game(site, visit):
    learner = Learner(visit(site.player()), f"{site.url}/learn/shithead/#blind")
    learner.finish([COURSES["shithead"].lessons["blind"]])
    learner.press("Play the computer")
    expect(learner.page.locator("body")).to_have_attribute("data-connection", "up")
    expect(learner.page.locator("h1")).to_have_text("Shithead")
