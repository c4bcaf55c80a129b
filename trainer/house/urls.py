from django.urls import path

from trainer.house import views

app_name = "house"

urlpatterns = [
    path("", views.index, name="index"),
    path("<slug:slug>/", views.show, name="house"),
    path("<slug:slug>/use/", views.use, name="use"),
    path("<slug:slug>/copy/", views.copy, name="copy"),
    path("<slug:slug>/name/", views.rename, name="rename"),
    path("<slug:slug>/delete/", views.delete, name="delete"),
    path("<slug:slug>/rules/<slug:part>/", views.edit, name="edit"),
]
