// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release02.finished;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Version;
import org.jspecify.annotations.Nullable;

@Table(
    name = "release-ferry-finished",
    entities = {Ferry.Port.class, Ferry.Trip.class})
public interface Ferry {
  @Entity
  record Port(
      @Id int id,
      String name,
      @TotalOf(value = Trip.class, via = "port", sum = "cars") @Nullable Long cars) {}

  @Entity
  @History
  @AccessPattern(name = "onRoute", by = "route", shards = 2)
  @Aggregate(name = "perRoute", by = "route")
  record Trip(
      @Id int id,
      @References(Port.class) int port,
      String route,
      int seats,
      int cars,
      @Copy(via = "port", field = "name") @Nullable String portName,
      @Version long version) {}
}
