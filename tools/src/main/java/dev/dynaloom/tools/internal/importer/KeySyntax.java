package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How one table's keys are put together: their separator, and which pieces look like fixed words.
 */
final class KeySyntax {
  /** Times and UUIDs stay whole, although they contain ':' and '-'. */
  private static final Pattern WHOLE =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d(?::\\d\\d){0,2}(?:\\.\\d+)?(?:Z|[+-]\\d\\d:\\d\\d)?)?"
              + "|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final Pattern GENERIC =
      Pattern.compile(
          "(?i)([gl]si.*|[ps]k\\d*|.*[^a-z][ps]k|(partition|sort|hash|range).?key|data)");
  private static final Pattern WORD = Pattern.compile("[^0-9@ ]+");
  private static final Pattern CAPITALS = Pattern.compile("[A-Z][A-Z_-]*");

  /** Words that are fixed even where a value would be expected. */
  private static final Pattern STOCK_WORD =
      Pattern.compile("(?i)meta(data)?|profile|info|details?|root");

  private static final Pattern LEAD = Pattern.compile("[^\\p{L}0-9]?(\\p{Lu}+|\\p{L}+(?=[#:|]))");

  private final TableDescription keys;
  private final char separator;
  private final Pattern piece;
  private final Set<String> composed = new HashSet<>();

  KeySyntax(SampledTable table) {
    this.keys = table.keys();
    this.separator = separatorOf(table);
    String quoted = Pattern.quote(String.valueOf(separator));
    this.piece = Pattern.compile("(?s)(" + WHOLE + "|.*?)(?:" + quoted + "|\\z)");
    for (TypedAttribute key : keys.keyAttributes()) {
      boolean hasPieces =
          table.rows().stream()
              .map(row -> row.text(key.name()))
              .anyMatch(text -> text != null && split(text).size() > 1);
      if (key.type() == AttributeType.S
          && (hasPieces || isGeneric(key.name()))
          && !Kinds.mayNameAType(key.name())) {
        composed.add(key.name());
      }
    }
  }

  char separator() {
    return separator;
  }

  /** Whether the attribute is a key built from other things, rather than a field of its own. */
  boolean isComposed(String attribute) {
    return composed.contains(attribute);
  }

  /** Whether a key's name says nothing about what it holds, as PK or GSI1SK. */
  static boolean isGeneric(String attribute) {
    return GENERIC.matcher(attribute).matches();
  }

  /** Whether equal texts are surely the same value, wherever they stand. */
  static boolean isDistinctive(String text) {
    return WHOLE.matcher(text).matches();
  }

  static boolean isWordLike(String text) {
    return WORD.matcher(text).matches();
  }

  /** The word that a key begins with and its number of pieces, before the separator is known. */
  static String outline(String key) {
    Matcher lead = LEAD.matcher(key);
    return (lead.lookingAt() ? lead.group() : "")
        + key.chars().filter(c -> c == '#' || c == '|').count();
  }

  List<String> split(String key) {
    List<String> pieces = new ArrayList<>();
    Matcher matcher = piece.matcher(key);
    while (matcher.find()) {
      pieces.add(matcher.group(1));
      if (matcher.end(1) == key.length()) {
        break;
      }
    }
    return pieces;
  }

  List<String> pieces(SourceRow row, String attribute) {
    return split(requireNonNull(row.text(attribute)));
  }

  /** What a name such as {@code Status#Date} calls each piece; empty if it does not. */
  List<String> namesOfPieces(String attribute, int count) {
    List<String> names = split(attribute);
    return count > 1 && names.size() == count ? names : List.of();
  }

  /**
   * For each piece of the row's key, its text if that row alone makes it look fixed, or else null.
   */
  List<@Nullable String> words(SourceRow row, String attribute) {
    List<String> pieces = pieces(row, attribute);
    boolean holdsValuesOnly =
        !isComposed(attribute) || !namesOfPieces(attribute, pieces.size()).isEmpty();
    List<@Nullable String> words = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      String text = pieces.get(i);
      String before = i == 0 ? "" : Objects.requireNonNullElse(words.get(i - 1), "");
      boolean word =
          text.isEmpty()
              || (isWordLike(text)
                  && !isAField(row, text)
                  && fitsItsPlace(attribute, text, before, i, pieces.size()));
      words.add(word && !holdsValuesOnly ? text : null);
    }
    return words;
  }

  boolean isAField(SourceRow row, String text) {
    return row.item().keySet().stream()
        .anyMatch(
            name -> text.equals(row.text(name)) && !isComposed(name) && !Kinds.mayNameAType(name));
  }

  /** A word is usually followed by a value, and a whole partition key usually is one. */
  private boolean fitsItsPlace(
      String attribute, String text, String before, int position, int count) {
    if (count == 1) {
      return keys.primary().partition().stream().noneMatch(key -> key.name().equals(attribute))
          || CAPITALS.matcher(text).matches();
    }
    return before.isEmpty()
        || text.equals(before)
        || STOCK_WORD.matcher(text).matches()
        || (position < count - 1 && CAPITALS.matcher(text).matches());
  }

  private static char separatorOf(SampledTable table) {
    List<String> all = keysOf(table, table.keys().keyAttributes());
    if (all.stream().anyMatch(key -> key.contains("#"))) {
      return '#';
    }
    for (char candidate : "|:".toCharArray()) {
      if (prefixed(all, candidate) > 0) {
        return candidate;
      }
    }
    // These two are also common inside plain values, so they must be the rule in the table's keys.
    List<String> own =
        keysOf(table, table.keys().primary().keys()).stream()
            .filter(k -> !k.matches("[A-Z]+"))
            .toList();
    for (char candidate : "-_".toCharArray()) {
      if (prefixed(own, candidate) > own.size() / 2) {
        return candidate;
      }
    }
    return '#';
  }

  private static List<String> keysOf(SampledTable table, List<TypedAttribute> attributes) {
    return table.rows().stream()
        .flatMap(row -> attributes.stream().map(key -> row.text(key.name())))
        .filter(Objects::nonNull)
        .map(key -> WHOLE.matcher(key).replaceAll("0"))
        .toList();
  }

  /** A URL or an ARN is one value. */
  private static long prefixed(List<String> keys, char separator) {
    Pattern form = Pattern.compile("(?s)(?!arn:)[%1$s]?\\p{L}+[%1$s](?!//).+".formatted(separator));
    return keys.stream().filter(form.asMatchPredicate()).count();
  }
}
