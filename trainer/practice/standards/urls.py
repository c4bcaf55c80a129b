from django.urls import path

from trainer.practice.standards import plan_views, views

app_name = "standards"
urlpatterns = [
    path("standards/", views.index, name="index"),
    path("standards/new/", views.new, name="new"),
    path("standards/<int:pk>/", views.standard, name="standard"),
    path("standards/<int:pk>/edit/", views.edit, name="edit"),
    path("standards/<int:pk>/delete/", views.delete, name="delete"),
    path("plan/", plan_views.plan, name="plan"),
    path("plan/end/", plan_views.end, name="end_plan"),
]
