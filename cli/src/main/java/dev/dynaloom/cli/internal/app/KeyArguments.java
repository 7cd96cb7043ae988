package dev.dynaloom.cli.internal.app;

import dev.dynaloom.cli.internal.json.PlainJson;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.codec.Buckets;
import dev.dynaloom.runtime.internal.codec.StoredField;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Reads a word of the command line as the stored form of an id, or of a part of a pattern's key.
 */
public final class KeyArguments {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d{1,3})?");
  private static final Pattern INNERMOST = Pattern.compile(".*\\(([^(),]+)[,)].*");

  private KeyArguments() {}

  /** The attributes of a type's id. */
  public static Map<String, AttributeValue> id(ValueType type, List<String> words) {
    List<String> names = type.layout().id();
    requireCount(
        type.name(),
        names.stream().map(type.binding().mapping()::fieldName).toList(),
        List.of(),
        words);
    Map<String, AttributeValue> id = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      id.put(names.get(i), of(type.field(names.get(i)).orElseThrow(), words.get(i)));
    }
    return id;
  }

  public static void requireCount(
      String of, List<String> needed, List<String> optional, List<String> words) {
    if (words.size() < needed.size() || words.size() > needed.size() + optional.size()) {
      String usage =
          Stream.concat(
                  needed.stream().map(name -> "<" + name + ">"),
                  optional.stream().map(name -> "[<" + name + ">]"))
              .collect(Collectors.joining(" "));
      throw new CommandFailure(
          of
              + " takes "
              + (usage.isEmpty() ? "no arguments" : usage)
              + ", but was given "
              + words.size()
              + ".");
    }
  }

  /** Takes a name of a pattern's {@code by} or {@code sortBy}, such as {@code desc(day(at))}. */
  public static AttributeValue ofPart(List<ValueType> types, String part, String word) {
    Matcher call = INNERMOST.matcher(part);
    boolean isPlain = fieldOf(types, part).isPresent() || !call.matches();
    Optional<AttributeValue> bucket = isPlain ? Optional.empty() : bucket(part, word);
    return bucket
        .or(
            () ->
                fieldOf(types, isPlain ? part : call.group(1))
                    .map(
                        field ->
                            !isPlain && calls(part, "each")
                                ? member(field, word)
                                : of(field, word)))
        .orElseGet(() -> figure(part, word));
  }

  /** The field's codec decides which of the word's readings is meant. */
  static AttributeValue of(StoredField<?> field, String word) {
    return firstThatFits(field, readings(word));
  }

  private static AttributeValue member(StoredField<?> set, String word) {
    List<AttributeValue> singletons =
        readings(word).stream().map(reading -> AttributeValues.list(List.of(reading))).toList();
    return AttributeValues.elements(firstThatFits(set, singletons)).get(0);
  }

  private static List<AttributeValue> readings(String word) {
    List<AttributeValue> readings = new ArrayList<>(List.of(AttributeValues.string(word)));
    if (NUMBER.matcher(word).matches()) {
      readings.add(AttributeValues.number(word));
    }
    if (word.equals("true") || word.equals("false")) {
      readings.add(AttributeValues.bool(Boolean.parseBoolean(word)));
    }
    PlainJson.bytes(word).ifPresent(readings::add);
    return readings;
  }

  private static <V> AttributeValue firstThatFits(
      StoredField<V> field, List<AttributeValue> readings) {
    List<RuntimeException> refusals = new ArrayList<>();
    for (AttributeValue reading : readings) {
      try {
        return field.encode(field.decode(reading));
      } catch (RuntimeException e) {
        refusals.add(e);
      }
    }
    // A cause is the application's own objection, to the one reading that had the right type.
    throw refusals.stream()
        .filter(refusal -> refusal.getCause() != null)
        .findFirst()
        .orElse(refusals.get(0));
  }

  /** Hours and minutes are given as any time in them, like the field itself. */
  private static Optional<AttributeValue> bucket(String part, String word) {
    if (calls(part, Transform.YEAR.label())) {
      return time(part, word, "a year such as 2024", () -> Buckets.year(Year.parse(word)));
    }
    if (calls(part, Transform.MONTH.label())) {
      return time(
          part, word, StoredText.YEAR_MONTH.expected(), () -> Buckets.month(YearMonth.parse(word)));
    }
    if (Stream.of(Transform.DAY, Transform.WEEK, Transform.QUARTER)
        .anyMatch(days -> calls(part, days.label()))) {
      return time(
          part, word, StoredText.LOCAL_DATE.expected(), () -> Buckets.day(LocalDate.parse(word)));
    }
    return Optional.empty();
  }

  private static Optional<AttributeValue> time(
      String part, String word, String expected, Supplier<AttributeValue> parser) {
    try {
      return Optional.of(parser.get());
    } catch (DateTimeException e) {
      throw misfit(part, expected, word);
    }
  }

  /** What is no field is a count or a sum of an aggregate. */
  private static AttributeValue figure(String part, String word) {
    if (!NUMBER.matcher(word).matches()) {
      throw misfit(part, "a number", word);
    }
    return AttributeValues.number(word);
  }

  private static CommandFailure misfit(String part, String expected, String word) {
    return new CommandFailure(part + ": expected " + expected + ", but found \"" + word + "\"");
  }

  private static boolean calls(String part, String function) {
    return ("(" + part).contains("(" + function + "(");
  }

  private static Optional<StoredField<?>> fieldOf(List<ValueType> types, String attribute) {
    return types.stream()
        .<StoredField<?>>flatMap(type -> type.field(attribute).stream())
        .findFirst();
  }
}
