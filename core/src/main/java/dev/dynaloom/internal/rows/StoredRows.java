package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.OwnKeys;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells what a stored row is, also one that another program wrote. */
public final class StoredRows<A> {
  private final Layout layout;
  private final AttributeForm<A> form;
  private final Map<String, Kind> kinds = new LinkedHashMap<>();
  private final OwnKeys ownKeys;

  /** A kind of row with the type that owns it. */
  public record Kind(TypeLayout type, RowLayout row) {}

  public StoredRows(Layout layout, AttributeForm<A> form) {
    this.layout = layout;
    this.form = form;
    this.ownKeys = new OwnKeys(layout.primary(), layout.separator());
    for (TypeLayout type : layout.types()) {
      for (RowLayout row : type.rows()) {
        kinds.put(row.kind(), new Kind(type, row));
      }
    }
  }

  /**
   * Returns the row's kind, by its type attribute or else by the shape of its key; null if it is of
   * none that the layout knows. Both rows of a symmetric edge have the main kind.
   */
  public @Nullable Kind kindOf(Map<String, A> item) {
    Values values = form.values(item);
    String declared = layout.typeAttribute() == null ? null : values.text(layout.typeAttribute());
    if (declared != null) {
      return kinds.get(declared);
    }
    return kindAt(RowKey.of(layout.primary(), values));
  }

  /**
   * Refuses a main key that would be read as another type's, or as one of Dynaloom's own. With a
   * type attribute only the stored row can tell, but a tenant is known by the key alone.
   */
  public void requireOwn(TypeLayout type, RowKey key) {
    boolean isUntyped = layout.typeAttribute() == null;
    if ((isUntyped || type.tenant() != null) && ownKeys.displace(type.main().key(), key)) {
      throw taken(type, key, "Dynaloom's own items");
    }
    Kind kind = isUntyped && type.isOverlapping() ? kindAt(key) : null;
    if (kind != null && !kind.type().name().equals(type.name())) {
      throw taken(type, key, kind.type().name());
    }
  }

  private static KeyException taken(TypeLayout type, RowKey key, String owner) {
    return new KeyException(
        "This id of " + type.name() + " gives " + key + ", which is a key of " + owner);
  }

  /**
   * Where keys alone tell kinds apart, a key that fits several is of the kind that ranks highest.
   */
  public static int rankOf(List<KeyTemplate> templates) {
    return templates.stream()
        .flatMap(template -> template.parts().stream())
        .mapToInt(part -> part instanceof KeyPart.Literal literal ? literal.text().length() : 0)
        .sum();
  }

  private @Nullable Kind kindAt(RowKey rowKey) {
    List<String> key = rowKey.texts();
    Kind found = null;
    for (Kind kind : kinds.values()) {
      if (ownKeys.displace(kind.row().key(), rowKey)
          || TypeKeys.match(kind.row().key(), key) == null) {
        continue;
      }
      if (found == null) {
        if (!kind.type().isOverlapping()) {
          return kind;
        }
        found = kind;
      } else if (layout.typeAttribute() != null) {
        // The row lacks the one thing that could tell them apart.
        return null;
      } else if (rankOf(kind.row().key().templates()) > rankOf(found.row().key().templates())) {
        found = kind;
      }
    }
    return found;
  }

  /** Returns the row with its key-only attributes, as far as its keys hold them. */
  public Map<String, A> withKeyOnly(Kind kind, Map<String, A> item) {
    if (kind.type().keyOnly().isEmpty()) {
      return item;
    }
    Map<String, String> found = inKeys(layout, kind.row(), form.values(item));
    Map<String, A> whole = new HashMap<>(item);
    for (TypedAttribute attribute : kind.type().keyOnly()) {
      String text = found.get(attribute.name());
      for (TypeLayout.Echoes echoes : kind.type().echoes()) {
        if (kind.row().role() == RowLayout.Role.MAIN
            && echoes.attribute().equals(attribute.name())) {
          text = new EchoedField(layout, kind.type(), echoes).in(form.values(item), found.keySet());
        }
      }
      if (text != null) {
        whole.put(attribute.name(), form.scalar(attribute.type(), text));
      }
    }
    return whole;
  }

  /**
   * Returns a copy of a value with its id, where the row's own key has taken the id's attributes;
   * null for any other row. The result no longer tells where it is stored.
   */
  public @Nullable Map<String, A> withDisplacedId(Kind kind, Map<String, A> item) {
    RowLayout.Role role = kind.row().role();
    Map<String, String> found =
        role == RowLayout.Role.MAIN || role == RowLayout.Role.GUARD
            ? null
            : TypeKeys.match(
                kind.row().key(), RowKey.of(layout.primary(), form.values(item)).texts());
    if (found == null) {
      return null;
    }
    Map<String, A> whole = new HashMap<>(item);
    for (TypedAttribute key : layout.displacedId(kind.type())) {
      String text = found.get(key.name());
      if (text != null) {
        whole.put(key.name(), form.scalar(key.type(), text));
      }
    }
    return whole;
  }

  /** Returns the row with the attributes of its id, which a hand-made index need not project. */
  public Map<String, A> withId(Map<String, A> item) {
    Kind kind = kindOf(item);
    if (kind == null || item.keySet().containsAll(kind.type().id())) {
      return item;
    }
    Map<String, String> found = inKeys(layout, kind.row(), form.values(item));
    Map<String, A> whole = new HashMap<>(item);
    for (KeyTemplate template : kind.row().key().templates()) {
      for (KeyPart.Field field : template.fields()) {
        String text = found.get(field.attribute());
        if (text != null) {
          whole.putIfAbsent(field.attribute(), form.scalar(AttributeType.of(field.type()), text));
        }
      }
    }
    return whole;
  }

  /** Whether the row's time is up, although DynamoDB may keep it for days yet. */
  public boolean isExpired(Map<String, A> item, Instant now) {
    A expiry = layout.ttlAttribute() == null ? null : item.get(layout.ttlAttribute());
    return expiry != null && Expiry.isPast(expiry, form, now) && !neverExpires(item, now);
  }

  /** Whether the row has an expiry that stands for "never". */
  public boolean neverExpires(Map<String, A> item, Instant now) {
    A expiry = layout.ttlAttribute() == null ? null : item.get(layout.ttlAttribute());
    Kind kind = expiry != null && Expiry.isIgnored(expiry, form, now) ? kindOf(item) : null;
    return kind != null && kind.type().hasHandMadeKeys();
  }

  /** Returns the text of each field that a row's keys hold, as far as it comes with them. */
  public static Map<String, String> inKeys(Layout layout, RowLayout kind, Values row) {
    List<Placement> placements = new ArrayList<>(kind.indexes());
    // Last, since it outweighs an index key that another program left stale.
    placements.add(kind.key());
    return readerOf(layout, placements, row).values();
  }

  static KeyReader readerOf(Layout layout, List<Placement> placements, Values row) {
    KeyReader reader = new KeyReader();
    for (Placement placement : placements) {
      List<TypedAttribute> names = layout.index(placement.index()).keys();
      List<KeyTemplate> templates = placement.templates();
      for (int i = 0; i < names.size(); i++) {
        String key = row.text(names.get(i).name());
        if (key != null) {
          reader.add(templates.get(i), key);
        }
      }
    }
    return reader;
  }
}
