package dev.dynaloom.processor.internal.plan;

import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** The worked examples and the published designs, declared with derived keys. */
public final class Examples {
  static final String BLOG =
      """
      @Table(name = "blog", separator = '-', entities = {Post.class, Tag.class}, edges = Tagging.class)
      interface Blog {}
      @Entity record Post(@Id long id, String title, String text) {}
      @Entity record Tag(@Id long id, String title) {}
      @Edge(mirrored = true)
      record Tagging(@From(Post.class) long post, @To(Tag.class) long tag,
          @Copy(via = "post", field = "title") @Nullable String postTitle,
          @Copy(via = "tag", field = "title") @Nullable String tagTitle) {}
      """;

  static final String FRIENDS =
      """
      @Table(name = "friends", separator = '-', predicateCatalog = true,
          entities = {User.class, Location.class},
          edges = {Sibling.class, Friend.class, Marriage.class, Meeting.class})
      interface Friends {}
      @Entity record User(@Id long id, String name) {}
      @Entity record Location(@Id long id, String name) {}
      @Edge(predicate = "Sibling", mirrored = true)
      record Sibling(@From(User.class) long a, @To(User.class) long b) {}
      @Edge(predicate = "Friend", mirrored = true)
      record Friend(@From(User.class) long a, @To(User.class) long b, LocalDate since) {}
      @Edge(predicate = "Married", mirrored = true)
      record Marriage(@From(User.class) long a, @To(User.class) long b, LocalDate since) {}
      @Edge(predicate = "MeetingPlace", mirrored = true)
      record Meeting(@From(User.class) long a, @To(User.class) long b, @Via(Location.class) long place) {}
      """;

  static final String ORDERS =
      """
      @Table(name = "orders", entities = Order.class) interface Orders {}
      enum State { OPEN, BACK_ORDERED }
      @Entity
      @AccessPattern(name = "byCustomer", by = "customer", sortBy = "at")
      @AccessPattern(name = "byState", by = {"customer", "state"}, sortBy = "at", local = true)
      @AccessPattern(name = "byWarehouse", by = "warehouse", sortBy = "at")
      record Order(@Id long customer, @Id Instant at, @Id int number, State state, String warehouse) {}
      """;

  static final String GAMES =
      """
      @Table(name = "games", entities = Game.class) interface Games {}
      enum Status { PENDING, DONE }
      @Entity
      @AccessPattern(name = "byStatus", by = {"player", "status"}, sortBy = "date")
      @AccessPattern(name = "byPlayer", by = "player")
      record Game(@Id UUID id, String player, Status status, LocalDate date) {}
      """;

  static final String OFFICES =
      """
      @Table(name = "offices", entities = Office.class) interface Offices {}
      @Entity
      @AccessPattern(name = "in", by = "country", sortBy = {"state", "city"})
      record Office(@Id String country, @Id String state, @Id String city, @Id String name) {}
      """;

  static final String CATALOGUE =
      """
      @Table(name = "catalogue", edges = Role.class,
          entities = {Book.class, Album.class, Track.class, Video.class, Actor.class})
      @ItemCollection(name = "albumWithTracks", by = "albumId",
          members = {@Member(Album.class), @Member(value = Track.class, sortBy = "number")})
      @ItemCollection(name = "videoWithCast", by = "videoId",
          members = {@Member(Video.class), @Member(Role.class)})
      interface Catalogue {}
      @Entity @AccessPattern(name = "all", sortBy = "title", shards = 4)
      record Book(@Id long bookId, String title) {}
      @Entity @AccessPattern(name = "all", sortBy = "title", shards = 4)
      record Album(@Id long albumId, String title) {}
      @Entity record Track(@Id long albumId, @Id int number, String title) {}
      @Entity @AccessPattern(name = "all", sortBy = "title", shards = 4)
      record Video(@Id long videoId, String title) {}
      @Entity record Actor(@Id long actorId, String name) {}
      @Edge record Role(@From(Video.class) long videoId, @To(Actor.class) long actorId) {}
      """;

  static final String DOCUMENTS =
      """
      @Table(name = "documents", entities = Document.class) interface Documents {}
      @Entity @History(drafts = true) record Document(@Id String id, @Version long version, String text) {}
      """;

  static final String RESOLVER =
      """
      @Table(name = "resolver", entities = {Group.class, Contact.class, Item.class},
          edges = {Membership.class, Assignment.class})
      interface Resolver {}
      @Entity record Group(@Id String id) {}
      @Entity record Contact(@Id String id, String email) {}
      @Entity record Item(@Id String id) {}
      @Edge record Membership(@From(Group.class) String group, @To(Contact.class) String contact,
          @Copy(via = "contact") @Nullable String email) {}
      @Edge record Assignment(@From(Group.class) String group, @To(Item.class) String item, String state) {}
      """;

  static final String DELIVERY =
      """
      @Table(name = "delivery", entities = {Customer.class, Vendor.class, Driver.class, Order.class,
          Delivery.class, Item.class, Position.class})
      @ItemCollection(name = "orderDetails", by = "orderId",
          members = {@Member(Order.class), @Member(Delivery.class), @Member(Item.class)})
      interface Deliveries {}
      enum Horizon { NOW, FIVE, TEN }
      @Entity record Customer(@Id String email) {}
      @Entity record Vendor(@Id String name) {}
      @Entity record Driver(@Id String email) {}
      @Entity @AccessPattern(name = "byCustomer", by = "customer", sortBy = "at")
      record Order(@Id UUID orderId, String customer, Instant at, String status) {}
      @Entity @AccessPattern(name = "byDriver", by = "driver", sortBy = "at")
      record Delivery(@Id UUID orderId, @Nullable String driver, Instant at) {}
      @Entity @AccessPattern(name = "ofOrder", by = "orderId")
      @AccessPattern(name = "byVendor", by = "vendor", sortBy = "at")
      record Item(@Id UUID orderId, @Id int line, String vendor, Instant at, String status) {}
      @Entity @AccessPattern(name = "ofDriver", by = "driver")
      @AccessPattern(name = "inSector", by = {"sector", "horizon"})
      record Position(@Id String driver, @Id Horizon horizon, String sector) {}
      """;

  static final String AUDIOBOOKS =
      """
      @Table(name = "audiobooks", entities = {Edition.class, Product.class, AudioFile.class},
          edges = {Mapping.class, Offer.class, Content.class})
      interface Audiobooks {}
      @Entity @History
      @AccessPattern(name = "byAsin", by = {"asin", "release", "format"})
      @AccessPattern(name = "bySku", by = "sku")
      record Edition(@Id String acr, @Version long revision, String asin, String sku, int release, String format) {}
      @Entity
      @AccessPattern(name = "bySkuReleaseFormat", by = {"sku", "release", "format"})
      @AccessPattern(name = "bySkuRelease", by = {"sku", "release"})
      @AccessPattern(name = "bySku", by = "sku")
      @AccessPattern(name = "byAsin", by = "asin")
      @AccessPattern(name = "byParent", by = "parentAsin")
      record Product(@Id long id, String asin, String sku, int release, String format, @Nullable String parentAsin) {}
      @Entity record AudioFile(@Id String name) {}
      @Edge(predicate = "Syncs", inverse = "SyncedBy", mirrored = true)
      @AccessPattern(name = "byAudioAsin", by = "audioAsin")
      @AccessPattern(name = "byEbookSku", by = "ebookSku")
      @AccessPattern(name = "bySyncFile", by = "syncFile")
      record Mapping(@From(Edition.class) String audio, @To(Edition.class) String ebook,
          String audioAsin, String ebookSku, String syncFile) {}
      @Edge record Offer(@From(Product.class) long product, @To(Edition.class) String edition) {}
      @Edge record Content(@From(Product.class) long product, @To(AudioFile.class) String file) {}
      """;

  static final String SENSORS =
      """
      @Table(name = "sensors", entities = Reading.class) interface Sensors {}
      @Entity @AppendOnly
      @AccessPattern(name = "ofDay", by = {"sensor", "day(at)"}, sortBy = "at")
      @Aggregate(name = "hourly", by = {"sensor", "hour(at)"}, sum = "value", min = "value", max = "value")
      record Reading(@Id String sensor, @Id Instant at, double value, @Ttl Instant expires) {}
      """;

  static final String FEEDBACK =
      """
      @Table(name = "feedback", entities = Rating.class, stream = true) interface Feedback {}
      @Entity @AccessPattern(name = "byStaff", by = "staff", sortBy = "at")
      record Rating(@Id UUID id, String staff, Instant at, @Restricted(to = "manager") String sender) {}
      """;

  static final String SHOP =
      """
      @Table(name = "shop", entities = {Customer.class, Product.class, Warehouse.class, Stock.class,
          Order.class, Line.class, Invoice.class, Shipment.class, Parcel.class})
      @ItemCollection(name = "orderDetails", by = "orderId", members = {@Member(Order.class),
          @Member(Line.class), @Member(Invoice.class), @Member(Shipment.class), @Member(Parcel.class)})
      @ItemCollection(name = "shipmentDetails", by = "shipmentId",
          members = {@Member(Shipment.class), @Member(Parcel.class)})
      interface Shop {}
      @Entity record Customer(@Id String id) {}
      @Entity record Product(@Id String id) {}
      @Entity record Warehouse(@Id String id) {}
      @Entity @AccessPattern(name = "ofProduct", by = "product") @AccessPattern(name = "ofWarehouse", by = "warehouse")
      record Stock(@Id String product, @Id String warehouse) {}
      @Entity record Order(@Id String orderId, String customer) {}
      @Entity @AccessPattern(name = "ofOrder", by = "orderId")
      @AccessPattern(name = "ofProduct", by = "product", sortBy = "at")
      @AccessPattern(name = "ofCustomer", by = "customer", sortBy = "at")
      record Line(@Id String orderId, @Id String product, String customer, Instant at) {}
      @Entity @AccessPattern(name = "ofOrder", by = "orderId") @AccessPattern(name = "byId", by = "invoiceId")
      @AccessPattern(name = "ofCustomer", by = "customer", sortBy = "at")
      record Invoice(@Id String orderId, @Id String invoiceId, String customer, Instant at) {}
      @Entity @AccessPattern(name = "ofOrder", by = "orderId") @AccessPattern(name = "ofWarehouse", by = "warehouse")
      record Shipment(@Id String orderId, @Id String shipmentId, String warehouse) {}
      @Entity record Parcel(@Id String orderId, @Id String parcelId, String shipmentId) {}
      """;

  static final String DEVICE_LOG =
      """
      @Table(name = "devices", entities = Log.class) interface Devices {}
      @Entity
      @AccessPattern(name = "ofDevice", by = {"device", "state"}, sortBy = "at")
      @AccessPattern(name = "ofOperator", by = "operator", sortBy = "at")
      @AccessPattern(name = "escalated", by = "supervisor")
      @AccessPattern(name = "escalatedIn", by = {"supervisor", "state"})
      @AccessPattern(name = "escalatedOn", by = {"supervisor", "state", "day(at)"})
      record Log(@Id String device, @Id String state, @Id Instant at, String operator, @Nullable String supervisor) {}
      """;

  static final String SOCIAL_NETWORK =
      """
      @Table(name = "social", entities = {User.class, Post.class, TimelineEntry.class, Like.class},
          edges = Follow.class)
      interface Social {}
      @Entity record User(@Id long id, String name, long posts) {}
      @Entity @AccessPattern(name = "ofAuthor", by = "author", sortBy = "id")
      record Post(@Id long author, @Id long id, long likes) {}
      @Entity @AccessPattern(name = "ofPost", by = "post") record Like(@Id long post, @Id long user) {}
      @Entity @AccessPattern(name = "ofUser", by = "user", sortBy = "post")
      record TimelineEntry(@Id long user, @Id long post, long author, @Ttl Instant expires) {}
      @Edge(predicate = "Follows", inverse = "FollowedBy", mirrored = true)
      record Follow(@From(User.class) long follower, @To(User.class) long followed) {}
      """;

  static final String INSTAGRAM =
      """
      @Table(name = "instagram", entities = {User.class, Photo.class, Comment.class},
          edges = {Like.class, Follow.class})
      interface Instagram {}
      @Entity record User(@Id String name) {}
      @Entity record Photo(@Id UUID id, String owner) {}
      @Entity @AccessPattern(name = "ofPhoto", by = "photo", sortBy = "at")
      record Comment(@Id UUID photo, @Id Instant at, @Id String author) {}
      @Edge(predicate = "Likes") @AccessPattern(name = "ofPhoto", by = "photo", sortBy = "at")
      record Like(@From(User.class) String user, @To(Photo.class) UUID photo, Instant at) {}
      @Edge(predicate = "Follows")
      record Follow(@From(User.class) String follower, @To(User.class) String followed) {}
      """;

  private Examples() {}

  /** Entities with three patterns each, some with edges, and a chain of collections through all. */
  static String large(int entities) {
    StringJoiner classes = new StringJoiner(", ");
    StringJoiner edges = new StringJoiner(", ");
    StringBuilder collections = new StringBuilder();
    StringBuilder types = new StringBuilder();
    for (int i = 0; i < entities; i++) {
      classes.add("E" + i + ".class");
      types.append(
          """
          @Entity @AccessPattern(name = "ofTenant", by = "tenant", sortBy = "id")
          @AccessPattern(name = "byOwner", by = "owner", sortBy = "at")
          @AccessPattern(name = "byName", by = {"tenant", "name"})
          record E%d(@Id long tenant, @Id long id, long owner, String name, Instant at, @Unique String code) {}
          """
              .formatted(i));
      if (i > 0) {
        collections.append(
            """
            @ItemCollection(name = "pair%d", by = "%s", members = {@Member(E%1$d.class), @Member(E%d.class)})
            """
                .formatted(i, i % 2 == 0 ? "tenant" : "owner", i - 1));
      }
      if (i % 5 == 4) {
        edges.add("L" + i + ".class");
        types.append(
            """
            @Edge record L%d(@From(E0.class) long a, @From(E0.class) long b, @To(E%1$d.class) long c, @To(E%1$d.class) long d) {}
            """
                .formatted(i));
      }
    }
    return "@Table(name = \"large\", entities = {%s}, edges = {%s})\n%s interface Large {}\n%s"
        .formatted(classes, edges, collections, types);
  }

  /** Entities with three random patterns each, and as many collections of random members. */
  static String tangled(int entities) {
    Random random = new Random(1);
    String classes =
        IntStream.range(0, entities)
            .mapToObj(i -> "E" + i + ".class")
            .collect(Collectors.joining(", "));
    StringBuilder source =
        new StringBuilder("@Table(name = \"tangled\", entities = {" + classes + "})\n");
    for (int i = 0; i < entities; i++) {
      int by = random.nextInt(4);
      String members =
          random
              .ints(0, entities)
              .distinct()
              .limit(2 + random.nextInt(2))
              .mapToObj(m -> "@Member(E" + m + ".class)")
              .collect(Collectors.joining(", "));
      source.append(
          "@ItemCollection(name = \"c%d\", by = \"f%d\", members = {%s})\n"
              .formatted(i, by, members));
    }
    source.append("interface Tangled {}\n");
    for (int i = 0; i < entities; i++) {
      for (int p = 0; p < 3; p++) {
        int[] fields = random.ints(0, 5).distinct().limit(2).toArray();
        source.append(
            "@AccessPattern(name = \"p%d\", by = \"f%d\", sortBy = \"f%d\")\n"
                .formatted(p, fields[0], fields[1]));
      }
      source.append(
          "@Entity record E%d(@Id long f0, @Id long f1, @Id long f2, long f3, long f4) {}\n"
              .formatted(i));
    }
    return source.toString();
  }

  /** Each model with the most global indexes that its design may use. */
  static Stream<Arguments> budgets() {
    return Stream.of(
        Arguments.of("blog", BLOG, 0),
        Arguments.of("blog without mirrors", BLOG.replace("mirrored = true", ""), 1),
        Arguments.of("friends", FRIENDS, 0),
        Arguments.of("orders", ORDERS, 1),
        Arguments.of("games", GAMES, 1),
        Arguments.of("offices", OFFICES, 0),
        Arguments.of("catalogue", CATALOGUE, 1),
        Arguments.of("documents", DOCUMENTS, 0),
        Arguments.of("resolver", RESOLVER, 1),
        Arguments.of("delivery", DELIVERY, 2),
        Arguments.of("audiobooks", AUDIOBOOKS, 3),
        Arguments.of("sensors", SENSORS, 0),
        Arguments.of("feedback", FEEDBACK, 1),
        Arguments.of("online shop", SHOP, 2),
        Arguments.of("device log", DEVICE_LOG, 2),
        Arguments.of("social network", SOCIAL_NETWORK, 0),
        Arguments.of("Instagram", INSTAGRAM, 1));
  }
}
