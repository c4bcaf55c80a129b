from django.urls import URLPattern, URLResolver, include, path, re_path

from trainer.classes.courses import class_views, views

app_name = "courses"

_of_a_course = [
    path("", views.course, name="course"),
    path("settings/", views.settings, name="settings"),
    path("copy/", views.copy, name="copy"),
    path("delete/", views.delete, name="delete"),
    path("start/", views.start, name="start"),
    re_path(r"^steps/(?P<kind>lesson|drill|set|exam)/$", views.step, name="add_step"),
    path("steps/<int:step_id>/", views.step, name="step"),
    path("steps/<int:step_id>/remove/", views.remove_step, name="remove_step"),
]
_of_a_class = [
    path("course/", views.from_class, name="from_class"),
    path("plan/", class_views.follow, name="follow"),
    path("calendar/", class_views.calendar, name="calendar"),
    path("days-off/<int:day_id>/remove/", class_views.remove_day_off, name="remove_day_off"),
    path("lessons/<int:reading_id>/", class_views.read, name="read"),
    path("lessons/<int:reading_id>/remove/", class_views.remove_reading, name="remove_reading"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("courses/", views.index, name="index"),
    path("courses/new/", views.new, name="new"),
    path("courses/<int:course_id>/", include(_of_a_course)),
    path("<int:class_id>/", include(_of_a_class)),
]
