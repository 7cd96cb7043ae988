package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rows that a value of one type owns, with their keys. Every write is the difference
 * between the rows that are stored and these.
 */
public final class OwnedRows<A> {
  /** Index keys that a newer layout derived must not be copied to other rows. */
  private static final Pattern DERIVED_INDEX_KEY = Pattern.compile("[GL]SI[0-9]+[PS]K");

  private final Layout layout;
  private final TypeLayout type;
  private final AttributeForm<A> form;
  private final TypeKeys keys;
  private final A stamp;
  private final Set<String> attributes;
  private final Set<String> derived = new LinkedHashSet<>();
  private final Set<String> copied = new LinkedHashSet<>();

  public OwnedRows(Layout layout, TypeLayout type, AttributeForm<A> form) {
    this.layout = layout;
    this.type = type;
    this.form = form;
    this.keys = new TypeKeys(layout.primary(), type);
    this.stamp = form.string(type.stamp().toString());
    this.attributes = new LinkedHashSet<>(type.attributes());
    findDerivedAttributes();
    findCopiedAttributes();
  }

  public TypeKeys keys() {
    return keys;
  }

  /** The attributes of a main row, other than its key, that follow from the value. */
  public Set<String> derivedAttributes() {
    return Collections.unmodifiableSet(derived);
  }

  /** The attributes of this type that some edge copies. */
  public Set<String> copiedAttributes() {
    return Collections.unmodifiableSet(copied);
  }

  /**
   * Returns the main row, then the mirrors, guards and lookup rows.
   *
   * @param value the value's attributes. It may be a stored main row with changes: what that holds
   *     beyond the value is kept, and what follows from the value is made anew
   * @param rev the write's {@link Bookkeeping#REV}
   * @throws KeyException if a key is impossible or too long
   */
  public List<Row<A>> of(Map<String, A> value, String rev) {
    Map<String, A> oriented = oriented(value);
    Row<A> main = mainRow(oriented, rev);
    if (type.rows().size() == 1 && !isSymmetric()) {
      return List.of(main);
    }
    // A link from a node to itself gives some rows twice.
    Map<RowKey, Row<A>> rows = new LinkedHashMap<>();
    rows.put(main.key(), main);
    List<A> own = new ArrayList<>();
    for (RowLayout kind : type.rows()) {
      Row<A> row =
          switch (kind.role()) {
            case MIRROR, LOOKUP -> copyRow(kind, oriented);
            case GUARD -> guardRow(kind, oriented, main.key());
            case MAIN, HISTORY -> null;
          };
      if (row != null
          && rows.putIfAbsent(row.key(), row) == null
          && kind.role() != RowLayout.Role.MIRROR) {
        row.key().texts().forEach(text -> own.add(form.string(text)));
      }
    }
    if (isSymmetric()) {
      addFarEnd(swapped(oriented), rows);
    }
    if (!own.isEmpty()) {
      main.item().put(Bookkeeping.OWN, form.list(own));
    }
    return List.copyOf(rows.values());
  }

  /** Returns the value's row of one kind that holds a copy of it, or null if it has none. */
  public @Nullable Row<A> copyRow(RowLayout kind, Map<String, A> value) {
    return row(kind, kind.role(), value, shared(kind, value), kind.indexes());
  }

  /** Returns the key that the value has, or would have, among rows of one kind. */
  public @Nullable RowKey keyOf(RowLayout kind, Values value) {
    List<String> texts = kind.key().render(value);
    if (texts == null) {
      return null;
    }
    keys.checkLimits(layout.primary(), kind.key(), texts);
    return RowKey.of(texts);
  }

  /** Returns the key attributes that put a value in an index; none if it does not belong there. */
  public Map<String, A> indexKeys(Placement placement, Values value) {
    Map<String, A> item = new LinkedHashMap<>();
    place(placement, value, item);
    return item;
  }

  /** Returns the value as its main row holds it: a symmetric edge may have to turn round. */
  public Map<String, A> oriented(Map<String, A> value) {
    return isReversed(value) ? swapped(value) : value;
  }

  /** Whether this is a symmetric edge as its mirror holds it. */
  public boolean isReversed(Map<String, A> value) {
    return isSymmetric()
        && keys.mainKey(form.values(value)).compareTo(keys.mainKey(form.values(swapped(value))))
            > 0;
  }

  /** Returns a symmetric edge as seen from its other end. */
  public Map<String, A> swapped(Map<String, A> value) {
    Map<String, A> swapped = new HashMap<>(value);
    for (EdgeLayout.Swap swap : Objects.requireNonNull(type.edge()).swaps()) {
      swapped.compute(swap.from(), (name, old) -> value.get(swap.to()));
      swapped.compute(swap.to(), (name, old) -> value.get(swap.from()));
    }
    return swapped;
  }

  public boolean isSymmetric() {
    return type.edge() != null && type.edge().isSymmetric();
  }

  /** Returns the keys that follow from the id alone: the main row's first, then the mirrors'. */
  public Set<RowKey> keysFromId(Map<String, A> id) {
    Set<RowKey> all = new LinkedHashSet<>();
    for (Map<String, A> end :
        isSymmetric() ? List.of(oriented(id), swapped(oriented(id))) : List.of(id)) {
      for (RowLayout kind : type.rows()) {
        if (kind.role() == RowLayout.Role.MAIN || kind.role() == RowLayout.Role.MIRROR) {
          all.add(Objects.requireNonNull(keyOf(kind, form.values(end))));
        }
      }
    }
    return all;
  }

  /** The most rows that hold a copy of one value, the main row included and history aside. */
  public int copiesPerValue() {
    int perEnd = 1 + type.rows(RowLayout.Role.MIRROR).size();
    return (isSymmetric() ? 2 * perEnd : perEnd) + type.rows(RowLayout.Role.LOOKUP).size();
  }

  private Row<A> mainRow(Map<String, A> value, String rev) {
    Map<String, A> item = new HashMap<>(2 * (value.size() + derived.size()));
    item.putAll(value);
    derived.forEach(item::remove);
    item.put(Bookkeeping.REV, form.string(rev));
    item.put(Bookkeeping.LAYOUT, stamp);
    if (!copied.isEmpty()) {
      item.putIfAbsent(Bookkeeping.COPY, form.string(rev));
    }
    RowKey key = keys.mainKey(form.values(value));
    return finish(type.main(), RowLayout.Role.MAIN, key, value, item, type.main().indexes());
  }

  private @Nullable Row<A> guardRow(RowLayout kind, Map<String, A> value, RowKey owner) {
    Map<String, A> item = new HashMap<>();
    item.put(Bookkeeping.OWNER, form.list(owner.texts().stream().map(form::string).toList()));
    return row(kind, kind.role(), value, item, List.of());
  }

  private void addFarEnd(Map<String, A> swapped, Map<RowKey, Row<A>> rows) {
    for (RowLayout kind : type.rows()) {
      if (kind.role() == RowLayout.Role.MAIN || kind.role() == RowLayout.Role.MIRROR) {
        Row<A> row = row(kind, RowLayout.Role.MIRROR, swapped, shared(kind, swapped), List.of());
        if (row != null) {
          rows.putIfAbsent(row.key(), row);
        }
      }
    }
  }

  /**
   * What a copy holds. It includes attributes that newer code wrote, so that none is lost there.
   */
  private Map<String, A> shared(RowLayout kind, Map<String, A> value) {
    Map<String, A> item = new HashMap<>();
    value.forEach(
        (name, attribute) -> {
          boolean wanted =
              kind.only().isEmpty()
                  ? attributes.contains(name) || isUnknownField(name)
                  : kind.only().contains(name) || type.id().contains(name);
          if (wanted) {
            item.put(name, attribute);
          }
        });
    return item;
  }

  private boolean isUnknownField(String name) {
    return !Bookkeeping.isOurs(name)
        && !derived.contains(name)
        && !DERIVED_INDEX_KEY.matcher(name).matches();
  }

  private @Nullable Row<A> row(
      RowLayout kind,
      RowLayout.Role role,
      Map<String, A> value,
      Map<String, A> item,
      List<Placement> indexes) {
    RowKey key = keyOf(kind, form.values(value));
    return key == null ? null : finish(kind, role, key, value, item, indexes);
  }

  private Row<A> finish(
      RowLayout kind,
      RowLayout.Role role,
      RowKey key,
      Map<String, A> value,
      Map<String, A> item,
      List<Placement> indexes) {
    type.keyOnly().forEach(attribute -> item.remove(attribute.name()));
    Values values = form.values(value);
    for (Placement placement : indexes) {
      place(placement, values, item);
    }
    item.putAll(key.attributes(layout.primary(), form));
    if (layout.typeAttribute() != null) {
      item.put(layout.typeAttribute(), form.string(kind.kind()));
    }
    A expiry = type.ttl() == null ? null : value.get(type.ttl());
    if (expiry != null && layout.ttlAttribute() != null) {
      item.put(layout.ttlAttribute(), expiry);
    }
    return new Row<>(kind, role, key, item);
  }

  private void place(Placement placement, Values value, Map<String, A> item) {
    List<String> texts = placement.render(value);
    if (texts == null) {
      return;
    }
    IndexLayout index = layout.index(placement.index());
    keys.checkLimits(index, placement, texts);
    List<TypedAttribute> names = index.keys();
    for (int i = 0; i < texts.size(); i++) {
      item.put(names.get(i).name(), form.scalar(names.get(i).type(), texts.get(i)));
    }
  }

  private void findDerivedAttributes() {
    for (RowLayout row : type.rows()) {
      for (Placement placement : row.indexes()) {
        layout.index(placement.index()).keys().forEach(key -> derived.add(key.name()));
      }
    }
    derived.addAll(type.retired());
    if (layout.typeAttribute() != null) {
      derived.add(layout.typeAttribute());
    }
    if (type.ttl() != null && layout.ttlAttribute() != null) {
      derived.add(layout.ttlAttribute());
    }
    derived.add(Bookkeeping.OWN);
    derived.removeAll(attributes);
    layout.primary().keys().forEach(key -> derived.remove(key.name()));
  }

  private void findCopiedAttributes() {
    for (TypeLayout other : layout.types()) {
      for (EdgeLayout.End end :
          other.edge() == null ? List.<EdgeLayout.End>of() : other.edge().ends()) {
        if (end.node().equals(type.name())) {
          end.copies().forEach(copy -> copied.add(copy.source()));
        }
      }
    }
  }
}
