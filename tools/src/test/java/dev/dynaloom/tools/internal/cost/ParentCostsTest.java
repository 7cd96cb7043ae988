package dev.dynaloom.tools.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.design.Compiled;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** References, copies and totals. Each figure is worked by hand, as the comment beside it shows. */
class ParentCostsTest {
  private static final Compiled TABLE =
      Compiled.of(
          """
          @Table(name = "care", entities = {Visit.class, Clinic.class, Room.class, Booking.class, Doctor.class},
              edges = {Rota.class, Review.class}) interface Care {}
          @Entity @AccessPattern(name = "busiest", by = "city", sortBy = "desc(visits)")
          record Clinic(@Id long id, String city, String name, String phone,
              @TotalOf(value = Visit.class, via = "clinicId") long visits) {}
          @Entity record Visit(@Id long id, @References(Clinic.class) long clinicId,
              @References(Doctor.class) @Nullable Long doctorId,
              @Copy(via = "clinicId", eventual = true) String city,
              @Copy(via = "doctorId", field = "name") @Nullable String doctor) {}
          @Entity record Doctor(@Id long id, String name, @References(Doctor.class) @Nullable Long mentor) {}
          @Entity record Room(@Id @References(Clinic.class) long clinicId, @Id String code,
              @TotalOf(value = Booking.class, via = "room", sum = "minutes") long minutes) {}
          @Entity @AccessPattern(name = "ofRoom", by = {"clinicId", "room"})
          record Booking(@Id long id, long clinicId, @References(value = Room.class, within = "clinicId") String room, long minutes) {}
          @Edge(mirrored = true) record Rota(@From(Doctor.class) long doctor, @To(Clinic.class) long clinic,
              @Copy(via = "clinic") String phone) {}
          @Edge(predicate = "Review", mirrored = true) record Review(@From(Doctor.class) long doctor, @To(Clinic.class) long clinic,
              @Copy(via = "clinic") String name) {}
          """);

  @Test
  void aChildCostsFourUnitsToCreateOrDeleteAndSixToMove() {
    for (String write : List.of("Booking.create", "Booking.delete")) {
      assertThat(cost(null, write).units(ParentCostsTest::writesTheTable)).isEqualTo(4);
    }
    assertThat(cost(null, "Booking.update").units(ParentCostsTest::writesTheTable)).isEqualTo(6);
    assertThat(
            cost("operations: {Booking.update: {changes: minutes}}", "Booking.update").writeUnits())
        .isEqualTo(2 + 2 + 1);
  }

  @Test
  void aChildRewritesItsParentsEntriesAndMovesItsRank() {
    // A room adds to no total: 2 + 2 for the rows, and 1 to rewrite the clinic's entry.
    assertThat(cost(null, "Room.create").writeUnits()).isEqualTo(5);
    assertThat(cost(null, "Visit.create").touches())
        .filteredOn(touch -> touch.type().equals("Clinic") && touch.index() != null)
        .singleElement()
        .matches(touch -> touch.action() == Touch.Action.MOVE && touch.units() == 2);
  }

  @Test
  void onlyWhatCopiesTheChangedFieldIsRewritten() {
    assertThat(cost("operations: {Clinic.update: {changes: phone}}", "Clinic.update").touches())
        .extracting(Touch::what)
        .contains("copy on Rota")
        .noneMatch(what -> what.contains("Review") || what.contains("Visit"));
  }

  @Test
  void theConsumerFixesAParentsChildrenInBatches() {
    CallCost rename =
        cost(
            """
            types: {Clinic: {count: 10}, Visit: {count: 1000}}
            operations: {Clinic.update: {changes: city}}
            """,
            "Clinic.update");

    assertThat(rename.request()).isEqualTo("UpdateItem");
    // 100 children, 25 to a transaction, and the clinic once in each.
    assertThat(rename.units(touch -> touch.isFromTheStream() && writesTheTable(touch)))
        .isEqualTo(2 * (100 + 4));
  }

  @Test
  void childrenPerParentFollowFromTheCountsOrFromTheFieldsSpread() {
    assertThat(cost("types: {Room: {count: 100}, Booking: {count: 700}}", "Booking.ofRoom").items())
        .isEqualTo(7);
    assertThat(
            cost(
                    "types: {Visit: {count: 1000, fields: {doctorId: {distinct: 200}}}}",
                    "Doctor.update")
                .units(touch -> touch.what().equals("copy on Visit") && writesTheTable(touch)))
        .isEqualTo(2 * 5);
  }

  @Test
  void warnsOfAParentThatTakesTooManyChildrenASecond() {
    String workload =
        """
        types: {Clinic: {count: 1000}, Visit: {count: 1M, fields: {clinicId: {hottest: 10%%}}}}
        operations: {Visit.create: %d/s}
        """;

    assertThat(TABLE.findings(workload.formatted(500))).isEmpty();
    assertThat(TABLE.findings(workload.formatted(600)))
        .singleElement()
        .asString()
        .contains("DL518", "busiest Clinic is in 60 transactions", "one parent's children");
  }

  @Test
  void warnsOfAnUpdateWithMoreCopiesThanATransactionHolds() {
    String workload = "{types: {Doctor: {count: 10}, Visit: {count: %d}}, operations: {%s: 1/day}}";

    assertThat(TABLE.findings(workload.formatted(990, "Doctor.update"))).isEmpty();
    assertThat(TABLE.findings(workload.formatted(1000, "Doctor.updateInSteps"))).isEmpty();
    assertThat(TABLE.findings(workload.formatted(1000, "Doctor.update")))
        .singleElement()
        .asString()
        .contains("DL519", "largest Doctor has 100 of them", "more than 99");
  }

  @Test
  void madeUpSamplesHaveParents() {
    assertThat(TABLE.under(null).samples())
        .filteredOn(row -> row.role().equals("main") && !row.type().matches("Rota|Review"))
        .hasSize(5 * 3)
        .filteredOn(row -> row.type().equals("Clinic"))
        .extracting(row -> row.item().get("visits").display())
        .containsExactly("2", "1", "0");
  }

  @Test
  void aSamplesParentMayComeLaterButMustBeThere() {
    String workload = "types: {Doctor: {samples: [{id: 1, mentor: %d}, {id: 2, mentor: 1}]}}";

    assertThat(TABLE.findings(workload.formatted(2))).isEmpty();
    assertThat(TABLE.findings(workload.formatted(3)))
        .singleElement()
        .asString()
        .contains("DL505", "its parent Doctor#3 is not among the samples of Doctor");
  }

  @Test
  void theReportDrawsAndDescribesThem() {
    Map<String, String> files = TABLE.reports(null);

    assertThat(Jsoup.parse(files.get("report.html")).select("polyline.parent:not(.narrow *)"))
        .hasSize(5);
    assertThat(files.get("report.md"))
        .contains(
            "clinicId refers to one Clinic and copies its city eventually",
            "visits counts each Visit");
    assertThat(
            JsonParser.parseString(files.get("report.json"))
                .getAsJsonObject()
                .getAsJsonArray("references"))
        .hasSize(5);
  }

  private static boolean writesTheTable(Touch touch) {
    return touch.isWrite() && touch.index() == null;
  }

  private static CallCost cost(String workload, String operation) {
    return new Estimate(TABLE.under(workload))
        .calls().stream()
            .filter(call -> call.operation().name().equals(operation))
            .findFirst()
            .orElseThrow();
  }
}
