from django import conf
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from trainer.ui.display import chosen, remember
from trainer.ui.forms import BY_BROWSER, DisplayForm
from trainer.ui.language import reads_english
from trainer.ui.posts import form_methods, posted

LANGUAGE_COOKIE = conf.settings.LANGUAGE_COOKIE_NAME


@form_methods
def settings(request: HttpRequest) -> HttpResponse:
    language = request.COOKIES.get(LANGUAGE_COOKIE, BY_BROWSER)
    form = DisplayForm(posted(request), initial=chosen(request.COOKIES)._asdict() | {"language": language})
    if request.method != "POST" and reads_english():
        del form.fields["calls"]
    if not form.is_valid():
        return render(request, "ui/settings.html", {"form": form})
    cookies = {name: value for name, value in form.cleaned_data.items() if value}
    cookies[LANGUAGE_COOKIE] = request.COOKIES[LANGUAGE_COOKIE] = cookies.pop("language", language)
    with translation.override(translation.get_language_from_request(request)):
        messages.success(request, _("Settings saved."))
    response = redirect("ui:settings")
    remember(cookies, response, secure=request.is_secure())
    return response


@require_safe
@cache_control(max_age=86_400)
def manifest(request: HttpRequest) -> HttpResponse:
    """A view rather than a file, because the icons' addresses carry a hash."""
    # English: the standard's own words.
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "name": "Poker Trainer",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0f2a20",
        "theme_color": "#0f2a20",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
