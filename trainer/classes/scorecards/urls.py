from django.urls import path

from trainer.classes.scorecards import views

urlpatterns = [
    path("", views.scorecards, name="scorecards"),
    path("new/", views.write, name="new_scorecard"),
    path("<int:scorecard_id>/", views.scorecard, name="scorecard"),
    path("<int:scorecard_id>/edit/", views.write, name="edit_scorecard"),
    path("<int:scorecard_id>/delete/", views.delete, name="delete_scorecard"),
    path("<int:scorecard_id>/students/<int:enrolment_id>/", views.mark, name="mark_practical"),
    path("<int:scorecard_id>/students/<int:enrolment_id>/clear/", views.clear, name="clear_practical"),
]
