package dev.dynaloom.acceptance.release02.upgrading;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Converter;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.UpgradedBy;
import dev.dynaloom.Version;

@Table(name = "release-kennel", entities = Kennel.Dog.class, edges = Kennel.Chase.class)
public interface Kennel {
  @Entity
  @History(drafts = true)
  @AccessPattern(name = "ofBreed", by = "breed", consistent = true)
  @UpgradedBy(InGrams.class)
  record Dog(@Id long id, String breed, int grams, @Version long version) {}

  @Edge(predicate = "Chases", mirrored = true, inverse = "ChasedBy")
  @UpgradedBy(InGrams.class)
  record Chase(@From(Dog.class) long dog, @To(Dog.class) long chased, String breed, int grams) {}

  /** The old form loses the grams, so only a digest that matches brings them back. */
  final class InGrams implements Converter<InGrams.Now, InGrams.Before> {
    record Now(String breed, int grams) {}

    record Before(String breed, int kilos) {}

    @Override
    public Before toStored(Now now) {
      return new Before(now.breed(), now.grams() / 1000);
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(before.breed(), before.kilos() * 1000);
    }
  }
}
