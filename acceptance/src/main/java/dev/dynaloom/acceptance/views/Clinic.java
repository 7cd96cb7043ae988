package dev.dynaloom.acceptance.views;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Restricted;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import java.util.Optional;

/** Fields that different roles may read. */
@Table(
    name = "clinic",
    entities = {Clinic.Patient.class, Clinic.Doctor.class},
    edges = Clinic.Treats.class)
public interface Clinic {
  @Entity
  @AccessPattern(name = "byWard", by = "ward", sortBy = "bed")
  record Patient(
      @Id long id,
      String ward,
      int bed,
      @Restricted(to = {"front-desk", "nurse"}) String phone,
      @Restricted(to = "nurse") Optional<String> diagnosis) {}

  @Entity
  record Doctor(@Id long id) {}

  @Edge(mirrored = true)
  record Treats(
      @From(Doctor.class) long doctor,
      @To(Patient.class) long patient,
      @Restricted(to = "nurse") String notes) {}
}
