package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.math.BigDecimal;
import java.time.Instant;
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

  /** A kind of row with the type that owns it. */
  public record Kind(TypeLayout type, RowLayout row) {}

  public StoredRows(Layout layout, AttributeForm<A> form) {
    this.layout = layout;
    this.form = form;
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
    List<String> key = RowKey.of(layout.primary(), values).texts();
    for (Kind kind : kinds.values()) {
      if (TypeKeys.match(kind.row().key(), key) != null) {
        return kind;
      }
    }
    return null;
  }

  /** Returns the row with its key-only attributes, as far as its keys hold them. */
  public Map<String, A> withKeyOnly(Kind kind, Map<String, A> item) {
    if (kind.type().keyOnly().isEmpty()) {
      return item;
    }
    Map<String, String> found = new HashMap<>();
    kind.row().indexes().forEach(placement -> collect(placement, item, found));
    collect(kind.row().key(), item, found);
    Map<String, A> whole = new HashMap<>(item);
    for (TypedAttribute attribute : kind.type().keyOnly()) {
      String text = found.get(attribute.name());
      if (text != null) {
        whole.put(attribute.name(), form.scalar(attribute.type(), text));
      }
    }
    return whole;
  }

  /** Whether the row's time is up, although DynamoDB may keep it for days yet. */
  public boolean isExpired(Map<String, A> item, Instant now) {
    String expiry =
        layout.ttlAttribute() == null ? null : form.values(item).text(layout.ttlAttribute());
    try {
      return expiry != null
          && new BigDecimal(expiry).compareTo(BigDecimal.valueOf(now.getEpochSecond())) <= 0;
    } catch (NumberFormatException e) {
      // DynamoDB ignores an expiry that is not a number.
      return false;
    }
  }

  private void collect(Placement placement, Map<String, A> item, Map<String, String> found) {
    List<TypedAttribute> names = layout.index(placement.index()).keys();
    List<KeyTemplate> templates = placement.templates();
    for (int i = 0; i < names.size(); i++) {
      String key = form.values(item).text(names.get(i).name());
      Map<String, String> matched = key == null ? null : templates.get(i).match(key);
      if (matched != null) {
        found.putAll(matched);
      }
    }
  }
}
