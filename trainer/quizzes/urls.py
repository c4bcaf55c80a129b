from django.urls import path

from trainer.quizzes import views

app_name = "quizzes"
urlpatterns = [
    path("", views.library, name="library"),
    path("<int:pk>/", views.quiz_set, name="set"),
]
