from django.urls import URLPattern, URLResolver, include, path, re_path

from trainer.classes.views import assignments, classes, enrolling, learning, reports, sittings, students

app_name = "classes"

_of_an_assignment = [
    path("", sittings.assignment, name="assignment"),
    path("live/", sittings.live, name="live"),
    path("questions/<int:number>/", sittings.question, name="question"),
    path("edit/", assignments.edit, name="edit"),
    path("close/", assignments.close, name="close"),
    path("delete/", assignments.delete, name="withdraw"),
    path("students/<int:enrolment_id>/", sittings.tries, name="tries"),
    path("students/<int:enrolment_id>/extension/", assignments.extension, name="extension"),
]
_of_a_student = [
    path("", students.student, name="student"),
    path("answers/<uuid:token>/", students.answer, name="answer"),
    path("manage/", students.manage, name="manage"),
    path("password/", enrolling.reset_password, name="reset_password"),
    path("remove/", students.remove, name="remove"),
    path("restore/", students.restore, name="restore"),
]
_of_a_class: list[URLPattern | URLResolver] = [
    path("", reports.overview, name="class"),
    re_path(r"^heat/(?P<of>misreads|skills)/$", reports.heat, name="heat"),
    re_path(r"^heat/(?P<of>misreads|skills)/assign/$", assignments.remedy, name="remedy"),
    path("gradebook/", reports.grades, name="gradebook"),
    re_path(r"^gradebook\.(?P<extension>csv|xlsx)$", reports.export, name="export"),
    path("settings/", classes.settings, name="settings"),
    path("instructors/", classes.add_instructor, name="add_instructor"),
    path("instructors/<int:user_id>/remove/", classes.remove_instructor, name="remove_instructor"),
    path("archive/", classes.archive, name="archive"),
    path("delete/", classes.delete, name="delete"),
    path("students/", enrolling.enrol, name="enrol"),
    path("students/accounts/", enrolling.create_accounts, name="create_accounts"),
    path("students/slips/", enrolling.new_slips, name="new_slips"),
    path("students/<int:enrolment_id>/", include(_of_a_student)),
    path("code/", enrolling.code, name="code"),
    path("code/joined/", enrolling.joined, name="joined"),
    path("code/change/", enrolling.change_code, name="change_code"),
    path("assignments/", assignments.assignments, name="assignments"),
    path("assignments/new/", assignments.new, name="assign"),
    path("assignments/sets/", assignments.sets, name="sets"),
    path("assignments/sets/<int:set_id>/", assignments.new, name="assign_set"),
    path("assignments/<int:assignment_id>/", include(_of_an_assignment)),
    path("work/", learning.work, name="work"),
    path("work/<int:assignment_id>/", learning.task, name="task"),
    path("work/<int:assignment_id>/tries/<int:number>/", learning.begin, name="begin"),
    path("leave/", learning.leave, name="leave"),
]
urlpatterns = [
    path("", classes.index, name="index"),
    path("new/", classes.new, name="new"),
    path("join/", learning.ask_code, name="ask_code"),
    path("join/<slug:code>/", learning.join, name="join"),
    path("<int:class_id>/", include(_of_a_class)),
]
