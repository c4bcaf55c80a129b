from django.urls import path

from trainer.progress import views

app_name = "progress"
urlpatterns = [
    path("", views.progress, name="page"),
    path("history/", views.history, name="history"),
    path("history/download/", views.download, name="download"),
]
