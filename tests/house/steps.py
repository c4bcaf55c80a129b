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
    return client.post(address(slug), _retyped(fields, changes), follow=True)


def anyway(response):
    """What the button sends that saves in spite of what the page has named."""
    return {"despite": page_of(response).find("button", {"name": "despite"})["value"]}


def edit(client, house, slug, changes):
    """As `save`, on a house's own pages."""
    path = f"{house.get_absolute_url()}rules/{slug}/"
    return client.post(path, _retyped(page_of(client.get(path)).select("#rules input"), changes), follow=True)


def _retyped(fields, changes):
    shown = {each["name"]: each.get("value", "on" if each.has_attr("checked") else None) for each in fields}
    return {name: value for name, value in (shown | changes).items() if value is not None}
