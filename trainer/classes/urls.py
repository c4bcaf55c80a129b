from django.urls import URLPattern, URLResolver, include, path, re_path

from trainer.classes import views as classes
from trainer.classes.assignments import student_views as coursework
from trainer.classes.assignments import views as assignments
from trainer.classes.certificates import views as certificates
from trainer.classes.houses import views as houses
from trainer.classes.reports import assignment_views, class_views, gradebook_views, student_views
from trainer.classes.rosters import member_views
from trainer.classes.rosters import student_views as membership
from trainer.classes.rosters import views as rosters

app_name = "classes"

_of_an_assignment = [
    path("", assignment_views.assignment, name="assignment"),
    path("live/", assignment_views.live, name="live"),
    path("questions/<int:number>/", assignment_views.question, name="question"),
    path("edit/", assignments.edit, name="edit"),
    path("close/", assignments.close, name="close"),
    path("delete/", assignments.delete, name="withdraw"),
    path("students/<int:enrolment_id>/", assignment_views.tries, name="tries"),
    path("students/<int:enrolment_id>/extension/", assignments.extension, name="extension"),
    path("students/<int:enrolment_id>/certificate/", certificates.issue, name="issue_certificate"),
]
_of_a_student = [
    path("", student_views.student, name="student"),
    path("answers/<uuid:token>/", student_views.answer, name="answer"),
    path("manage/", member_views.manage, name="manage"),
    path("password/", rosters.reset_password, name="reset_password"),
    path("remove/", member_views.remove, name="remove"),
    path("restore/", member_views.restore, name="restore"),
]
_of_a_class: list[URLPattern | URLResolver] = [
    path("", class_views.overview, name="class"),
    re_path(r"^heat/(?P<of>misreads|skills)/$", class_views.heat, name="heat"),
    re_path(r"^heat/(?P<of>misreads|skills)/assign/$", assignments.remedy, name="remedy"),
    path("gradebook/", gradebook_views.grades, name="gradebook"),
    re_path(r"^gradebook\.(?P<extension>csv|xlsx)$", gradebook_views.export, name="export"),
    path("scorecards/", include("trainer.classes.scorecards.urls")),
    path("settings/", classes.settings, name="settings"),
    path("house/", houses.choose, name="house"),
    path("instructors/", classes.add_instructor, name="add_instructor"),
    path("instructors/<int:user_id>/remove/", classes.remove_instructor, name="remove_instructor"),
    path("archive/", classes.archive, name="archive"),
    path("delete/", classes.delete, name="delete"),
    path("students/", rosters.enrol, name="enrol"),
    path("students/accounts/", rosters.create_accounts, name="create_accounts"),
    path("students/slips/", rosters.new_slips, name="new_slips"),
    path("students/<int:enrolment_id>/", include(_of_a_student)),
    path("code/", rosters.code, name="code"),
    path("code/joined/", rosters.joined, name="joined"),
    path("code/change/", rosters.change_code, name="change_code"),
    path("assignments/", gradebook_views.assignments, name="assignments"),
    path("assignments/new/", assignments.new, name="assign"),
    path("assignments/exam/", assignments.new_exam, name="assign_exam"),
    path("assignments/sets/", assignments.sets, name="sets"),
    path("assignments/sets/<int:set_id>/", assignments.new, name="assign_set"),
    path("assignments/<int:assignment_id>/", include(_of_an_assignment)),
    path("work/", coursework.work, name="work"),
    path("work/<int:assignment_id>/", coursework.task, name="task"),
    path("work/<int:assignment_id>/tries/<int:number>/", coursework.begin, name="begin"),
    path("leave/", membership.leave, name="leave"),
]
urlpatterns = [
    path("", classes.index, name="index"),
    path("new/", classes.new, name="new"),
    path("join/", membership.ask_code, name="ask_code"),
    path("join/<slug:code>/", membership.join, name="join"),
    path("<int:class_id>/", include(_of_a_class)),
]
