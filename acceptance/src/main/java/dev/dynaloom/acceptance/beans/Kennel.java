package dev.dynaloom.acceptance.beans;

import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import java.util.Objects;
import java.util.Optional;

/** Classes that have no constructor for generated code to call. */
@Table(name = "kennel", entities = Kennel.Dog.class, edges = Kennel.Playdate.class)
interface Kennel {
  @Entity
  abstract class Dog {
    @Id
    abstract String name();

    abstract Optional<Collar> collar();

    static Dog of(String name, Optional<Collar> collar) {
      return new Named(name, collar.orElse(null));
    }
  }

  /** What a generator of value classes would write. */
  class Named extends Dog {
    private final String name;
    private final @Nullable Collar collar;

    Named(String name, @Nullable Collar collar) {
      this.name = name;
      this.collar = collar;
    }

    @Override
    String name() {
      return name;
    }

    @Override
    Optional<Collar> collar() {
      return Optional.ofNullable(collar);
    }
  }

  interface Collar {
    int getSize();

    static Collar of(int size) {
      return () -> size;
    }
  }

  @Edge(predicate = "Hosts")
  final class Playdate {
    @From(Dog.class)
    final String host;

    @To(Dog.class)
    final String guest;

    final Optional<String> park;

    private Playdate(Draft draft) {
      host = draft.host;
      guest = draft.guest;
      park = Optional.ofNullable(draft.park);
    }

    static Draft hostedBy(String host) {
      return new Draft(host, "", null);
    }

    /** Each step gives another builder. */
    record Draft(String host, String guest, @Nullable String park) {
      Draft withGuest(String name) {
        return new Draft(host, name, park);
      }

      Draft withPark(String name) {
        return new Draft(host, guest, Objects.requireNonNull(name));
      }

      Playdate finish() {
        return new Playdate(this);
      }
    }
  }
}
