package dev.dynaloom.tools.internal.design;

/** A model with one of most things, shared by the tests. */
public final class Shop {
  public static final String SOURCE =
      """
      @Table(name = "shop", entities = {User.class, Order.class, Line.class, Tag.class, Session.class},
          edges = {Friend.class, Tagging.class, Visit.class}, stream = true)
      @ItemCollection(name = "details", by = "orderId",
          members = {@Member(Order.class), @Member(value = Line.class, name = "lines")})
      interface Shop {}
      enum Status { OPEN, SHIPPED }
      record Address(String city, @Nullable String street) {}
      @Entity record User(@Id long id, String name, @Unique String email, @Nullable Address home) {}
      @Entity
      @AccessPattern(name = "byCustomer", by = "customerId", sortBy = "placedAt")
      @AccessPattern(name = "open", when = "status = OPEN", sortBy = "placedAt", shards = 4)
      @AccessPattern(name = "all", scan = true)
      record Order(@Id String orderId, long customerId, Status status, Instant placedAt, String note) {}
      @Entity record Line(@Id String orderId, @Id int number, BigDecimal price, boolean gift) {}
      @Entity record Tag(@Id String code, String title) {}
      @Entity record Session(@Id UUID id, @Ttl Instant expires, Set<String> scopes) {}
      @Edge(predicate = "Friend", mirrored = true)
      record Friend(@From(User.class) long one, @To(User.class) long other) {}
      @Edge(mirrored = true)
      record Tagging(@From(User.class) long user, @To(Tag.class) String tag,
          @Copy(via = "tag", field = "title") String title) {}
      @Edge(predicate = "Visit", mirrored = false, enforced = false)
      record Visit(@From(User.class) long user, @To(Tag.class) String tag) {}
      """;

  public static final Compiled TABLE = Compiled.of(SOURCE);

  private Shop() {}
}
