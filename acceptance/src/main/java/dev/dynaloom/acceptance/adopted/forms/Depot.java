package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Default;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** Indexes that share key attributes, in a table that another program also writes. */
@Suppress({"DL208", "DL211"})
@Table(
    name = "adopted-depot",
    partitionKey = "pk",
    sortKey = "sk",
    typeAttribute = "kind",
    indexes = {
      @Index(name = "ByKind", partitionKey = "kind", sortKey = "due"),
      @Index(name = "ByBay", partitionKey = "bayPk", sortKey = "ref"),
      @Index(name = "ByVan", partitionKey = "vanPk", sortKey = "ref"),
      @Index(name = "Rota", partitionKey = "rotaPk", sortKey = "rotaSk")
    },
    entities = {Depot.Parcel.class, Depot.Driver.class, Depot.Route.class, Depot.Van.class},
    edges = Depot.Delivery.class)
interface Depot {
  @Entity
  @Keys(partition = "PARCEL#{id}", sort = "PARCEL")
  @Keys(index = "ByBay", partition = "BAY#{bay}", sort = "P#{id}")
  @Keys(index = "ByVan", partition = "VAN#{van}", sort = "P#{id}")
  @AccessPattern(name = "inBay", by = "bay")
  record Parcel(
      @Id String id,
      String bay,
      @Nullable String van,
      @Nullable LocalDate due,
      @Nullable BigDecimal fee,
      @Nullable List<String> scans) {}

  @Entity
  @Keys(partition = "DRIVER#{id}", sort = "DRIVER")
  @Keys(index = "Rota", partition = "DRIVERS", sort = "{shift}#{name}")
  record Driver(
      @Id String id,
      @Attribute(keyOnly = true) String shift,
      String name,
      @Version @Default("1") long version) {}

  @Entity
  @History(drafts = true)
  @Keys(partition = "ROUTE#{id}", sort = "ROUTE")
  @Keys(index = "Rota", partition = "ROUTES", sort = "{shift}#{id}")
  @AccessPattern(name = "inTown", by = "town", consistent = true)
  @AccessPattern(name = "ofLength", by = "miles", consistent = true, returns = RouteShift.class)
  record Route(
      @Id @Attribute(keyOnly = true) String id,
      @Attribute(keyOnly = true) String shift,
      String town,
      int miles,
      @Version long version) {}

  record RouteShift(String id, String shift) {}

  @Entity
  @Keys(partition = "VAN#{id}", sort = "VAN")
  record Van(@Id String id, @Unique @Attribute(name = "reg_no") String plate) {}

  @Edge(reverse = false)
  @Keys(partition = "DRIVER#{driver}", sort = "DELIVERY#{parcel}")
  @Keys(index = "Rota", partition = "DELIVERIES", sort = "{slot}#{parcel}")
  record Delivery(
      @From(Driver.class) String driver, @To(Parcel.class) String parcel, String slot) {}
}
