package dev.dynaloom.tools.internal.operation;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import org.jspecify.annotations.Nullable;

/** Recognises a field that holds an entity's id by its name, as {@code customerId} or so. */
public final class References {
  private References() {}

  /** Returns the entity that the field is named for, which may be its own; or else null. */
  public static @Nullable ItemType target(TableModel model, ItemType owner, Field field) {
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
