package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.rows.ItemMap;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The names and values of one request. Users' text never enters an expression itself. */
public final class Placeholders {
  /** Most requests need no more placeholders than this, so theirs are made once. */
  private static final int COMMON = 32;

  /** Longer texts seldom repeat, and would cost more to compare than to send. */
  private static final int MAX_SHARED_LENGTH = 16;

  private static final String[] NAMES = numbered("#n");
  private static final String[] VALUES = numbered(":v");

  private final Map<String, String> aliases = new HashMap<>(COMMON);
  private final ItemMap<String> names = new ItemMap<>(COMMON);
  private final ItemMap<AttributeValue> values = new ItemMap<>(COMMON);

  /** The aliases of short strings and of numbers, if equal values share one. */
  private final @Nullable Map<String, String> strings;

  private final @Nullable Map<String, String> numbers;

  /** Gives each value an alias of its own. Cursors and tokens hold digests of such renderings. */
  public Placeholders() {
    this(false);
  }

  private Placeholders(boolean sharing) {
    this.strings = sharing ? new HashMap<>(COMMON) : null;
    this.numbers = sharing ? new HashMap<>() : null;
  }

  /**
   * For a request, whose every value the SDK copies and walks. Guards on nested records repeat a
   * few.
   */
  public static Placeholders sharingValues() {
    return new Placeholders(true);
  }

  public String name(String attribute) {
    String alias = aliases.get(attribute);
    if (alias == null) {
      alias = names.size() < COMMON ? NAMES[names.size()] : "#n" + names.size();
      aliases.put(attribute, alias);
      names.add(alias, attribute);
    }
    return alias;
  }

  public String value(AttributeValue value) {
    String text = value.s() != null ? value.s() : value.n();
    Map<String, String> shared = value.s() != null ? strings : numbers;
    return shared == null || text == null || text.length() > MAX_SHARED_LENGTH
        ? add(value)
        : shared.computeIfAbsent(text, first -> add(value));
  }

  /** As {@link #value}, without making a value that is there already. */
  String text(String text) {
    String alias = strings == null ? null : strings.get(text);
    return alias != null ? alias : value(AttributeValues.string(text));
  }

  String number(int number) {
    String digits = Integer.toString(number);
    String alias = numbers == null ? null : numbers.get(digits);
    return alias != null ? alias : value(AttributeValues.number(digits));
  }

  private String add(AttributeValue value) {
    String alias = values.size() < COMMON ? VALUES[values.size()] : ":v" + values.size();
    values.add(alias, value);
    return alias;
  }

  /** Null if there are none, since DynamoDB refuses an empty map. */
  public @Nullable Map<String, String> names() {
    return names.isEmpty() ? null : names;
  }

  /** Null if there are none, since DynamoDB refuses an empty map. */
  public @Nullable Map<String, AttributeValue> values() {
    return values.isEmpty() ? null : values;
  }

  private static String[] numbered(String prefix) {
    String[] aliases = new String[COMMON];
    for (int i = 0; i < COMMON; i++) {
      aliases[i] = prefix.concat(Integer.toString(i));
    }
    return aliases;
  }
}
