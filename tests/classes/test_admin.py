import pytest
from django.urls import reverse

from tests.classes.factories import EnrolmentFactory
from tests.classes.steps import signed_in, url
from tests.factories import UserFactory
from tests.practice.steps import soup


@pytest.fixture
def admin(db):
    return signed_in(UserFactory(admin=True))


def test_a_class_is_not_handed_to_one_of_its_students(classroom, admin):
    student = EnrolmentFactory(classroom=classroom, student__instructor=True).student
    change = reverse("admin:classes_classroom_change", args=[classroom.pk])
    page = soup(admin.post(change, {"name": classroom.name, "owner": student.pk}))
    assert "is a student of this class" in page.select_one(".errorlist").text
    assert not page.select(".delete-related")
    assert not student.classes_owned.exists()


@pytest.mark.parametrize("name", ["index", "classes_classroom_changelist"])
def test_the_admin_says_where_classes_are_taught(name, admin):
    assert soup(admin.get(reverse(f"admin:{name}"))).select(f"#content a[href='{url('index')}']")


def test_an_owner_who_cannot_be_deleted_leads_to_their_classes(classroom, admin):
    page = soup(admin.get(reverse("admin:accounts_user_delete", args=[classroom.owner_id])))
    listed = soup(admin.get(page.select_one("#content p a")["href"]))
    assert listed.select_one("#result_list .field-name").text == classroom.name
