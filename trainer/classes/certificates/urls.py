from django.urls import path

from trainer.classes.certificates import views

app_name = "certificates"
urlpatterns = [
    path("", views.index, name="index"),
    path("<slug:token>/", views.certificate, name="certificate"),
    path("<slug:token>/hide/", views.hide, name="hide"),
    path("<slug:token>/withdraw/", views.withdraw, name="withdraw"),
]
