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
    for (ItemType entity : model.items()) {
      if (entity.edge() == null && entity.ids().size() == 1) {
        Field id = entity.ids().get(0);
        boolean isOwnId = entity.typeName().equals(owner.typeName()) && field.equals(id);
        if ((isOwnId || isNamedFor(field.name(), entity.accessor(), id.name()))
            && field.type().matches(id.type())) {
          return entity;
        }
      }
    }
    return null;
  }

  /**
   * It is asked of each field and each entity, so it makes no string unless the name begins right.
   */
  private static boolean isNamedFor(String field, String accessor, String id) {
    return field.regionMatches(true, 0, accessor, 0, accessor.length())
        && field.equalsIgnoreCase(id.startsWith(accessor) ? id : accessor + id);
  }
}
