from django.urls import URLPattern, URLResolver, include, path, re_path

from trainer.classes.live import phone_views, wall_views

app_name = "live"

_of_a_round = [
    path("", wall_views.summary, name="summary"),
    re_path(r"^(?P<to>reveal|next|vary|end)/$", wall_views.move, name="move"),
    path("assign/", wall_views.assign, name="assign"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("live/<uuid:key>/<int:step>/", phone_views.pulse, name="pulse"),
    path("live/", phone_views.phone, name="phone"),
    path("classes/<int:class_id>/live/", wall_views.wall, name="wall"),
    path("classes/<int:class_id>/live/<int:round_id>/", include(_of_a_round)),
]
