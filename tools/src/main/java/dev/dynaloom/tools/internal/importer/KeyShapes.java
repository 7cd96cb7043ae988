package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each row's primary key with its values blanked, which rows of one kind share. */
final class KeyShapes {
  /** This many words in one place, on rows that are otherwise alike, are values of a field. */
  private static final int VARIANTS_OF_A_VALUE = 3;

  /** No design has more fixed words in one place, unless each is common. */
  private static final int MOST_WORDS = 25;

  private final KeySyntax syntax;
  private final List<String> attributes;
  private final Map<SourceRow, List<List<@Nullable String>>> shapes = new LinkedHashMap<>();

  KeyShapes(SampledTable table, KeySyntax syntax) {
    this.syntax = syntax;
    this.attributes = table.keys().primary().keys().stream().map(TypedAttribute::name).toList();
    for (SourceRow row : table.rows()) {
      shapes.put(row, attributes.stream().map(attribute -> syntax.words(row, attribute)).toList());
    }
    for (int key = 0; key < attributes.size(); key++) {
      int pieces = 0;
      for (List<List<@Nullable String>> shape : shapes.values()) {
        pieces = Math.max(pieces, shape.get(key).size());
      }
      for (int position = pieces - 1; position >= 0; position--) {
        blankValues(key, position);
      }
    }
  }

  List<List<@Nullable String>> of(SourceRow row) {
    return requireNonNull(shapes.get(row));
  }

  List<String> wordsOf(SourceRow row) {
    return of(row).stream().flatMap(List::stream).filter(Objects::nonNull).distinct().toList();
  }

  /** Whether a row looks like another with a slip in its key, such as USR#1 or USER1 for USER#1. */
  boolean isSlipOf(SourceRow odd, SourceRow sound) {
    return sound.item().size() > attributes.size()
        && odd.item().keySet().equals(sound.item().keySet())
        && IntStream.range(0, attributes.size())
            .allMatch(
                key -> of(odd).get(key).equals(of(sound).get(key)) || beginsAlike(odd, sound, key));
  }

  private boolean beginsAlike(SourceRow odd, SourceRow sound, int key) {
    List<@Nullable String> meant = of(sound).get(key);
    String word = meant.get(0);
    String text = requireNonNull(odd.text(attributes.get(key)));
    List<@Nullable String> written = of(odd).get(key);
    if (word == null || word.isEmpty() || written.size() > meant.size()) {
      return false;
    }
    // With the word intact, only a lost separator is a slip: anything else is another form.
    return !word.equals(written.get(0))
        && (Slips.isMisspelling(text.split("[^\\p{L}]", 2)[0], word)
            || (written.size() < meant.size() && text.startsWith(word)));
  }

  /** Compares the words at one position among the rows whose keys agree in all the rest. */
  private void blankValues(int key, int position) {
    Map<List<?>, List<SourceRow>> peers = new HashMap<>();
    shapes.forEach(
        (row, shape) -> {
          if (position < shape.get(key).size()) {
            List<@Nullable String> rest = new ArrayList<>(shape.get(key));
            rest.set(position, null);
            peers
                .computeIfAbsent(List.of(shape.subList(0, key), rest), absent -> new ArrayList<>())
                .add(row);
          }
        });
    peers
        .values()
        .forEach(
            rows ->
                holdingValues(rows, key, position)
                    .forEach(row -> of(row).get(key).set(position, null)));
  }

  private Set<SourceRow> holdingValues(List<SourceRow> peers, int key, int position) {
    Function<SourceRow, String> text = row -> syntax.pieces(row, attributes.get(key)).get(position);
    Set<SourceRow> found = new HashSet<>();
    for (List<SourceRow> alike :
        peers.stream().collect(Collectors.groupingBy(row -> row.item().keySet())).values()) {
      List<String> words =
          alike.stream().map(text).filter(KeySyntax::isWordLike).distinct().toList();
      SourceRow first = alike.get(0);
      // Rows of keys alone, such as links, are alike without being of one kind. A prefix names a
      // kind.
      boolean mayVary =
          of(first).get(key).size() == 1
              || (first.item().size() > attributes.size() && !isPrefix(first, key, position));
      if ((mayVary && words.size() >= VARIANTS_OF_A_VALUE)
          || alike.stream()
                      .filter(
                          row ->
                              KeySyntax.isWordLike(text.apply(row))
                                  && syntax.isAField(row, text.apply(row)))
                      .count()
                  * 2
              >= alike.size()) {
        found.addAll(alike);
      }
    }
    Map<String, List<SourceRow>> byText =
        peers.stream()
            .filter(row -> of(row).get(key).get(position) != null)
            .collect(Collectors.groupingBy(text));
    if (byText.size() > MOST_WORDS) {
      byText.values().stream()
          .filter(rows -> rows.size() * MOST_WORDS < peers.size() * 2)
          .forEach(found::addAll);
    }
    return found;
  }

  /** What stands before a time is as often a status. */
  private boolean isPrefix(SourceRow row, int key, int position) {
    List<String> pieces = syntax.pieces(row, attributes.get(key));
    return position + 1 < pieces.size() && !pieces.get(position + 1).matches("\\d{4}-\\d\\d-.*");
  }
}
