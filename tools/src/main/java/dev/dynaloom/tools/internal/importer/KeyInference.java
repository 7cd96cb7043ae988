package dev.dynaloom.tools.internal.importer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Infers the template of one key attribute of one type, by comparing its keys piece by piece. */
record KeyInference(String type, KeySyntax syntax, Columns columns, List<String> guesses) {
  /** With fewer rows, a word that never varies may still be a value. */
  private static final int ENOUGH_ROWS = 3;

  private static final Pattern VALUE_AND_WORD = Pattern.compile("(.*[0-9])([A-Z]+)");

  /** The rows whose key departs by a slip from the form that the others have. */
  static Set<SourceRow> slipsIn(Map<SourceRow, String> keys, KeySyntax syntax) {
    Map<SourceRow, List<String>> pieces = new LinkedHashMap<>();
    keys.forEach((row, key) -> pieces.put(row, syntax.split(key)));
    int count = Slips.commonest(pieces.values().stream().map(List::size).toList());
    Set<SourceRow> odd = new HashSet<>(pieces.keySet());
    pieces.values().removeIf(each -> each.size() != count);
    odd.removeAll(pieces.keySet());
    for (int i = 0; i < count; i++) {
      Map<SourceRow, String> texts = at(i, pieces);
      String word = Slips.commonest(texts.values());
      if (KeySyntax.isWordLike(word)
          && texts.values().stream().allMatch(text -> Slips.isMisspelling(text, word))) {
        texts.keySet().stream().filter(row -> !word.equals(texts.get(row))).forEach(odd::add);
      }
    }
    return Slips.areFew(odd.size(), keys.size()) ? odd : Set.of();
  }

  InferredKey infer(String attribute, boolean isId) {
    Optional<Component> own = columns.storedIn(attribute);
    if (own.isPresent()) {
      return InferredKey.whole(own.get());
    }
    Map<SourceRow, String> keys = columns.textsOf(attribute);
    Set<SourceRow> slips = slipsIn(keys, syntax);
    Map<SourceRow, List<String>> split = new LinkedHashMap<>();
    keys.forEach((row, key) -> split.put(row, syntax.split(key)));
    split.keySet().removeAll(slips);
    String obstacle = obstacle(split);
    if (obstacle != null) {
      guesses.add(type + ": " + attribute + " " + obstacle + ", so it is taken as one value.");
      return InferredKey.whole(columns.find(new KeyValue(attribute, "", "", keys), isId, guesses));
    }
    int count = split.values().iterator().next().size();
    List<String> hints = syntax.namesOfPieces(attribute, count);
    List<InferredKey.Piece> pieces = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String prefix =
          pieces.stream()
              .map(InferredKey.Piece::word)
              .reduce("", (last, word) -> word.isEmpty() ? last : word);
      KeyValue value =
          new KeyValue(attribute, prefix, hints.isEmpty() ? "" : hints.get(i), at(i, split));
      pieces.add(
          isFixed(value, i, count)
              ? new InferredKey.Piece(null, value.first())
              : varying(value, i < count - 1, isId));
    }
    return new InferredKey(pieces, syntax.separator());
  }

  /**
   * Why no template of several pieces gives these keys. Text cannot hold the character that ends
   * it.
   */
  private @Nullable String obstacle(Map<SourceRow, List<String>> split) {
    List<Integer> counts = split.values().stream().map(List::size).distinct().toList();
    if (counts.size() > 1) {
      return "has several forms";
    }
    boolean runsOn =
        IntStream.range(0, counts.get(0) - 1)
            .mapToObj(i -> List.copyOf(at(i, split).values()))
            .anyMatch(
                texts ->
                    texts.stream().anyMatch(text -> text.indexOf(syntax.separator()) >= 0)
                        && ComponentTypes.ofTexts(texts).equals(ComponentTypes.STRING));
    return runsOn ? "has a value that contains its separator" : null;
  }

  private boolean isFixed(KeyValue value, int position, int count) {
    String text = value.first();
    Set<SourceRow> rows = value.texts().keySet();
    if (!value.texts().values().stream().allMatch(text::equals)) {
      return false;
    }
    boolean fixed =
        rows.stream().anyMatch(row -> syntax.words(row, value.attribute()).get(position) != null)
            || text.equalsIgnoreCase(type);
    boolean isPrefix = position < count - 1;
    if (fixed && !isPrefix && !text.isEmpty() && rows.size() < ENOUGH_ROWS) {
      guesses.add(
          "%s: %s is taken as fixed text, on the strength of %s."
              .formatted(type, value, Wording.rows(rows.size())));
    } else if (!fixed && rows.size() >= ENOUGH_ROWS && KeySyntax.isWordLike(text)) {
      guesses.add(
          "%s: %s is taken as a value, although all %d rows have the same."
              .formatted(type, value, rows.size()));
    }
    return fixed;
  }

  /** In {@code C#1P#2} the next word follows a value without a separator. */
  private InferredKey.Piece varying(KeyValue value, boolean isFollowed, boolean isId) {
    List<Matcher> parts = value.texts().values().stream().map(VALUE_AND_WORD::matcher).toList();
    if (isFollowed
        && !value.prefix().isEmpty()
        && parts.stream().allMatch(Matcher::matches)
        && !KeySyntax.isDistinctive(value.first())) {
      String word = parts.get(0).group(2);
      if (parts.stream()
          .allMatch(
              part -> part.group(2).equals(word) && part.group(1).indexOf(word.charAt(0)) < 0)) {
        Map<SourceRow, String> texts = new LinkedHashMap<>(value.texts());
        texts.replaceAll((row, text) -> text.substring(0, text.length() - word.length()));
        guesses.add(
            "%s: %s is taken as a value and the fixed text '%s'.".formatted(type, value, word));
        return new InferredKey.Piece(
            columns.find(
                new KeyValue(value.attribute(), value.prefix(), value.hint(), texts),
                isId,
                guesses),
            word);
      }
    }
    return new InferredKey.Piece(columns.find(value, isId, guesses), "");
  }

  private static Map<SourceRow, String> at(int position, Map<SourceRow, List<String>> pieces) {
    Map<SourceRow, String> texts = new LinkedHashMap<>();
    pieces.forEach((row, all) -> texts.put(row, all.get(position)));
    return texts;
  }
}
