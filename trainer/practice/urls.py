from django.urls import include, path

from trainer.practice import views as home
from trainer.practice.record import views as answers
from trainer.practice.rounds import views as rounds
from trainer.practice.screen import views as drills

app_name = "practice"
urlpatterns = [
    path("", home.home, name="home"),
    path("practice/<slug:game>/<slug:kind>/", drills.drill, name="drill"),
    path("practice/", home.drills, name="drills"),
    path("train/", drills.train, name="train"),
    path("train/games/", drills.games, name="games"),
    path("rounds/", rounds.rounds, name="rounds"),
    path("rounds/audition/", rounds.audition, name="audition"),
    path("rounds/rotation/", rounds.rotation, name="rotation"),
    path("rounds/catch-the-dealer/", rounds.catch, name="catch"),
    path("rounds/replay/", rounds.replay, name="replay"),
    path("rounds/<int:pk>/", rounds.round, name="round"),
    path("rounds/<int:pk>/end/", rounds.end, name="end"),
    path("answers/last/", answers.last, name="last"),
    path("answers/<uuid:token>/", answers.answer, name="answer"),
    path("answers/<uuid:token>/one-card-different/", answers.variation, name="variation"),
    path("", include("trainer.practice.offline.urls")),
]
