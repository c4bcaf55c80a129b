from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.generic import TemplateView

robots = TemplateView.as_view(template_name="ops/robots.txt", content_type="text/plain")

app_name = "ops"
urlpatterns = [path("robots.txt", cache_control(max_age=86_400)(robots), name="robots")]
