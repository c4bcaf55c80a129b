from django.urls import path
from django.views.generic import RedirectView

app_name = "progress"
urlpatterns = [path("", RedirectView.as_view(url="/"), name="page")]
