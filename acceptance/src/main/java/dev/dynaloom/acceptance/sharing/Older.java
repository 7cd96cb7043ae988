package dev.dynaloom.acceptance.sharing;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.Version;
import java.util.List;
import java.util.Map;

/** The model before some optional fields were added. */
@Table(
    name = "sharing-older",
    entities = {
      Older.OlderUser.class,
      Older.OlderTrip.class,
      Older.OlderPage.class,
      Older.Owner.class
    })
public interface Older {
  record Address(String street, @Nullable String city) {}

  sealed interface Payment {}

  record Card(String number, Address billing) implements Payment {}

  record Cash(String currency, long cents) implements Payment {}

  @Entity(type = "User")
  record OlderUser(
      @Id long id,
      String name,
      Address home,
      Payment payment,
      Map<String, Address> places,
      List<Address> former) {}

  @Entity(type = "Trip")
  record OlderTrip(@Id long id, List<Payment> payments) {}

  @Entity(type = "Page")
  @History(drafts = true)
  record OlderPage(@Id long id, @Version long version, String title, Address address) {}

  class Pet {
    public String name = "";
    public int age;
  }

  @Entity
  record Owner(@Id long id, Pet pet, List<Pet> others) {}
}
