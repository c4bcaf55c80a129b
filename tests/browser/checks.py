"""What every page must meet."""

from axe_playwright_python.sync_playwright import Axe

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def assert_sound(page):
    """No violation of WCAG 2.2 AA that axe can find, and no sideways scroll."""
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    # A phone widens its window to fit the page, so the measure is the viewport that was asked for.
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} is {width} px wide"
