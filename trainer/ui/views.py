from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from trainer.ui.display import Display, chosen, remember
from trainer.ui.forms import DisplayForm


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = DisplayForm(posted, initial=chosen(request.COOKIES)._asdict())
    if not form.is_valid():
        return render(request, "ui/settings.html", {"form": form})
    messages.success(request, _("Settings saved."))
    response = redirect("ui:settings")
    remember(Display(**form.cleaned_data), response, secure=request.is_secure())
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
