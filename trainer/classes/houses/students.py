"""Students practise under their class's house."""

from trainer.house.rules import fall_back_on

# A student who has picked no house practises under that of the class which they joined last.
fall_back_on(
    "SELECT room.house_id FROM classes_enrolment AS place"
    " JOIN classes_classroom AS room ON room.id = place.classroom_id"
    " JOIN accounts_user AS student ON student.id = place.student_id"
    """ WHERE student."key" = %(learner)s AND place.status = 'enrolled'"""
    " AND NOT room.archived AND room.house_id IS NOT NULL ORDER BY place.joined DESC, place.id DESC LIMIT 1"
)
