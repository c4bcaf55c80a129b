from tests.practice.steps import soup

OVERVIEW = "/admin/house/houserule/"


def address(slug):
    return f"{OVERVIEW}{slug}/change/"


def page_of(response):
    return soup(response)


def text_of(response):
    return " ".join(page_of(response).main.get_text(" ").split())


def save(client, slug, changes):
    """Send the form as the page shows it, with some fields retyped; None unticks a box."""
    fields = page_of(client.get(address(slug))).select("fieldset input")
    shown = {each["name"]: each.get("value", "on" if each.has_attr("checked") else None) for each in fields}
    data = {name: value for name, value in (shown | changes).items() if value is not None}
    return client.post(address(slug), data, follow=True)
