package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes and reads the keys of one type's rows. */
public final class TypeKeys {
  private static final int MAX_BYTES_PER_CHAR = 3;

  private final IndexLayout primary;
  private final TypeLayout type;
  private final boolean lossy;

  /** Set where the partition and sort keys are the same, as a node's are. */
  private final @Nullable KeyTemplate bothKeys;

  public TypeKeys(IndexLayout primary, TypeLayout type) {
    this.primary = primary;
    this.type = type;
    Placement key = type.main().key();
    this.lossy = hasTimePattern(key);
    boolean same =
        key.sort().size() == 1
            && key.sort().get(0).toString().equals(key.partition().get(0).toString());
    this.bothKeys = same ? key.sort().get(0) : null;
  }

  /**
   * Returns the key of the main row. On a symmetric edge it is the row at the value's from end,
   * which may be the mirror.
   *
   * @throws KeyException if the id cannot be in a key
   */
  public RowKey mainKey(Values id) {
    List<String> keys =
        bothKeys == null ? type.main().key().render(id) : twice(bothKeys.render(id));
    if (keys == null) {
      throw new KeyException(type.name() + " needs its whole id: " + String.join(", ", type.id()));
    }
    checkLimits(primary, type.main().key(), keys);
    RowKey key = RowKey.of(keys);
    if (lossy) {
      requireNothingLost(id, key);
    }
    return key;
  }

  /**
   * Returns the key that a value has at a place in the table, or null if it has none.
   *
   * @throws KeyException if that key is impossible or too long
   */
  public @Nullable RowKey render(Placement placement, Values value) {
    List<String> texts = placement.render(value);
    if (texts == null) {
      return null;
    }
    checkLimits(primary, placement, texts);
    return RowKey.of(texts);
  }

  /** Returns the text of each attribute in a main row's key, or null if it is no such key. */
  public @Nullable Map<String, String> parse(RowKey key) {
    Map<String, String> values = match(type.main().key(), key.texts());
    // A shard must be the one that its inputs give.
    Values fields =
        name -> values == null || name.equals(KeyPart.Shard.NAME) ? null : values.get(name);
    return values != null && key.texts().equals(type.main().key().render(fields)) ? values : null;
  }

  /** Returns the attributes that keys hold whole, or null if the placement does not give them. */
  public static @Nullable Map<String, String> match(Placement placement, List<String> keys) {
    List<KeyTemplate> templates = placement.templates();
    if (templates.size() != keys.size()) {
      return null;
    }
    KeyReader reader = new KeyReader();
    for (int i = 0; i < keys.size(); i++) {
      if (!reader.add(templates.get(i), keys.get(i))) {
        return null;
      }
    }
    return reader.agreedValues();
  }

  /** Refuses a time that a hand-made sort key would put where no range looks for it. */
  void requireSortableTimes(Values value) {
    List<String> times = type.having(TypeLayout.Trait.ISO_TIME);
    for (int i = 0; i < times.size(); i++) {
      String attribute = times.get(i);
      String text = value.text(attribute);
      if (text != null && Times.hasSignedYear(text) && sortsAsStored(attribute)) {
        throw new KeyException(
            attribute
                + " "
                + text
                + " is part of a sort key, which keeps only the years 0 to 9999 in order");
      }
    }
  }

  private boolean sortsAsStored(String attribute) {
    return type.main().placements().stream()
        .flatMap(keys -> keys.sort().stream())
        .flatMap(template -> template.fields().stream())
        .anyMatch(field -> field.attribute().equals(attribute) && field.isTimeAsStored());
  }

  /** Names a value in a message, as {@code User(id=1)}. */
  public String describe(Values id) {
    StringJoiner text = new StringJoiner(", ", type.name() + "(", ")");
    type.id()
        .forEach(
            attribute ->
                text.add(
                    attribute + "=" + Text.abbreviate(String.valueOf(id.text(attribute)), 80)));
    return text.toString();
  }

  /** Refuses keys that DynamoDB would, keeping one byte of a sort key for the bounds of a range. */
  void checkLimits(IndexLayout index, Placement placement, List<String> keys) {
    int chars = 0;
    for (int i = 0; i < keys.size(); i++) {
      chars += keys.get(i).length();
    }
    if (chars * MAX_BYTES_PER_CHAR < ItemSize.MAX_SORT_KEY) {
      return;
    }
    int split = index.partition().size();
    checkLimit(
        index,
        "partition",
        placement.partition(),
        keys.subList(0, split),
        ItemSize.MAX_PARTITION_KEY);
    checkLimit(
        index,
        "sort",
        placement.sort(),
        keys.subList(split, keys.size()),
        ItemSize.MAX_SORT_KEY - 1);
  }

  private void checkLimit(
      IndexLayout index, String role, List<KeyTemplate> templates, List<String> keys, int limit) {
    List<TypedAttribute> attributes = role.equals("sort") ? index.sort() : index.partition();
    int bytes = 0;
    for (int i = 0; i < keys.size(); i++) {
      bytes += attributes.get(i).bytesOf(keys.get(i));
    }
    if (bytes > limit) {
      throw new KeyException.TooLong(
          "The "
              + role
              + " key "
              + templates.stream().map(KeyTemplate::display).collect(Collectors.joining(", "))
              + " of "
              + type.name()
              + (index.name() == null ? "" : " in " + index.name())
              + " would be "
              + bytes
              + " bytes, and the limit is "
              + limit
              + ": "
              + Text.abbreviate(keys.get(0), 80));
    }
  }

  private static @Nullable List<String> twice(@Nullable String key) {
    return key == null ? null : List.of(key, key);
  }

  /** A format that drops part of an id would give two values one row. */
  private void requireNothingLost(Values id, RowKey key) {
    Map<String, String> kept = match(type.main().key(), key.texts());
    for (KeyTemplate template : type.main().key().templates()) {
      for (KeyPart.Field field : template.fields()) {
        String given = id.text(field.attribute());
        String read = kept == null ? null : kept.get(field.attribute());
        if (given != null
            && field.timePattern() != null
            && (read == null || field.type().compare(given, read) != 0)) {
          throw new KeyException(
              field.attribute()
                  + " "
                  + given
                  + " is finer than the key "
                  + template.display()
                  + " can hold, so "
                  + key
                  + " would be ambiguous");
        }
      }
    }
  }

  private static boolean hasTimePattern(Placement placement) {
    for (KeyTemplate template : placement.templates()) {
      for (KeyPart.Field field : template.fields()) {
        if (field.timePattern() != null) {
          return true;
        }
      }
    }
    return false;
  }
}
