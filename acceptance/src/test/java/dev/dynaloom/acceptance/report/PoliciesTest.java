package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.report.Reported.Loan;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Each role's policy allows every request of its operation, and no action that none needs. */
@EngineTest
class PoliciesTest {
  /** These end with their first refusal, if they write at all, so they lose no races. */
  private static final String UNCONTESTED =
      ".*\\.(?!put|update|upsert|getAndDelete|delete|unlink|drafts|transaction).*";

  private static final Set<String> CONTESTED_CREATES =
      Set.of("Visit.create", "Loan.link", "Volume.create", "Desk.create");

  static Set<String> roles() {
    return Calls.ALL.keySet();
  }

  @ParameterizedTest
  @MethodSource("roles")
  void fitsItsOperation(String role, Sandbox sandbox) {
    for (Interceptor mishap : mishapsOf(role, sandbox)) {
      storeSamplesAndMoreEdges(sandbox);
      ReportedTable db =
          ReportedTable.on(
              sandbox.client(mishap),
              TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO));
      Calls.ALL.get(role).forEach(call -> call.accept(db));
      sandbox.rawClient().deleteTable(table -> table.tableName(sandbox.name()));
    }

    assertThat(policy(role).denied(sandbox.requests())).isEmpty();
    assertThat(policy(role).unused(sandbox.requests())).isEmpty();
  }

  @Test
  void allowsAnUpdateOfAHistoryThatARivalHasJustExtended(Sandbox sandbox) {
    ReportedTable rival = Outputs.storeSamples(sandbox);
    RuleKey key = RuleKey.of("quiet");
    Interceptor race =
        Mishaps.beforeTransaction(1, () -> rival.rule().update(key, rule -> rule.text("Hush")));

    ReportedTable.on(sandbox.client(race), sandbox.name())
        .rule()
        .update(key, rule -> rule.text("Whisper"));

    assertThat(policy("Rule.update").denied(sandbox.requests())).isEmpty();
  }

  @Test
  void refusesOtherTypesAndOtherActions(Sandbox sandbox) {
    Outputs.storeSamples(sandbox);
    ReportedTable db = ReportedTable.on(sandbox.client(), sandbox.name());

    db.book().get(BookKey.of("007"));
    db.reader().update(ReaderKey.of(1), reader -> reader.name("Ann"));

    assertThat(policy("Reader.get").denied(sandbox.requests())).hasSize(2);
  }

  /** The streams client is not recorded, so its three actions are left over. */
  @Test
  void fitsAStreamConsumer(Sandbox sandbox) {
    storeSamplesAndMoreEdges(sandbox)
        .branch()
        .update(BranchKey.of(1), branch -> branch.city("Bath"));
    ChangePoller poller =
        ReportedTable.on(sandbox.client(), sandbox.name())
            .changeConsumer()
            .poller(sandbox.streamsClient(), "test");

    poller.poll();
    poller.reset();

    assertThat(policy("table.stream").denied(sandbox.requests())).isEmpty();
    assertThat(policy("table.stream").unused(sandbox.requests()))
        .containsExactly(
            "dynamodb:DescribeStream/stream/*",
            "dynamodb:GetRecords/stream/*",
            "dynamodb:GetShardIterator/stream/*");
  }

  /** The table needs no new index, so one action is left over. */
  @Test
  void fitsAnAdministrator(Sandbox sandbox) {
    ReportedTable db = ReportedTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Outputs.storeSamples(sandbox);
    // One reader's guard is orphaned and another is missing; a second reader is half deleted.
    set(sandbox, ReaderKey.of(3), "email", AttributeValue.fromS("new@example.com"));
    set(sandbox, ReaderKey.of(3), "_own", AttributeValue.fromL(List.of()));
    set(sandbox, ReaderKey.of(1), "_deleting", AttributeValue.fromBool(true));
    // Two parents have children whose copies are stale.
    for (var parent :
        Map.of(BranchKey.of(1), "Volume.branchId", DonorKey.of(1), "Volume.donorId").entrySet()) {
      set(sandbox, parent.getKey(), "_copy." + parent.getValue(), AttributeValue.fromS("new"));
      set(sandbox, parent.getKey(), "_stale." + parent.getValue(), AttributeValue.fromN("2"));
    }

    assertThat(db.verify()).isEmpty();
    assertThat(db.repair().mended()).isNotEmpty();
    db.migrate().run(MigrationOptions.defaults());
    db.changeConsumer().rebuildAggregates();
    TableJobOptions resumable = TableJobOptions.defaults().withSavedPlace("nightly");
    db.auditWith(resumable);
    db.load(
        Stream.of(Outputs.volume(9, 1, 1L, 5), new Reported.Rule("food", 7, "None")),
        TableLoadOptions.defaults());
    db.purge(RuleKey.of("food"));
    db.purge(DonorKey.of(2));

    assertThat(db.audit().findings()).isEmpty();
    assertThat(policy("table.administer").denied(sandbox.requests())).isEmpty();
    assertThat(policy("table.administer").unused(sandbox.requests()))
        .containsExactly("dynamodb:UpdateTable");
  }

  private static List<Interceptor> mishapsOf(String role, Sandbox sandbox) {
    boolean writesBlind = role.startsWith("Note.") || role.startsWith("Wish.");
    List<Interceptor> mishaps = new ArrayList<>();
    boolean survivesALostAnswer = writesBlind && !role.endsWith(".getAndDelete");
    mishaps.add(survivesALostAnswer ? Mishaps.LOST_ANSWERS : Mishaps.NONE);
    if (!role.matches(UNCONTESTED) || CONTESTED_CREATES.contains(role)) {
      mishaps.add(Mishaps.lostRaces(sandbox, row -> true));
    }
    if (role.endsWith(".unlink")) {
      mishaps.add(Mishaps.lostRaces(sandbox, row -> row == 0));
    }
    ReportedTable rival = ReportedTable.on(sandbox.rawClient(), sandbox.name());
    Runnable unlink = () -> rival.loan().unlink(LoanKey.of(1, "007"));
    if (role.equals("Reader.deleteWithEdges")) {
      mishaps.add(Mishaps.beforeTransaction(1, unlink));
    } else if (role.equals("Donor.deleteWithEdges")) {
      mishaps.add(Mishaps.beforeTransaction(1, () -> rival.patron().unlink(PatronKey.of(2, 1))));
    } else if (role.equals("Desk.create")) {
      mishaps.add(Mishaps.lostRaces(sandbox, row -> row == 1));
    } else if (role.equals("Book.updateInSteps")) {
      Runnable finish = () -> rival.book().updateInSteps(BookKey.of("007"), b -> b.title("T"));
      mishaps.add(Mishaps.beforeTransaction(2, unlink));
      mishaps.add(Mishaps.beforeTransaction(2, finish));
    }
    return mishaps;
  }

  /** With second edges, so that a node's edges are read in a batch, and one from other code. */
  private static ReportedTable storeSamplesAndMoreEdges(Sandbox sandbox) {
    ReportedTable db = Outputs.storeSamples(sandbox);
    db.reader().create(new Reported.Reader(5, "Eve", "eve@example.com"));
    db.pal().link(new Reported.Pal(1, 5, 1));
    db.loan().link(new Loan(2, "007", Outputs.DUE, ""));
    db.book().create(new Reported.Book("010", "Ulysses", "Joyce", "C"));
    db.loan().link(new Loan(2, "010", Outputs.DUE, ""));
    set(sandbox, LoanKey.of(2, "010"), "_layout", AttributeValue.fromS("2"));
    set(sandbox, VolumeKey.of(2), "_layout", AttributeValue.fromS("2"));
    db.patron().link(new Reported.Patron(2, 2, null));
    // Another program's row, which no parent counts yet.
    db.desk().create(new Reported.Desk(1, 5, "Maps"));
    set(sandbox, DeskKey.of(1, 5), "_layout", AttributeValue.fromS(""));
    return db;
  }

  private static void set(Sandbox sandbox, ItemKey<?> key, String name, AttributeValue value) {
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(
                        Map.of(
                            "PK", AttributeValue.fromS(key.partitionKey()),
                            "SK", AttributeValue.fromS(key.sortKey())))
                    .updateExpression("SET #name = :value")
                    .expressionAttributeNames(Map.of("#name", name))
                    .expressionAttributeValues(Map.of(":value", value)));
  }

  private static IamPolicy policy(String role) {
    return Outputs.policy("reported", role);
  }
}
