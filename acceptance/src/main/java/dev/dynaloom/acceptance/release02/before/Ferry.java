// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release02.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Version;

@Table(
    name = "release-ferry-before",
    entities = {Ferry.Port.class, Ferry.Trip.class})
public interface Ferry {
  @Entity
  record Port(@Id int id, String name) {}

  @Entity
  @History
  @AccessPattern(name = "onRoute", by = "route")
  record Trip(@Id int id, int port, String route, String seats, int cars, @Version long version) {}
}
