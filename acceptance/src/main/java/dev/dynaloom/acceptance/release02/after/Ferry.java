// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release02.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Converter;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.TotalOf;
import dev.dynaloom.UpgradedBy;
import dev.dynaloom.Version;
import org.jspecify.annotations.Nullable;

/** It has retyped a field, sharded a pattern, and gained a reference and an aggregate. */
@Table(
    name = "release-ferry",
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
  @UpgradedBy(SeatsAsNumber.class)
  record Trip(
      @Id int id,
      @References(Port.class) int port,
      String route,
      int seats,
      int cars,
      @Copy(via = "port", field = "name") @Nullable String portName,
      @Version long version) {}

  final class SeatsAsNumber implements Converter<SeatsAsNumber.Now, SeatsAsNumber.Before> {
    record Now(String route, int seats) {}

    record Before(String route, String seats) {}

    @Override
    public Before toStored(Now now) {
      return new Before(now.route(), Integer.toString(now.seats()));
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(before.route(), Integer.parseInt(before.seats()));
    }
  }
}
