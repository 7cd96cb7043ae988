package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  private static final String SHOP =
      """
      @Table(name = "shop", predicateCatalog = true, edges = {Likes.class, Log.class},
          entities = {Customer.class, Order.class, Line.class, Reading.class, Page.class})
      @ItemCollection(name = "orderDetails", by = "orderId",
          members = {@Member(Order.class), @Member(value = Line.class, name = "lines")})
      @ItemCollection(name = "daily", by = "day(placedAt)",
          members = {@Member(Order.class), @Member(value = Reading.class, by = "day(at)")})
      interface Shop {}
      enum Status { OPEN, SHIPPED }
      @Entity record Customer(@Id long id, @Unique(ignoreCase = true) String email, String name, String region,
          @Unique(within = "region") @Nullable Integer seat) {}
      @Entity
      @AccessPattern(name = "byCustomer", by = "customerId", sortBy = {"status", "placedAt"})
      @AccessPattern(name = "open", when = "status = OPEN and note is absent", sortBy = "placedAt", shards = 4)
      @AccessPattern(name = "totals", by = "note", sortBy = {"month(placedAt)", "total"}, returns = Total.class)
      @AccessPattern(name = "sure", by = "total", consistent = true)
      @AccessPattern(name = "late", by = "customerId", when = "status not in (OPEN)", scan = true)
      record Order(@Id UUID orderId, long customerId, Status status, Instant placedAt, BigDecimal total,
          Optional<String> note, @Restricted(to = "night-clerk") @Nullable String phone,
          @Restricted(to = {"night-clerk", "courier"}) String address) {}
      record Total(UUID orderId, BigDecimal total) {}
      @Entity record Line(@Id UUID orderId, @Id int number, Set<String> tags, List<Total> history) {}
      @Entity @AppendOnly
      @AccessPattern(name = "byHour", by = {"sensor", "hour(at)"}, sortBy = "at")
      @AccessPattern(name = "byYear", by = "value", sortBy = {"year(at)", "hour(at)"})
      @Aggregate(name = "hourly", by = {"sensor", "hour(at)"}, sum = "value", min = "value", max = "value")
      record Reading(@Id String sensor, @Id Instant at, double value, @Ttl Instant expiry) {}
      @Entity @History(drafts = true) record Page(@Id String path, String text, @Version long version) {}
      @Edge(predicate = "Likes", mirrored = true)
      record Likes(@From(Customer.class) long a, @To(Customer.class) long b,
          @Copy(via = "b", field = "name") Optional<String> name,
          @Copy(via = "a", field = "name") Optional<String> ownName) {}
      @Edge(enforced = false) @AppendOnly
      record Log(@From(Customer.class) long customer, @To(Page.class) String page,
          @Restricted(to = "auditor") String origin) {}
      """;

  @Test
  void everyFeatureCompilesWithoutAWarningAndHoldsThePlannedLayout() throws Exception {
    Generated.from(SHOP).assertSound();
  }

  @Test
  void theSameModelGivesTheSameText() {
    assertThat(Generated.from(SHOP).sources()).isEqualTo(Generated.from(SHOP).sources());
  }

  @Test
  void whatTheKeysOrTheTypeCannotDoDoesNotCompile() {
    Compilation compilation =
        Generated.from(SHOP)
            .compile(
                """
                class Use { void use(ShopTable db, OrderKey key) {
                  db.order().byCustomer(1).status(Status.OPEN).placedAt(Instant.EPOCH).descending().list();
                  db.order().byCustomer(1).placedAt(Instant.EPOCH);
                  db.order().byCustomer(1).status(dev.dynaloom.runtime.KeyRange.above(Status.OPEN)).placedAt(Instant.EPOCH);
                  db.order().byCustomer(1).consistent();
                  db.order().sure(BigDecimal.ONE).consistent();
                  db.order().update(key, order -> order.orderId(key.orderId()));
                  db.order().update(key, order -> order.removeTotal());
                  db.order().edgeCounts(key);
                  db.reading().delete(ReadingKey.of("a", Instant.EPOCH));
                  db.transaction(tx -> tx.reading().put(null));
                  db.page().update(PageKey.of("a"), page -> page.version(2));
                  db.likes().update(LikesKey.of(1, 2), likes -> likes.name("a"));
                }}
                """);

    assertThat(compilation.errors())
        .extracting(error -> (int) error.getLineNumber())
        .containsExactly(3, 4, 5, 7, 8, 9, 10, 11, 12, 13);
  }

  @Test
  void handMadeKeysAndUsersTextStayText() throws Exception {
    Generated.from(
            """
            @Table(name = "old", partitionKey = "h$L", sortKey = "", typeAttribute = "", entities = Row.class,
                indexes = @Index(name = "by-size", partitionKey = {"kind", "note"}, sortKey = "size"),
                numericKeys = "size")
            interface Old {}
            @Entity @Keys(partition = "*/ \\\\u0041 <b>@x{{$L\\"#{id}")
            @AccessPattern(name = "bySize", by = {"kind", "note"}, sortBy = "size")
            @AccessPattern(name = "odd", when = "note = '*/ $S }\\\\u'", scan = true)
            record Row(@Id @Attribute(keyOnly = true) long id, String kind, String note, int size,
                @Attribute(name = "a\\"\\n*/$T") @Default("\\\\u000a\\n$N") String text) {}
            """)
        .assertSound();
  }

  @Test
  void awkwardNamesCompile() throws Exception {
    Generated generated =
        Generated.from(
            """
            package test;
            import dev.dynaloom.*;
            @dev.dynaloom.Table(name = "awkward", entities = {Table.class, Session.class, Transaction.class, Größe.class, Class.class},
                edges = {Spec.class})
            @ItemCollection(name = "rows", by = "session", members = {@Member(Session.class), @Member(Table.class)})
            interface Root {}
            record String(java.lang.String value) {}
            record Override(int a, Map b) {}
            record Map(int a, int b) {}
            record URL(long value) { URL(Object other) { this(0L); } }
            enum Query { A }
            @Entity
            @AccessPattern(name = "future", by = {"session", "loop", "Codecs"}, sortBy = {"spec", "count", "range"})
            record Table(@Id String key, long session, int loop, Query Codecs, int spec, int count, int range,
                URL url, Override item, int value, int class_, int a$b, int instance, int fooBar, int foo_bar,
                int changes, @Attribute(name = "pk") int PK, @Attribute(name = "rev") int _rev) {}
            @Entity record Session(@Id long session, Long name) { Session(Long a, Long b) { this(0L, null); } }
            @Entity record Transaction(@Id long of, @Id long parse, @Id long value) {}
            @Entity @AccessPattern(name = "nachMaß", by = "maß") record Größe(@Id long 番号, int maß) {}
            @Entity(accessor = "course") record Class(@Id long from) {}
            @Edge(predicate = "P", mirrored = true)
            record Spec(@From(Class.class) long to, @To(Session.class) long from, @Via(Class.class) long via) {}
            """);

    generated.assertSound();
    assertThat(generated.sources().values())
        .allMatch(StandardCharsets.US_ASCII.newEncoder()::canEncode);
  }

  @Test
  void generatedClassesMayHaveTheNamesOfTheRuntimes() throws Exception {
    Generated.from(
            """
            @Table(name = "twins", entities = {Item.class, Node.class, Field.class, Blocking.class, Rows.class},
                edges = Link.class)
            interface Dynaloom {}
            @Entity record Item(@Id long id, Codec codec) {}
            @Entity record Node(@Id long id, Structure structure) {}
            @Entity(keyClass = "Optional") record Field(@Id long id, @Unique String name) {}
            @Entity record Blocking(@Id long id) {}
            @Entity @AccessPattern(name = "all", by = "a", sortBy = "id") record Rows(@Id long id, int a) {}
            @Edge(accessor = "edge", mirrored = true) record Link(@From(Item.class) long a, @To(Node.class) long b) {}
            sealed interface Codec {}
            record Structure(int a, Codec b) implements Codec {}
            """)
        .assertSound();
  }

  @Test
  void deprecatedMembersAndOptionalGettersCompileWithoutAWarning() throws Exception {
    Generated.from(
            """
            @Table(name = "aged", entities = Bean.class) interface Root {}
            @Entity class Bean {
              @Id long id;
              private int fax;
              private String note;
              @Deprecated(forRemoval = true) int getFax() { return fax; }
              @Deprecated void setFax(int fax) { this.fax = fax; }
              Optional<String> getNote() { return Optional.ofNullable(note); }
              void setNote(String note) { this.note = note; }
            }
            """)
        .assertSound();
  }

  @Test
  void anEntityWith200FieldsCompiles() throws Exception {
    String fields =
        IntStream.range(1, 200)
            .mapToObj(i -> "@Nullable Map<String, List<Shape>> field" + i)
            .collect(Collectors.joining(", "));

    Generated.from(
            "@Table(name = \"wide\", entities = Wide.class) interface Root {} @Entity record Wide(@Id int id, "
                + fields
                + ") {} sealed interface Shape {}"
                + IntStream.range(0, 50)
                    .mapToObj(i -> "record V" + i + "() implements Shape {}")
                    .collect(Collectors.joining()))
        .assertSound();
  }

  @Test
  void aModelOf100EntitiesAnd300PatternsCompiles() throws Exception {
    String entity =
        """
        @Entity @AccessPattern(name = "byA", by = "a", sortBy = "b") @AccessPattern(name = "byB", by = "b")
        @AccessPattern(name = "byC", by = "c", sortBy = {"a", "b"}) record E#(@Id long id, String a, long b, UUID c) {}
        """;
    List<String> numbers = IntStream.range(0, 100).mapToObj(Integer::toString).toList();
    String root =
        numbers.stream()
            .map(n -> "E" + n + ".class")
            .collect(
                Collectors.joining(
                    ", ", "@Table(name = \"large\", entities = {", "}) interface Root {}"));

    Generated.from(
            root + numbers.stream().map(n -> entity.replace("#", n)).collect(Collectors.joining()))
        .assertSound();
  }
}
