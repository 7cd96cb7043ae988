package dev.dynaloom.acceptance.report;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.acceptance.report.Reported.Book;
import dev.dynaloom.acceptance.report.Reported.Branch;
import dev.dynaloom.acceptance.report.Reported.Card;
import dev.dynaloom.acceptance.report.Reported.Desk;
import dev.dynaloom.acceptance.report.Reported.Donor;
import dev.dynaloom.acceptance.report.Reported.Loan;
import dev.dynaloom.acceptance.report.Reported.Mixture;
import dev.dynaloom.acceptance.report.Reported.Note;
import dev.dynaloom.acceptance.report.Reported.Pal;
import dev.dynaloom.acceptance.report.Reported.Patron;
import dev.dynaloom.acceptance.report.Reported.Reader;
import dev.dynaloom.acceptance.report.Reported.Rule;
import dev.dynaloom.acceptance.report.Reported.Visit;
import dev.dynaloom.acceptance.report.Reported.Volume;
import dev.dynaloom.acceptance.report.Reported.Wish;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** What the plugin wrote for the table, and the workload file's samples as Java values. */
public final class Outputs {
  static final Instant LATE = Instant.parse("2100-01-01T00:00:00Z");
  static final LocalDate DUE = LocalDate.of(2026, 4, 1);

  private Outputs() {}

  static JsonObject json(String file) {
    return json("reported", file);
  }

  public static IamPolicy policy(String table, String role) {
    return policy(table, role, Map.of());
  }

  static IamPolicy policy(String table, String role, Map<String, String> tags) {
    return new IamPolicy(
        new Gson().fromJson(json(table, "iam-" + role + ".json"), Map.class), tags);
  }

  static JsonObject json(String table, String file) {
    try {
      return JsonParser.parseString(Files.readString(Path.of("target/dynaloom", table, file)))
          .getAsJsonObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The report's entry for a pattern or a write. */
  static JsonObject estimate(String operation) {
    return estimate("reported", operation);
  }

  static JsonObject estimate(String table, String operation) {
    JsonObject report = json(table, "report.json");
    return Stream.of("patterns", "writes")
        .flatMap(list -> report.getAsJsonArray(list).asList().stream())
        .map(JsonElement::getAsJsonObject)
        .filter(entry -> entry.get("name").getAsString().equals(operation))
        .findFirst()
        .orElseThrow();
  }

  /** Creates the table and stores the samples, without recording a request. */
  static ReportedTable storeSamples(Sandbox sandbox) {
    ReportedTable db = ReportedTable.on(sandbox.rawClient(), sandbox.name());
    db.createTable();
    db.reader().create(new Reader(1, "Ada", "ada@example.com"));
    db.reader().create(new Reader(2, "Ben", "ben@example.com"));
    db.reader().create(new Reader(3, "Cho", "cho@example.com"));
    db.book().create(new Book("007", "No # 1", "no", "A"));
    db.book().create(new Book("008", "Emma", "Austen", "A"));
    db.note().create(new Note(1, -1, ""));
    db.rule().create(new Rule("quiet", 0, "No talking"));
    db.visit().create(new Visit(1, "Hall", 20, LATE));
    db.visit().create(new Visit(2, "Hall", 25, LATE));
    db.visit().create(new Visit(4, "Yard", 0, LATE));
    db.mixture()
        .create(
            new Mixture(
                UUID.fromString("123e4567-e89b-12d3-a456-426614174000"),
                new BigDecimal("19.90"),
                LocalDateTime.of(2026, 3, 1, 9, 30),
                Duration.ofMinutes(90),
                Set.of("a"),
                Set.of(),
                Map.of("first", List.of(true, false)),
                new Card("0042", Year.of(2030)),
                null));
    db.loan().link(new Loan(1, "007", DUE, ""));
    db.pal().link(new Pal(2, 1, 5));
    db.wish().link(new Wish(2, "007"));
    db.branch()
        .putAll(
            List.of(branch(1, "York", "111"), branch(2, "Hull", "222"), branch(3, "Hull", "333")));
    db.donor().putAll(List.of(new Donor(1, "Fay"), new Donor(2, "Gus"), new Donor(3, "Hal")));
    db.volume()
        .putAll(
            List.of(
                volume(1, 1, 1L, 10),
                volume(2, 1, 1L, 25),
                new Volume(3, 1, null, 40, true, "worn", null, null)));
    db.desk().create(new Desk(2, 1, "Returns"));
    db.patron().link(new Patron(2, 1, null));
    return db;
  }

  static Branch branch(long id, String city, String phone) {
    return new Branch(id, city, phone, 0, 0);
  }

  static Volume volume(long id, long branch, Long donor, long price) {
    return new Volume(id, branch, donor, price, false, "new", null, null);
  }
}
