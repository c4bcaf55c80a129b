from django.urls import path

from trainer.look import views

app_name = "look"
urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
