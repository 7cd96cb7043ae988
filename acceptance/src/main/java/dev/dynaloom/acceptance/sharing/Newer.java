package dev.dynaloom.acceptance.sharing;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.Version;
import java.util.List;
import java.util.Map;

/** {@link Older} with an optional field more at each level. */
@Table(
    name = "sharing-newer",
    entities = {Newer.NewerUser.class, Newer.NewerTrip.class, Newer.NewerPage.class})
interface Newer {
  record Address(String street, @Nullable String city, @Nullable String flat) {}

  sealed interface Payment {}

  record Card(String number, Address billing, @Nullable String issuer) implements Payment {}

  record Cash(String currency, long cents) implements Payment {}

  @Entity(type = "User")
  record NewerUser(
      @Id long id,
      String name,
      Address home,
      Payment payment,
      Map<String, Address> places,
      List<Address> former,
      @Nullable String phone) {}

  @Entity(type = "Trip")
  record NewerTrip(@Id long id, List<Payment> payments) {}

  @Entity(type = "Page")
  @History(drafts = true)
  record NewerPage(
      @Id long id, @Version long version, String title, Address address, @Nullable String phone) {}
}
