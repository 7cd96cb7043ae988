package dev.dynaloom.acceptance.upgrades.versioned;

import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.UpgradedBy;
import dev.dynaloom.Version;
import org.jspecify.annotations.Nullable;

/** Its old form cannot say that a letter has no postcode. */
@Table(name = "post-versioned", entities = Post.Letter.class)
public interface Post {
  @Entity
  @History
  @UpgradedBy(ZipAsText.class)
  record Letter(@Id long id, @Nullable String zip, @Version long version) {}

  /** Takes the version as an input. */
  final class ZipAsText implements Converter<ZipAsText.Now, ZipAsText.Before> {
    public record Now(@Nullable String zip, long version) {}

    public record Before(int zip, long version) {}

    @Override
    public Before toStored(Now now) {
      String zip = now.zip();
      return new Before(zip == null ? 0 : Integer.parseInt(zip), now.version());
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(String.valueOf(before.zip()), before.version());
    }
  }
}
