from django.urls import path

from trainer.learn import views

app_name = "learn"
urlpatterns = [
    path("learn/", views.index, name="index"),
    path("learn/glossary/", views.glossary, name="glossary"),
    path("learn/<slug:slug>/", views.lesson, name="lesson"),
    path("check/", views.check, name="check"),
]
