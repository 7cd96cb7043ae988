package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Times;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Concrete values and keys, chosen to read well in a message. */
final class Samples {
  private static final String PREFERRED = "a1A0 ";
  private static final List<String> WHOLE_NUMBERS = List.of("0", "2", "9", "10", "100");
  private static final List<LocalDateTime> TIMES = times();

  private Samples() {}

  /** A shortest word of the language, if it has any. */
  static Optional<String> word(Automaton language) {
    Map<State, String> paths = new HashMap<>(Map.of(language.getInitialState(), ""));
    Deque<State> waiting = new ArrayDeque<>(paths.keySet());
    while (!waiting.isEmpty()) {
      State state = waiting.remove();
      String path = Objects.requireNonNull(paths.get(state));
      if (state.isAccept()) {
        return Optional.of(path);
      }
      List<Transition> transitions = new ArrayList<>(state.getTransitions());
      transitions.sort(Comparator.comparingInt(transition -> rank(letter(transition))));
      for (Transition transition : transitions) {
        if (paths.putIfAbsent(transition.getDest(), path + letter(transition)) == null) {
          waiting.add(transition.getDest());
        }
      }
    }
    return Optional.empty();
  }

  /** Ascending values of a field, which cross each boundary where text order tends to fail. */
  static List<List<String>> ladders(KeyPart.Field field, List<String> constants) {
    if (field.modifiers().isOrdinal()) {
      return List.of(constants);
    }
    return switch (field.type()) {
      case TEXT ->
          List.of(
              constants.isEmpty()
                  ? List.of("a", "b")
                  : constants.stream().sorted(Text::compare).toList());
      case BOOLEAN -> List.of(List.of("false", "true"));
      case INT, LONG -> List.of(WHOLE_NUMBERS, List.of("-10", "-5", "0"));
      case DECIMAL -> List.of(WHOLE_NUMBERS, List.of("-10", "-5", "-0.5", "0", "0.25", "0.5", "1"));
      case UUID -> List.of(List.of(new UUID(0, 1).toString(), new UUID(-1, 1).toString()));
      case BINARY -> List.of(List.of("01", "ff"));
      default ->
          List.of(
              TIMES.stream().map(time -> text(field.type(), time)).distinct().sorted().toList());
    };
  }

  /** A value's part of a key, unless the field's format refuses it. */
  static Optional<String> encode(KeyPart.Field field, String value, char separator) {
    try {
      return Optional.of(field.encode(value, separator));
    } catch (KeyException e) {
      return Optional.empty();
    }
  }

  /** A whole key with some of its parts given, and the others low or high. */
  static String key(PossibleKeys shape, Map<Integer, String> given, boolean high) {
    StringBuilder key = new StringBuilder();
    List<KeyPart> parts = shape.template().parts();
    for (int i = 0; i < parts.size(); i++) {
      if (given.containsKey(i)) {
        key.append(given.get(i));
      } else if (parts.get(i) instanceof KeyPart.Field field) {
        key.append(extreme(shape, field, high));
      } else {
        key.append(parts.get(i) instanceof KeyPart.Literal literal ? literal.text() : "0");
      }
    }
    return key.toString();
  }

  /** The part of a key for a low or a high value. */
  static String extreme(PossibleKeys shape, KeyPart.Field field, boolean high) {
    List<String> texts =
        ladders(field, shape.constantsOf(field)).get(0).stream()
            .flatMap(value -> encode(field, value, shape.template().separator()).stream())
            .sorted(Text::compare)
            .toList();
    return texts.isEmpty() ? "" : texts.get(high ? texts.size() - 1 : 0);
  }

  private static char letter(Transition transition) {
    for (int i = 0; i < PREFERRED.length(); i++) {
      if (transition.getMin() <= PREFERRED.charAt(i)
          && PREFERRED.charAt(i) <= transition.getMax()) {
        return PREFERRED.charAt(i);
      }
    }
    return transition.getMin() < ' ' ? transition.getMax() : transition.getMin();
  }

  private static int rank(char letter) {
    int preferred = PREFERRED.indexOf(letter);
    return preferred >= 0
        ? preferred
        : PREFERRED.length() + (letter < ' ' ? Character.MAX_VALUE : letter);
  }

  private static String text(ScalarType type, LocalDateTime time) {
    return switch (type) {
      case INSTANT -> Times.format(time.toInstant(ZoneOffset.UTC));
      case DATE -> Times.format(time.toLocalDate());
      case TIME -> Times.format(time.toLocalTime());
      case YEAR_MONTH -> Times.format(YearMonth.from(time));
      default -> Times.format(time);
    };
  }

  /** Moments on both sides of each place where a field of a time wraps round or gains a digit. */
  private static List<LocalDateTime> times() {
    List<LocalDateTime> edges = new ArrayList<>();
    LocalDateTime day = LocalDateTime.of(2021, 1, 5, 0, 0);
    Stream.of(2000, 2020, 2021, 2022, 2025)
        .forEach(year -> edges.add(day.withYear(year).withDayOfMonth(1)));
    IntStream.rangeClosed(2, 12)
        .forEach(month -> edges.add(day.withMonth(month).withDayOfMonth(1)));
    Stream.of(2, 10).forEach(date -> edges.add(day.withDayOfMonth(date)));
    Stream.of(1, 10, 12, 13).forEach(hour -> edges.add(day.withHour(hour)));
    Stream.of(1, 10).forEach(n -> edges.addAll(List.of(day.withMinute(n), day.withSecond(n))));
    edges.add(day.withNano(100_000_000));
    return edges.stream().flatMap(edge -> Stream.of(edge.minusNanos(1_000_000), edge)).toList();
  }
}
