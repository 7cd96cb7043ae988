package dev.dynaloom.tools.internal.operation;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.TableModel;
import org.jspecify.annotations.Nullable;

/** Recognises a field that holds an entity's id: by {@code @References}, or by its name. */
public final class IdFields {
  private IdFields() {}

  /** Returns the entity whose whole id the field holds, which may be its own; or else null. */
  public static @Nullable ItemType target(TableModel model, ItemType owner, Field field) {
    for (ParentLink link : owner.parents()) {
      if (link.field().equals(field)) {
        return link.fields().size() == 1 ? model.item(link.parent()) : null;
      }
    }
    for (ItemType entity : model.entities()) {
      Field id = entity.ids().get(0);
      String prefix = entity.accessor();
      String qualified = id.name().startsWith(prefix) ? id.name() : prefix + id.name();
      boolean named =
          field.name().equalsIgnoreCase(qualified) || (entity.equals(owner) && field.equals(id));
      if (entity.ids().size() == 1 && named && field.type().matches(id.type())) {
        return entity;
      }
    }
    return null;
  }
}
