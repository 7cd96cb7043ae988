package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rows that a value of one type owns, with their keys. Every write is the difference
 * between the rows that are stored and these.
 */
public final class OwnedRows<A> {

  /** The table's keys, and the bookkeeping that is not derived. */
  private static final int MAIN_ROW_EXTRAS = 5;

  /** With the main row, the rows of a set that is replaced whole still fit one transaction. */
  public static final int MAX_MEMBERS = 49;

  private final Layout layout;
  private final TypeLayout type;
  private final AttributeForm<A> form;
  private final TypeKeys keys;
  private final A stamp;
  private final A mainKind;
  private final boolean keysAreApart;
  private final Set<String> keyAttributes = new HashSet<>();
  private final Set<String> attributes;
  private final Set<String> derived = new LinkedHashSet<>();
  private final WriteModel writes;

  public OwnedRows(Layout layout, TypeLayout type, AttributeForm<A> form) {
    this.layout = layout;
    this.type = type;
    this.form = form;
    this.keys = new TypeKeys(layout.primary(), type);
    this.stamp = form.string(type.stamp().toString());
    this.attributes = new LinkedHashSet<>(type.attributes());
    findDerivedAttributes();
    this.writes = new WriteModel(layout, type);
    this.mainKind = form.string(type.main().kind());
    this.keysAreApart = findKeyAttributes();
  }

  public TypeKeys keys() {
    return keys;
  }

  /** The attributes of a main row, other than its key, that follow from the value. */
  public Set<String> derivedAttributes() {
    return Collections.unmodifiableSet(derived);
  }

  public WriteModel writes() {
    return writes;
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
    if (type.rows().size() == 1 && !type.isSymmetric()) {
      return List.of(main);
    }
    // A link from a node to itself gives some rows twice.
    Map<RowKey, Row<A>> rows = new LinkedHashMap<>();
    rows.put(main.key(), main);
    List<A> own = new ArrayList<>();
    for (RowLayout kind : type.rows()) {
      for (Row<A> row : besideMain(kind, oriented, main.key())) {
        if (rows.putIfAbsent(row.key(), row) == null && !kind.role().followsFromId()) {
          row.key().texts().forEach(text -> own.add(form.string(text)));
        }
      }
    }
    if (type.isSymmetric()) {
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
    return keys.render(kind.key(), value);
  }

  /** Returns the key attributes that put a value in an index; none if it does not belong there. */
  public Map<String, A> indexKeys(Placement placement, Values value) {
    keys.requireSortableTimes(value);
    Map<String, A> item = new LinkedHashMap<>();
    place(placement, value, item::put);
    return item;
  }

  /** Returns the value as its main row holds it: a symmetric edge may have to turn round. */
  public Map<String, A> oriented(Map<String, A> value) {
    return isReversed(value) ? swapped(value) : value;
  }

  /** Whether this is a symmetric edge as its mirror holds it. */
  public boolean isReversed(Map<String, A> value) {
    return type.isSymmetric()
        && keys.mainKey(form.values(value)).compareTo(keys.mainKey(form.values(swapped(value))))
            > 0;
  }

  /** Returns a symmetric edge as seen from its other end. */
  public Map<String, A> swapped(Map<String, A> value) {
    Map<String, A> swapped = new HashMap<>(value);
    for (TypeLayout.Swap swap : type.swaps()) {
      swapped.compute(swap.from(), (name, old) -> value.get(swap.to()));
      swapped.compute(swap.to(), (name, old) -> value.get(swap.from()));
    }
    return swapped;
  }

  /** Returns the keys that follow from the id alone: the main row's first, then the mirrors'. */
  public Set<RowKey> keysFromId(Map<String, A> id) {
    Set<RowKey> all = new LinkedHashSet<>();
    for (Map<String, A> end :
        type.isSymmetric() ? List.of(oriented(id), swapped(oriented(id))) : List.of(id)) {
      for (RowLayout kind : type.rows()) {
        if (kind.role().followsFromId()) {
          all.add(Objects.requireNonNull(keyOf(kind, form.values(end))));
        }
      }
    }
    return all;
  }

  private Row<A> mainRow(Map<String, A> value, String rev) {
    ItemMap<A> item = ItemMap.copyOf(value, derived.size() + MAIN_ROW_EXTRAS);
    // Searching the row for each name that is added would take a fifth of the time of a mapping.
    boolean allNew = keysAreApart && value instanceof ItemMap.Fields;
    if (!allNew) {
      derived.forEach(item::remove);
    }
    BiConsumer<String, A> out = allNew ? item::add : item::put;
    out.accept(Bookkeeping.REV, form.string(rev));
    out.accept(Bookkeeping.LAYOUT, stamp);
    for (String token : writes.tokens()) {
      item.putIfAbsent(token, form.string(rev));
    }
    Values values = form.values(value);
    keys.requireSortableTimes(values);
    RowKey key = keys.mainKey(values);
    addDerived(type.main(), key, value, type.main().indexes(), out);
    return finish(type.main(), RowLayout.Role.MAIN, key, item);
  }

  private List<Row<A>> besideMain(RowLayout kind, Map<String, A> value, RowKey main) {
    KeyPart.Field each = kind.role() == RowLayout.Role.LOOKUP ? kind.key().each() : null;
    if (each != null) {
      return memberRows(kind, each, value);
    }
    Row<A> row =
        switch (kind.role()) {
          case MIRROR, LOOKUP -> copyRow(kind, value);
          case GUARD -> guardRow(kind, value, main);
          case MAIN, HISTORY -> null;
        };
    return row == null ? List.of() : List.of(row);
  }

  private List<Row<A>> memberRows(RowLayout kind, KeyPart.Field each, Map<String, A> value) {
    A set = value.get(each.attribute());
    List<A> members = set == null ? List.of() : form.members(set);
    if (members.size() > MAX_MEMBERS) {
      throw new KeyException.TooLong(
          "%s of %s would have %d members. Each takes a row, so the limit is %d"
              .formatted(
                  each.attribute(),
                  keys.describe(form.values(value)),
                  members.size(),
                  MAX_MEMBERS));
    }
    // A set has no order, and the list of owned keys must not depend on the one that it came in.
    SortedMap<RowKey, Row<A>> rows = new TreeMap<>();
    Map<String, A> withMember = new HashMap<>(value);
    for (A member : members) {
      withMember.put(each.source(), member);
      Row<A> row = row(kind, kind.role(), withMember, shared(kind, value), List.of());
      if (row != null) {
        rows.put(row.key(), row);
      }
    }
    return List.copyOf(rows.values());
  }

  private @Nullable Row<A> guardRow(RowLayout kind, Map<String, A> value, RowKey owner) {
    Map<String, A> item = new HashMap<>();
    item.put(Bookkeeping.OWNER, form.list(owner.texts().stream().map(form::string).toList()));
    return row(kind, kind.role(), value, item, List.of());
  }

  private void addFarEnd(Map<String, A> swapped, Map<RowKey, Row<A>> rows) {
    for (RowLayout kind : type.rows()) {
      if (kind.role().followsFromId()) {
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
                  : (kind.only().contains(name) && !type.retired().contains(name))
                      || type.id().contains(name);
          if (wanted && !type.having(TypeLayout.Trait.TOTAL).contains(name)) {
            item.put(name, attribute);
          }
        });
    return item;
  }

  /** What a row holds of its value, fields that this code does not know included. */
  public Map<String, A> fieldsOf(Map<String, A> row) {
    Map<String, A> fields = shared(type.main(), row);
    fields.keySet().removeIf(name -> keyAttributes.contains(name) && !attributes.contains(name));
    return fields;
  }

  /** A newer layout's expiry is one. Its index keys are not: a copy would join their index. */
  private boolean isUnknownField(String name) {
    return (!Bookkeeping.isOurs(name)
            || name.equals(Bookkeeping.TTL)
            || name.equals(layout.ttlAttribute()))
        && !derived.contains(name)
        && !name.matches("[GL]SI[0-9]+[PS]K");
  }

  private @Nullable Row<A> row(
      RowLayout kind,
      RowLayout.Role role,
      Map<String, A> value,
      Map<String, A> item,
      List<Placement> indexes) {
    RowKey key = keyOf(kind, form.values(value));
    if (key == null) {
      return null;
    }
    addDerived(kind, key, value, indexes, item::put);
    if (role != RowLayout.Role.GUARD && (!type.upgrades().isEmpty() || type.oldestReadable() > 0)) {
      // Each row is read on its own, so each says which forms it has.
      item.put(Bookkeeping.LAYOUT, stamp);
    }
    return finish(kind, role, key, item);
  }

  /** Drops key-only fields. A row other than the main one has only the id in its keys for sure. */
  private Row<A> finish(RowLayout kind, RowLayout.Role role, RowKey key, Map<String, A> item) {
    for (int i = 0; i < type.keyOnly().size(); i++) {
      String name = type.keyOnly().get(i).name();
      boolean inKeys = role == RowLayout.Role.MAIN || type.id().contains(name);
      if (inKeys && !keyAttributes.contains(name)) {
        item.remove(name);
      }
    }
    return new Row<>(kind, role, key, item);
  }

  /** Adds a row's keys, kind and expiry. */
  private void addDerived(
      RowLayout kind,
      RowKey key,
      Map<String, A> value,
      List<Placement> indexes,
      BiConsumer<String, A> out) {
    for (int i = 0; i < indexes.size(); i++) {
      place(indexes.get(i), form.values(value), out);
    }
    add(layout.primary().partition().get(0), key.partition(), out);
    if (key.sort() != null) {
      add(layout.primary().sort().get(0), key.sort(), out);
    }
    if (layout.typeAttribute() != null) {
      out.accept(
          layout.typeAttribute(),
          kind.role() == RowLayout.Role.MAIN ? mainKind : form.string(kind.kind()));
    }
    A expiry = type.ttl() == null ? null : value.get(type.ttl());
    // Another program's text is no expiry, and a claim's condition could not compare it.
    if (expiry != null
        && layout.ttlAttribute() != null
        && (kind.role() != RowLayout.Role.GUARD || Expiry.isNumber(expiry, form))) {
      out.accept(layout.ttlAttribute(), expiry);
    }
  }

  private void place(Placement placement, Values value, BiConsumer<String, A> out) {
    List<String> texts = placement.render(value);
    if (texts == null) {
      return;
    }
    IndexLayout index = layout.index(placement.index());
    keys.checkLimits(index, placement, texts);
    int split = index.partition().size();
    for (int i = 0; i < texts.size(); i++) {
      add(i < split ? index.partition().get(i) : index.sort().get(i - split), texts.get(i), out);
    }
  }

  private void add(TypedAttribute key, String text, BiConsumer<String, A> out) {
    out.accept(key.name(), form.scalar(key.type(), text));
  }

  /** Whether each key attribute of the main row has a name of its own, which no field has. */
  private boolean findKeyAttributes() {
    List<TypedAttribute> all = layout.primary().keys();
    for (Placement placement : type.main().indexes()) {
      all.addAll(layout.index(placement.index()).keys());
    }
    for (TypedAttribute key : all) {
      keyAttributes.add(key.name());
    }
    return keyAttributes.size() == all.size()
        && Collections.disjoint(keyAttributes, attributes)
        && !keyAttributes.contains(layout.typeAttribute())
        && type.ttl() == null;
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
}
