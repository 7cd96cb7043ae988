package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.CutTimes;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Obstacle;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One type's mapping together with its layout, in terms of attributes alone. */
public sealed class Binding permits TypedBinding {
  private static final SdkForm FORM = SdkForm.INSTANCE;

  private final Layout layout;
  private final StoredRows<AttributeValue> storedRows;
  private final Mapping<?, ?, ?, ?> mapping;
  private final TypeLayout type;
  private final StoredRows.Kind mainKind;
  private final OwnedRows<AttributeValue> rows;
  private final AttributeValue stamp;
  private final boolean handMade;
  private final boolean hasDisplacedId;
  private final Upgrades upgrades;
  private final CutTimes cutTimes;

  Binding(Layout layout, StoredRows<AttributeValue> storedRows, Mapping<?, ?, ?, ?> mapping) {
    this.layout = layout;
    this.storedRows = storedRows;
    this.mapping = mapping;
    this.type = layout.type(mapping.type());
    this.mainKind = new StoredRows.Kind(type, type.main());
    this.rows = new OwnedRows<>(layout, type, FORM);
    this.stamp = AttributeValues.string(type.stamp().toString());
    this.handMade = type.hasHandMadeKeys();
    this.hasDisplacedId = !layout.displacedId(type).isEmpty();
    this.cutTimes = new CutTimes(type);
    this.upgrades = new Upgrades(this, type, mapping);
  }

  public Mapping<?, ?, ?, ?> mapping() {
    return mapping;
  }

  public TypeLayout type() {
    return type;
  }

  public OwnedRows<AttributeValue> rows() {
    return rows;
  }

  /** The key of the row that a get reads for the value, or the id, with these attributes. */
  public RowKey rowKeyOf(Map<String, AttributeValue> attributes) {
    try {
      RowKey key = rows.keys().mainKey(FORM.values(attributes));
      storedRows.requireOwn(type, key);
      return key;
    } catch (KeyException e) {
      throw explained(e);
    }
  }

  public Upgrades upgrades() {
    return upgrades;
  }

  public boolean mayCutTimes() {
    return !cutTimes.fields().isEmpty();
  }

  /** The value's key-only times that a read will not give whole. See {@link CutTimes#kept}. */
  public Map<String, AttributeValue> cutTimes(
      Map<String, AttributeValue> value, Set<String> pending) {
    Map<String, AttributeValue> cut = new HashMap<>();
    for (TypedAttribute field : cutTimes.fields()) {
      String kept = cutTimes.kept(field.name(), FORM.values(value), pending);
      if (kept != null) {
        cut.put(field.name(), mapping.reread(field.name(), FORM.scalar(field.type(), kept)));
      }
    }
    return cut;
  }

  /** The attributes that repeat one of a node or a parent. */
  public Set<String> copies() {
    return writes().copying().stream()
        .flatMap(reference -> reference.copies().stream())
        .map(Reference.Copy::attribute)
        .collect(Collectors.toSet());
  }

  /** Reads the row as it is, without an upgrade, and names the row if that fails. */
  public <R> R read(
      Map<String, AttributeValue> row, Function<Map<String, AttributeValue>, R> reader) {
    try {
      return reader.apply(withKeyOnly(row));
    } catch (RuntimeException e) {
      throw new UnreadableItemException(
          "Cannot read the "
              + type.name()
              + " at "
              + RowKey.of(layout.primary(), FORM.values(row))
              + ": "
              + e.getMessage(),
          e);
    }
  }

  /**
   * A whole row with the new form of its upgraded fields. It may be the same map.
   *
   * @throws UnreadableItemException if an upgrade fails on it, or was finished without it
   */
  public Map<String, AttributeValue> upgraded(Map<String, AttributeValue> row) {
    return upgraded(row, type.attributes());
  }

  /** The same for some attributes, of a row that has what is {@link Upgrades#neededFor} them. */
  public Map<String, AttributeValue> upgraded(
      Map<String, AttributeValue> row, Collection<String> wanted) {
    return upgrades.appliesTo(row) ? read(row, whole -> upgrades.upgrade(whole, wanted)) : row;
  }

  /** A whole row with all that its value has: it is {@link #upgraded}, and has its defaults. */
  public Map<String, AttributeValue> complete(Map<String, AttributeValue> row) {
    return completeNarrow(upgraded(row));
  }

  /**
   * Any row with its key-only fields and defaults, and each attribute in its usual type. That
   * serves for ids, versions, copies, and what guards and aggregates are made of, none of which an
   * upgrade changes.
   */
  public Map<String, AttributeValue> completeNarrow(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> whole = new HashMap<>(withKeyOnly(row));
    mapping
        .defaults()
        .forEach(
            (name, value) ->
                whole.merge(
                    name,
                    value,
                    (stored, fallback) -> FORM.text(stored) == null ? fallback : stored));
    for (String name : mapping.usualTypes().keySet()) {
      whole.computeIfPresent(name, mapping::inUsualType);
    }
    return whole;
  }

  /** Whether {@link #completeNarrow} leaves every row as it is. */
  public boolean storesAllAsRead() {
    return type.keyOnly().isEmpty()
        && !hasDisplacedId
        && mapping.defaults().isEmpty()
        && mapping.usualTypes().isEmpty();
  }

  /** A guard or a narrow lookup row does not. */
  boolean holdsWholeValue(Map<String, AttributeValue> row) {
    RowLayout kind = Objects.requireNonNullElse(storedRows.kindOf(row), mainKind).row();
    return kind.role() != RowLayout.Role.GUARD && kind.only().isEmpty();
  }

  /** Whether the row is one of this type's. */
  public boolean owns(Map<String, AttributeValue> row) {
    StoredRows.Kind kind = storedRows.kindOf(row);
    return kind != null && kind.type().name().equals(type.name());
  }

  /** The attribute that a write must test to know that the row at its key is not another type's. */
  public @Nullable String ownershipAttribute() {
    return type.isOverlapping() ? layout.typeAttribute() : null;
  }

  public String describe(Map<String, AttributeValue> id) {
    return rows.keys().describe(FORM.values(id));
  }

  /**
   * What a change makes of a stored attribute. A new record keeps the old one's unknown entries.
   */
  private @Nullable AttributeValue apply(Change change, @Nullable AttributeValue old) {
    String name = change.attribute();
    AttributeValue next = change.applyAsRead(old, stored -> mapping.reread(name, stored));
    return change instanceof Change.Assign && old != null && next != null
        ? mapping.keepUnknown(Map.of(name, old), Map.of(name, next)).get(name)
        : next;
  }

  /** Changes a value in place, throwing what the caller should see if that cannot be done. */
  public void change(Map<String, AttributeValue> value, Change change) {
    change(value, change, "");
  }

  /** The same, where {@code place} ends the value's description in a message. */
  public void change(Map<String, AttributeValue> value, Change change, String place) {
    try {
      value.compute(change.attribute(), (name, old) -> apply(change, old));
    } catch (Obstacle e) {
      throw new ConditionFailedException(
          mapping.readKey(value), describe(value) + place + " " + e.getMessage());
    } catch (TooLargeException | KeyException e) {
      throw new TooLargeException(describe(value) + place + ": " + e.getMessage(), e);
    }
  }

  /** The id attributes of any row that holds a copy of the value. */
  public Map<String, AttributeValue> idOf(Map<String, AttributeValue> row) {
    return read(row, mapping::idOf);
  }

  /** The key that these attributes name at a place in the table, whatever its condition. */
  public RowKey keyAt(Placement place, Map<String, AttributeValue> attributes) {
    try {
      return Objects.requireNonNull(
          rows.keys().render(place.unconditional(), FORM.values(attributes)));
    } catch (KeyException e) {
      throw explained(e);
    }
  }

  /** The value as its main row holds it. */
  public Map<String, AttributeValue> oriented(Map<String, AttributeValue> value) {
    try {
      return rows.oriented(value);
    } catch (KeyException e) {
      throw explained(e);
    }
  }

  /** A main row's value, turned round if the caller named a symmetric edge from its other end. */
  public Map<String, AttributeValue> asSeenBy(
      Map<String, AttributeValue> id, Map<String, AttributeValue> value) {
    return rows.isReversed(id) ? rows.swapped(value) : value;
  }

  /**
   * Whether the condition holds of the caller's value if the {@link Expr#sufficient} one holds of
   * the main row. A default is never a record and never has entries, so it is nothing to a path
   * inside it.
   */
  public boolean canTestStored(Map<String, AttributeValue> id, Expr condition) {
    return !rows.isReversed(id)
        && condition.sufficient().isShort()
        && condition
            .leaves()
            .map(Expr.Leaf::path)
            .noneMatch(
                path ->
                    upgrades.gives(path.attribute())
                        || (path.steps().isEmpty()
                            && mapping.defaults().containsKey(path.attribute())));
  }

  public WriteModel writes() {
    return rows.writes();
  }

  /** The relations that a node of this type counts, one for each counter. */
  public List<Relation> counters() {
    return Relation.byCounter(writes().children());
  }

  /** Those of them that copy from it. */
  public List<Relation> copiers() {
    return Relation.byCounter(writes().copiers());
  }

  /** A row from another program, or from before it was enforced, is counted once we write it. */
  public static boolean isCounted(Reference reference, Map<String, AttributeValue> mainRow) {
    Stamp stamp = stampOf(mainRow);
    return stamp != null
        && stamp.revision() >= reference.countedSince()
        && (reference.isEnd() || mainRow.containsKey(Bookkeeping.receiptOf(reference)));
  }

  /** Whether this is an edge that its ends would count. */
  public boolean isCounted(Map<String, AttributeValue> mainRow) {
    return type.isEdge() && isCounted(type.references().get(0), mainRow);
  }

  /** The oldest revision that may write the row; 0 for a row that another program wrote. */
  public static int floorOf(Map<String, AttributeValue> mainRow) {
    Stamp stamp = stampOf(mainRow);
    return stamp == null ? 0 : stamp.floor();
  }

  /** This code's {@code _layout}. */
  public AttributeValue stamp() {
    return stamp;
  }

  /** Returns null for a row that another program wrote. */
  public static @Nullable Stamp stampOf(Map<String, AttributeValue> mainRow) {
    String text = FORM.values(mainRow).text(Bookkeeping.LAYOUT);
    return text == null ? null : Stamp.parse(text);
  }

  /** Such a type comes from a table that other programs may still write to. */
  public boolean hasHandMadeKeys() {
    return handMade;
  }

  /** Gives a key that is too long the exception that other limits have. */
  public static RuntimeException explained(RuntimeException failure) {
    return failure instanceof KeyException.TooLong
        ? new TooLargeException(String.valueOf(failure.getMessage()), failure)
        : failure;
  }

  private Map<String, AttributeValue> withKeyOnly(Map<String, AttributeValue> row) {
    // A value that was never stored may have no key.
    boolean mayBeDisplaced =
        hasDisplacedId && row.containsKey(layout.primary().partition().get(0).name());
    if (type.keyOnly().isEmpty() && !mayBeDisplaced) {
      return row;
    }
    StoredRows.Kind kind = Objects.requireNonNullElse(storedRows.kindOf(row), mainKind);
    Map<String, AttributeValue> whole = storedRows.withKeyOnly(kind, row);
    Map<String, AttributeValue> value =
        mayBeDisplaced ? storedRows.withDisplacedId(kind, row) : null;
    if (value == null) {
      return whole;
    }
    type.keyOnly().forEach(field -> value.compute(field.name(), (name, old) -> whole.get(name)));
    // A derived key spells a time in its own way.
    value.putAll(mapping.idOf(value));
    Map<String, AttributeValue> key =
        new HashMap<>(rowKeyOf(value).attributes(layout.primary(), FORM));
    type.id().forEach(key::remove);
    value.putAll(key);
    return value;
  }

  /** As {@link #readAndWrittenAgain}, but a value that cannot be read has no other form. */
  public Map<String, AttributeValue> writtenAgain(Map<String, AttributeValue> attributes) {
    try {
      return readAndWrittenAgain(attributes);
    } catch (RuntimeException unreadable) {
      return attributes;
    }
  }

  /**
   * The attributes of the value that these are read as. A value that cannot be written, such as a
   * foreign one, has no other form.
   */
  public Map<String, AttributeValue> readAndWrittenAgain(Map<String, AttributeValue> attributes) {
    return readAndWrittenAgain(mapping(), attributes);
  }

  private <T> Map<String, AttributeValue> readAndWrittenAgain(
      Mapping<T, ?, ?, ?> typed, Map<String, AttributeValue> attributes) {
    T value = read(attributes, typed::read);
    Map<String, AttributeValue> again;
    try {
      again = new HashMap<>(typed.withoutInitialValues(attributes, typed.write(value)));
    } catch (RuntimeException noOtherForm) {
      return attributes;
    }
    upgrades
        .oldAttributes()
        .forEach(name -> again.compute(name, (same, none) -> attributes.get(name)));
    return again;
  }
}
