package dev.dynaloom.acceptance.references.drafts;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.Version;

@Table(
    name = "cabinet",
    entities = {
      Cabinet.Drawer.class,
      Cabinet.Letter.class,
      Cabinet.Clip.class,
      Cabinet.SpareClip.class
    })
public interface Cabinet {
  @Entity
  record Drawer(@Id long id, String label) {}

  @Entity
  @History(drafts = true)
  record Letter(
      @Id long id,
      @References(Drawer.class) long drawer,
      @Copy(via = "drawer") String label,
      @Version long version) {}

  @Entity
  class Clip {
    @Id public long id;
  }

  @Entity
  final class SpareClip extends Clip {}
}
