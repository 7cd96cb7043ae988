package dev.dynaloom.processor.internal.prove;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Proves facts about where a field ends in its key. */
final class Boundaries {
  private final Languages languages;
  private final IdentityHashMap<Automaton, Integer> numbers = new IdentityHashMap<>();
  private final Map<Question, Optional<Pair>> answers = new HashMap<>();

  /** Two texts of one field, of which the longer begins with the shorter. */
  record Pair(String shorter, String longer) {}

  /** The field stands for its language, which {@link Languages} keeps one instance of. */
  private record Question(int language, String next, boolean order) {}

  Boundaries(Languages languages) {
    this.languages = languages;
  }

  /**
   * Finds two values of which one, with the fixed text that follows it, begins the other. If there
   * are none, a key shows where the field ends, and a prefix that binds it matches no other value.
   */
  Optional<Pair> runOn(PossibleKeys shape, int position) {
    String next = shape.literalAt(position + 1);
    Automaton field = languages.field(shape, position);
    return answers.computeIfAbsent(
        new Question(number(field), next, false),
        question -> {
          Automaton ended = field.concatenate(Automaton.makeString(next));
          return nested(ended, Automaton.makeAnyChar())
              .map(pair -> new Pair(strip(pair.shorter(), next), strip(pair.longer(), next)));
        });
  }

  /**
   * Finds two values of which the longer goes on with a character that does not sort above what
   * ends the field. If there are none, whole keys sort as the field's own texts do.
   */
  Optional<Pair> undercut(PossibleKeys shape, int position) {
    if (position + 1 == shape.length()) {
      return Optional.empty();
    }
    String next = shape.literalAt(position + 1);
    Automaton field = languages.field(shape, position);
    char end = next.isEmpty() ? Character.MAX_VALUE : next.charAt(0);
    return answers.computeIfAbsent(
        new Question(number(field), String.valueOf(end), true),
        question -> nested(field, Automaton.makeCharRange(Character.MIN_VALUE, end)));
  }

  private int number(Automaton language) {
    return numbers.computeIfAbsent(language, unused -> numbers.size());
  }

  /**
   * Two words of the language, where the longer continues the shorter with one of {@code letters}.
   */
  private static Optional<Pair> nested(Automaton language, Automaton letters) {
    Automaton longer =
        language.intersection(
            Automaton.concatenate(List.of(language, letters, Automaton.makeAnyString())));
    // A value that ends in a space makes a poor example.
    Automaton readable = longer.intersection(new RegExp(".*[a-z0-9]", RegExp.NONE).toAutomaton());
    return Samples.word(readable)
        .or(() -> Samples.word(longer))
        .map(
            word ->
                IntStream.range(0, word.length())
                    .filter(
                        end ->
                            language.run(word.substring(0, end))
                                && letters.run(word.substring(end, end + 1)))
                    .mapToObj(end -> new Pair(word.substring(0, end), word))
                    .findFirst()
                    .orElseThrow());
  }

  private static String strip(String text, String suffix) {
    return text.substring(0, text.length() - suffix.length());
  }
}
