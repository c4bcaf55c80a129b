from django.urls import path

from trainer.practice.offline import views

urlpatterns = [
    path("offline/", views.shelf, name="offline"),
    path("offline/status/", views.status, name="offline_status"),
    path("offline/pack/", views.pack, name="offline_pack"),
    path("offline/hand/", views.hand, name="offline_hand"),
    path("offline/answers/", views.answers, name="offline_answers"),
    path("service-worker.js", views.worker, name="service_worker"),
]
