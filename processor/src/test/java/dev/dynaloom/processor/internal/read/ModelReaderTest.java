package dev.dynaloom.processor.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelReaderTest {
  private static final String SHOP =
      """
      @Table(name = "shop", entities = {User.class, Order.class}, edges = {Likes.class})
      @ItemCollection(name = "account", by = "userId", members = {
          @Member(value = User.class, by = "id"), @Member(value = Order.class, name = "orders", sortBy = "at")})
      interface Shop {}
      enum Status { OPEN, HELD, CLOSED }
      record Email(String value) {}
      @Entity record User(@Id long id, @Unique(ignoreCase = true) Email email, Optional<String> bio, @Version int version) {}
      record Summary(UUID number, @Nullable String note) {}
      @Entity(type = "Purchase")
      @AccessPattern(name = "open", by = "day(at)", sortBy = "at", when = "status in (OPEN, HELD) and note is present", shards = 4, returns = Summary.class)
      @Aggregate(name = "daily", by = "day( at )", sum = "total")
      record Order(@Id(2) UUID number, @Id(1) long userId, Instant at, Status status,
          @Attribute(name = "n") @Nullable String note, @Default("0") BigDecimal total) {}
      @Edge(mirrored = true)
      record Likes(@To(Order.class) UUID number, @From(User.class) long fan, @To(value = Order.class, id = "userId") long buyer,
          @Copy(via = "fan") @Nullable Email email) {}
      """;

  private static final TableModel MODEL = Models.read(SHOP);

  private static ItemType item(TableModel model, String typeName) {
    return model.items().stream()
        .filter(item -> item.typeName().equals(typeName))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void readsIdsInTheirNumberedOrderAndDefaultNames() {
    ItemType order = item(MODEL, "Purchase");
    assertThat(order.ids()).hasToString("[userId, number]");
    assertThat(order.accessor()).isEqualTo("order");
    assertThat(order.keyClass()).isEqualTo("OrderKey");
    assertThat(MODEL.items())
        .extracting(ItemType::typeName)
        .containsExactly("Likes", "Purchase", "User");
  }

  @Test
  void readsPatternsAndTheirProjections() {
    QueryPattern open = item(MODEL, "Purchase").patterns().get(0);
    assertThat(open.by()).hasToString("[day(at)]");
    assertThat(open.when()).hasToString("note is present and status in (HELD, OPEN)");
    assertThat(open.shards()).isEqualTo(4);
    assertThat(open.returns().fields()).extracting(Field::attribute).containsExactly("number", "n");
    assertThat(open.location().line()).isEqualTo(10);
  }

  @Test
  void ordersAnEndsFieldsAsTheNodesIds() {
    EdgeShape likes = item(MODEL, "Likes").edge();
    assertThat(likes.to().fields()).hasToString("[buyer, number]");
    assertThat(likes.copies())
        .singleElement()
        .satisfies(copy -> assertThat(copy.end()).isEqualTo(EdgeShape.Role.FROM));
  }

  @Test
  void knowsWhichMembersAreSingle() {
    assertThat(MODEL.collections().get(0).members())
        .extracting(member -> member.name() + " " + member.single())
        .containsExactly("orders false", "user true");
  }

  @Test
  void anAggregateTurnsTheStreamOn() {
    assertThat(MODEL.stream()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Deprecated enum B { X }",
        "record B(@Deprecated int value) {}",
        "class B extends C {} class C { @Deprecated int x; }"
      })
  void notesDeprecations(String type) {
    assertThat(MODEL.deprecations()).isFalse();
    assertThat(
            Models.read(
                    type
                        + "@Table(name = \"abc\", entities = A.class) interface Root {} @Entity record A(@Id long id, List<B> b) {}")
                .deprecations())
        .isTrue();
  }

  @Test
  void anyAnnotationCalledNullableCounts() {
    TableModel model =
        Models.read(
            """
        package test;
        import dev.dynaloom.Entity; import dev.dynaloom.Id; import dev.dynaloom.Table; import org.jspecify.annotations.Nullable;
        @Table(name = "abc", entities = {A.class, B.class}) interface Root {}
        class Own { @interface Nullable {} }
        @Entity record A(@Id long id, @Nullable String a, java.time.@Nullable Instant b, byte @Nullable [] c, @Nullable byte[] d, @Own.Nullable String e) {}
        @Entity class B { @Id long id; @Nullable String a; String b; @Nullable String getB() { return b; } }
        """);
    assertThat(model.items())
        .flatMap(ItemType::fields)
        .filteredOn(Field::required)
        .map(Field::name)
        .containsExactly("id", "id");
  }

  @Test
  void aLoneComponentWithANameOfItsOwnIsStoredInAMap() {
    TableModel model =
        Models.read(
            """
        @Table(name = "abc", entities = A.class) interface Root {}
        record Detail(@Attribute(name = "Payments") List<String> payments) {}
        @Entity record A(@Id long id, Detail detail) {}
        """);
    assertThat(model.structures())
        .flatMap(Structure::fields)
        .map(Field::attribute)
        .containsExactly("Payments");
  }

  @Test
  void unwrapsConvertsAndNests() {
    TableModel model =
        Models.read(
            """
        @Table(name = "types", entities = Thing.class, converters = Uris.class) interface Types {}
        class Uris implements Converter<java.net.URI, String> {
          public String toStored(java.net.URI value) { return value.toString(); }
          public java.net.URI fromStored(String stored) { return java.net.URI.create(stored); }
        }
        record Link(java.net.URI target) {}
        record Tree(List<Tree> children) {}
        sealed interface Shape permits Round, Dot {}
        sealed interface Round extends Shape permits Circle {}
        @Variant("o") record Circle(int radius) implements Round {}
        record Dot() implements Shape {}
        @Entity record Thing(@Id Link id, Map<String, List<Link>> links, Tree tree, Shape shape) {}
        """);
    List<Field> fields = item(model, "Thing").fields();
    assertThat(fields.get(0).type()).isInstanceOf(FieldType.Wrapper.class);
    assertThat(fields.get(0).type().stored())
        .isEqualTo(new FieldType.ScalarOf(Scalar.STRING, false));
    assertThat(fields.get(1).type().javaType()).hasToString("Map<String, List<Link>>");
    assertThat(fields.get(2).type()).isInstanceOf(FieldType.Nested.class);
    assertThat(((FieldType.Sealed) fields.get(3).type()).variants())
        .extracting(FieldType.Variant::tag)
        .containsExactly("Dot", "o");
    assertThat(model.structures())
        .extracting(each -> each.javaClass().simpleName())
        .containsExactly("Circle", "Dot", "Tree");
  }

  @Test
  void fillsInTheTemplatesThatHandMadeKeysLeaveOut() {
    TableModel model =
        Models.read(
            """
        @Table(name = "log", entities = Log.class, partitionKey = "DeviceID", sortKey = "State#Date", typeAttribute = "", indexes = {
            @Index(name = "GSI2", partitionKey = "EscalatedTo", sortKey = "State#Date"), @Index(name = "other", partitionKey = "x")})
        interface Logs {}
        @Entity @Keys(partition = "d#{device:00000}", sort = "{state}#{at:yyyy-MM-dd'T'HH:mm}")
        record Log(@Id @Attribute(keyOnly = true) int device, @Id String state, @Id LocalDateTime at,
            @Attribute(name = "EscalatedTo") @Nullable String supervisor) {}
        """);
    assertThat(item(model, "Log").keys())
        .extracting(keys -> keys.index() + " " + keys.templates() + " " + keys.implied())
        .containsExactly(
            "null [d#{device:00000}, {state}#{at:yyyy-MM-dd'T'HH:mm}] false",
            "GSI2 [{supervisor}, {state}#{at:yyyy-MM-dd'T'HH:mm}] true");
  }

  @Test
  void idsThatAreTheTablesKeyAttributesNeedNoTemplates() {
    TableModel model =
        Models.read(
            """
        @Table(name = "users", entities = User.class, partitionKey = "id", sortKey = "", numericKeys = "id") interface Users {}
        @Entity record User(@Id long id) {}
        """);
    assertThat(item(model, "User").tableKeys().orElseThrow().templates()).hasToString("[{id}]");
  }

  @ParameterizedTest
  @CsvSource({
    "OrderLine,orderLine",
    "SKU,sku",
    "URLMap,urlMap",
    "A,a",
    "S3File,s3File",
    "Ärger,ärger"
  })
  void derivesAccessors(String type, String accessor) {
    assertThat(ItemTypeReader.decapitalize(type)).isEqualTo(accessor);
  }
}
