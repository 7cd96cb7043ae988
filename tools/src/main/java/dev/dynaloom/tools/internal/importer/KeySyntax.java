package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.importer.SourceTable.SourceRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one table's keys are put together: their separator, and which pieces are fixed words. */
final class KeySyntax {
  /** Times and UUIDs stay whole, although they contain ':' and '-'. */
  private static final String WHOLE =
      "\\d{4}-\\d\\d-\\d\\d(?:T\\d\\d(?::\\d\\d){0,2}(?:\\.\\d+)?(?:Z|[+-]\\d\\d:\\d\\d)?)?"
          + "|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

  private static final Pattern GENERIC =
      Pattern.compile(
          "(?i)([gl]si.*|[ps]k\\d*|.*[^a-z][ps]k|(partition|sort|hash|range).?key|data)");

  private final SourceTable table;
  private final char separator;
  private final Pattern piece;
  private final Set<String> composed = new HashSet<>();

  KeySyntax(SourceTable table) {
    this.table = table;
    this.separator = separatorOf(table);
    String quoted = Pattern.quote(String.valueOf(separator));
    this.piece = Pattern.compile("(?s)(" + WHOLE + "|.*?)(?:" + quoted + "|\\z)");
    for (TypedAttribute key : table.keyAttributes()) {
      boolean hasPieces =
          table.rows().stream()
              .map(row -> row.text(key.name()))
              .anyMatch(text -> text != null && split(text).size() > 1);
      if (key.type() == AttributeType.S && (hasPieces || isGeneric(key.name()))) {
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
    return text.matches(WHOLE);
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

  /** For each piece of the row's key, its text if it looks like a fixed word, or else null. */
  List<@Nullable String> words(SourceRow row, String attribute) {
    List<String> pieces = split(requireNonNull(row.text(attribute)));
    List<@Nullable String> words = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      String text = pieces.get(i);
      boolean last = i == pieces.size() - 1;
      boolean afterWord = i > 0 && words.get(i - 1) != null && !pieces.get(i - 1).isEmpty();
      boolean word =
          text.isEmpty()
              || (looksLikeAWord(row, text)
                  && (pieces.size() == 1 ? standsAlone(row, attribute) : !(afterWord && last)));
      words.add(word && isComposed(attribute) ? text : null);
    }
    return words;
  }

  /** The primary key with its values blanked, which rows of one kind share. */
  String shape(SourceRow row) {
    return table.primary().keys().stream()
        .map(key -> words(row, key.name()).toString())
        .collect(Collectors.joining());
  }

  private boolean looksLikeAWord(SourceRow row, String text) {
    return text.matches("[^0-9@ ]+")
        && row.item().keySet().stream()
            .filter(name -> !isComposed(name) && !Kinds.mayNameAType(name))
            .noneMatch(name -> text.equals(row.text(name)));
  }

  /** A lone word is fixed, as PROFILE, unless rows that are otherwise alike have several others. */
  private boolean standsAlone(SourceRow row, String attribute) {
    String text = requireNonNull(row.text(attribute));
    if (table.primary().partition().get(0).name().equals(attribute)) {
      return text.equals(text.toUpperCase(Locale.ROOT));
    }
    return table.rows().stream()
            .filter(other -> other.item().keySet().equals(row.item().keySet()))
            .map(other -> other.text(attribute))
            .filter(other -> other != null && split(other).size() == 1)
            .distinct()
            .limit(3)
            .count()
        < 3;
  }

  private static char separatorOf(SourceTable table) {
    List<String> all = keysOf(table, table.keyAttributes());
    for (char candidate : "#:|".toCharArray()) {
      if (prefixed(all, candidate) > 0) {
        return candidate;
      }
    }
    // These two are also common inside plain values, so they must be the rule in the table's keys.
    List<String> own =
        keysOf(table, table.primary().keys()).stream().filter(k -> !k.matches("[A-Z]+")).toList();
    for (char candidate : "-_".toCharArray()) {
      if (prefixed(own, candidate) > own.size() / 2) {
        return candidate;
      }
    }
    return '#';
  }

  private static List<String> keysOf(SourceTable table, List<TypedAttribute> attributes) {
    return table.rows().stream()
        .flatMap(row -> attributes.stream().map(key -> row.text(key.name())))
        .filter(Objects::nonNull)
        .map(key -> key.replaceAll(WHOLE, "0"))
        .toList();
  }

  private static long prefixed(List<String> keys, char separator) {
    String form = "(?s)[%1$s]?\\p{L}+[%1$s].+".formatted(separator);
    return keys.stream().filter(key -> key.matches(form)).count();
  }
}
