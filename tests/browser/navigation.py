"""Going from page to page without overtaking the browser."""


def follow(control):
    """Clicks a link or a form's button, and waits until the next page has its styles and scripts."""
    control.page.wait_for_load_state()
    with control.page.expect_event("load"):
        control.click()


def assert_no_sideways_scroll(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
