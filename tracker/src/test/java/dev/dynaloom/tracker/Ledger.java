package dev.dynaloom.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tracker.model.Priority;
import dev.dynaloom.tracker.model.Status;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.JsonNode;

/** Writes to a project, remembers what was acknowledged, and checks that a server shows that. */
final class Ledger {
  private record Entry(
      long number, String title, Priority priority, Status status, int hours, long version) {
    static Entry of(JsonNode issue) {
      return new Entry(
          issue.get("number").asLong(),
          issue.get("title").asString(),
          Priority.valueOf(issue.get("priority").asString()),
          Status.valueOf(issue.get("status").asString()),
          issue.get("estimateHours").asInt(0),
          issue.get("version").asLong());
    }

    String form() {
      return "{'title':'%s','priority':'%s','status':'%s','estimateHours':%d,'assignee':'ada'}"
          .formatted(title, priority, status, hours);
    }
  }

  /** Only these first issues are edited. Nothing but a migration brings the others up to date. */
  static final int BUSY_ISSUES = 3;

  private static final String ISSUES = "/projects/web/issues";
  private static final String COMMENTS = ISSUES + "/1/comments";

  private final Map<Long, Entry> issues = new HashMap<>();
  private final Deque<String> comments = new ArrayDeque<>();
  private final Random random = new Random(1);

  void createIssue(Client client) {
    Entry entry = draw(issues.size() + 1L, 1);
    assertThat(Entry.of(client.create(ISSUES, entry.form()))).isEqualTo(entry);
    issues.put(entry.number(), entry);
  }

  void editIssue(Client client) {
    Entry old = issues.get(1L + random.nextInt(BUSY_ISSUES));
    Entry entry = draw(old.number(), old.version() + 1);
    client
        .send("PUT", ISSUES + "/" + old.number() + "?version=" + old.version(), entry.form())
        .expect(200);
    issues.put(entry.number(), entry);
  }

  /** The oldest comments go, since the local engine slows as its table grows. */
  void comment(Client client) {
    comments.add(client.create(COMMENTS, "{'text':'Any news?'}").get("id").asString());
    if (comments.size() > 3) {
      client.delete(COMMENTS + "/" + comments.remove());
    }
  }

  void check(Client client) {
    List<Entry> board =
        issues.values().stream()
            .sorted(Comparator.comparing(Entry::priority).thenComparing(entry -> -entry.number()))
            .toList();
    assertThat(client.get("/projects/web/board?size=100").get("items"))
        .map(Entry::of)
        .containsExactlyElementsOf(board);

    JsonNode project = client.get("/projects/web");
    for (Status status : Status.values()) {
      assertThat(project.get(status.name().toLowerCase(Locale.ROOT)).asLong())
          .isEqualTo(board.stream().filter(entry -> entry.status() == status).count());
    }

    assertThat(client.list(COMMENTS, "id")).containsExactlyElementsOf(comments);
    assertThat(client.get(ISSUES + "/1").get("comments").asInt()).isEqualTo(comments.size());
  }

  private Entry draw(long number, long version) {
    return new Entry(
        number,
        "Task " + random.nextInt(1000),
        any(Priority.values()),
        any(Status.values()),
        1 + random.nextInt(40),
        version);
  }

  private <T> T any(T[] values) {
    return values[random.nextInt(values.length)];
  }
}
