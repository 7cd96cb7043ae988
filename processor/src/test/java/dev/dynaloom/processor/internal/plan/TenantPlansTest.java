package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.prove.Prover;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys of a tenant's rows, and what is proved of them. */
class TenantPlansTest {
  private static final String MODEL =
      """
      @Table(name = "ttt", entities = {Org.class, User.class, Issue.class, Note.class}, edges = {Seat.class, Blocks.class})
      @ItemCollection(name = "thread", by = "topic", members = {@Member(Issue.class), @Member(Note.class)}) interface T {}
      @Entity record Org(@TenantField String org) {}
      @Entity record User(@Id long id) {}
      @Entity @History @Aggregate(name = "all") @Aggregate(name = "topics", by = "topic")
      @AccessPattern(name = "hot", of = "topics", sortBy = "desc(count)")
      @AccessPattern(name = "anywhere", of = "topics", by = "topic", acrossTenants = true)
      @AccessPattern(name = "byKey", by = "key", acrossTenants = true)
      @AccessPattern(name = "recent", sortBy = "at", shards = 2, consistent = true)
      record Issue(@TenantField String org, @Id long id, @Version long version, String topic, Instant at,
          @Unique long number, @Unique(acrossTenants = true) String key) {}
      @Entity record Note(@TenantField String team, @Id long id, String topic, @References(Issue.class) long issue,
          @Copy(via = "issue") Instant at) {}
      @Edge(mirrored = true) record Seat(@TenantField @To(Org.class) String org, @From(User.class) long user) {}
      @Edge(predicate = "Blocks") record Blocks(@TenantField String org, @From(Issue.class) long a, @To(Issue.class) long b) {}
      """;
  private static final Plan PLAN = Plans.of(MODEL);

  @Test
  void everyPartitionKeyBeginsWithTheTenantUnlessItIsMeantToCross() {
    assertThat(Plans.findings(MODEL)).isEmpty();
    assertThat(Plans.keys(PLAN).stream().map(keys -> keys.replaceFirst(" GSI.", " index")))
        .contains(
            "Org: _tenant#{org}#Org / Org#{org}",
            "Issue: _tenant#{org}#Issue#{id} / Issue#{id}",
            "Issue.lookup.recent: _tenant#{org}#_lookup#Issue#recent#{shard} / Issue#{at}#{id}",
            "Issue.unique.number: _tenant#{org}#_unique#Issue#number#{number} / _unique",
            "Issue.history: _tenant#{org}#_history#Issue#{id} / v#{version}#",
            "Note index: _tenant#{team}#thread#{topic} / Note#{id}",
            "Blocks index: _tenant#{org}#Issue#{b} / Pred#Blocks#Issue#{a}",
            "Seat.mirror: _tenant#{org}#Org / User#{user}")
        .filteredOn(keys -> !keys.contains(": _tenant#"))
        .containsExactlyInAnyOrder(
            "User: User#{id} / User#{id}",
            "Seat: User#{user} / Org#{org}",
            "Issue index: Issue#byKey#{key} / Issue#{org}#{id}",
            "Issue.unique.key: _unique#Issue#key#{key} / _unique");
    assertThat(PLAN.layout().aggregates().get(0).key().partition().get(0).display())
        .isEqualTo("_tenant#{org}#_aggregate#Issue#all");
  }

  @Test
  void theLayoutTellsWhatCrossesAndTheProverShowsThatTheRestDoesNot() {
    Layout layout = PLAN.layout();

    assertThat(layout.allPatterns())
        .filteredOn(pattern -> Tenants.crosses(layout, pattern))
        .extracting(PatternLayout::name)
        .containsExactlyInAnyOrder("Issue.anywhere", "Issue.byKey", "Seat.from", "User.withEdges");
    assertThat(layout.allPatterns())
        .allMatch(
            pattern ->
                Tenants.crosses(layout, pattern)
                    != Plans.access(PLAN, pattern.name())
                        .proved()
                        .contains("It returns rows of one tenant alone."));
    assertThat(Tenants.prefix(layout, "a-b")).isEqualTo("_tenant#a-b#");
    for (String id : List.of("", "a#b", "acme inc")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Tenants.prefix(layout, id))
          .withMessageStartingWith("The tenant id");
    }
    RowKey token = SystemRow.TOKEN.key(layout.primary(), Tenants.prefix(layout, "a"), "t");
    assertThat(token.partition()).isEqualTo("_tenant#a#_token#t");
    assertThat(SystemRow.values())
        .filteredOn(kind -> kind.mayHave(layout.primary(), token))
        .containsExactly(SystemRow.TOKEN);
  }

  @Test
  void theProverRefusesKeysThatLeaveOutTheTenant() {
    Layout layout = PLAN.layout();
    PatternLayout across = layout.pattern("Issue.byKey");
    TableModel scoped = Models.read(MODEL.replace("\"key\", acrossTenants = true", "\"key\""));
    Diagnostics diagnostics = new Diagnostics();

    Prover.prove(scoped, PLAN, diagnostics);

    assertThat(diagnostics.all())
        .singleElement()
        .asString()
        .contains("DL313", across.partition().get(0).display());
  }

  @Test
  void keysThatCrossDoNotStandInForAPatternOfOneTenant() {
    String across =
        MODEL.replace("\"key\", acrossTenants = true", "\"key\", acrossTenants = true, shards = 2");
    Plan scoped =
        Plans.of(
            Models.read(MODEL.replace("\"key\", acrossTenants = true", "\"key\"")),
            Plans.of(across).lock().text());

    assertThat(Plans.query(scoped, "Issue.byKey")).contains(": _tenant#{org}#");
    assertThat(scoped.layout().pattern("Issue.byKey").standIns()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "String | @Keys(partition = \"{org}#box\", sort = \"{id}\") | '' | DL312",
        "UUID | @Keys(partition = \"{org}#box\", sort = \"{id}\") | '' | ",
        "String | '' | @Keys(partition = \"{name}\", sort = \"user\") | DL312",
        "String | '' | @Keys(partition = \"user#{name}\", sort = \"user\") | "
      })
  void aSharedRowThatCanLieUnderAPrefixIsReported(
      String type, String boxKeys, String userKeys, String code) {
    String source =
        """
        @Table(name = "ttt", entities = {Box.class, User.class}) interface T {}
        @Entity %s record Box(@TenantField %s org, @Id long id, @Unique long code) {}
        @Entity %s record User(@Id String name) {}
        """
            .formatted(boxKeys, type, userKeys);

    assertThat(Plans.findings(source))
        .map(text -> text.substring(1, 6))
        .isEqualTo(code == null ? List.of() : List.of(code));
  }

  @Test
  void aLockedTypeCannotGainOrLoseItsTenant() {
    String shared =
        "@Table(name = \"ttt\", entities = A.class) interface T {} @Entity record A(@Id String org, @Id long id) {}";
    String owned = shared.replace("@Id String", "@TenantField String");
    Diagnostics diagnostics = new Diagnostics();

    assertThat(Plans.attempt(Models.read(owned), Plans.of(shared).lock().text(), diagnostics))
        .isEmpty();
    assertThat(Plans.attempt(Models.read(shared), Plans.of(owned).lock().text(), diagnostics))
        .isEmpty();
    assertThat(diagnostics.all())
        .hasSize(2)
        .allSatisfy(each -> assertThat(each.text()).contains("DL412", "load the data"));
  }
}
