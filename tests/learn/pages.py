"""Reading the checker's page."""


def texts(page, selector):
    return [each.get_text(" ", strip=True) for each in page.select(selector)]


def codes(page, selector):
    return " ".join(each["data-card"] for each in page.select(selector))


def faults(page):
    return {
        row.label.text: found for row in page.select(".deal-row") if (found := texts(row, ".errorlist li"))
    }
