from django.urls import path

from trainer.ui import views

app_name = "ui"
urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
