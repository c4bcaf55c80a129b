from functools import cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from trainer.ui.display import Display, display_in

register = template.Library()


@cache
def _attributes(display: Display) -> SafeString:
    return format_html_join(" ", 'data-{}="{}"', display._asdict().items())


@register.simple_tag(takes_context=True)
def display_attributes(context: template.Context) -> SafeString:
    return _attributes(display_in(context))


@cache
def _link(path: str, label: str, current: bool) -> SafeString:
    return format_html('<a href="{}"{}>{}</a>', path, SafeString(' aria-current="true"' * current), label)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str, *related: str) -> SafeString:
    """A link of the menu or of some tabs, marked while the page lies under its path or a related one."""
    request = context.get("request")
    return _link(path, str(label), request is not None and request.path.startswith((path, *related)))
