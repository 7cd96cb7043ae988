package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import dev.dynaloom.To;

/** An index on the table's own keys, swapped. */
@Table(
    name = "adopted-school",
    typeAttribute = "",
    indexes = @Index(name = "Inverted", partitionKey = "SK", sortKey = "PK"),
    entities = {School.Student.class, School.Course.class},
    edges = School.Enrolment.class)
interface School {
  @Entity
  @Keys(partition = "STUDENT#{id}", sort = "STUDENT#{id}")
  record Student(@Id long id, String name) {}

  @Entity
  @Keys(partition = "COURSE#{code}", sort = "COURSE#{code}")
  record Course(@Id String code, String title) {}

  @Edge(enforced = false)
  @Keys(partition = "STUDENT#{student}", sort = "COURSE#{course}")
  record Enrolment(@From(Student.class) long student, @To(Course.class) String course, int grade) {}
}
