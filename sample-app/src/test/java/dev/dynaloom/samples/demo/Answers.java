package dev.dynaloom.samples.demo;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes answers apart. */
final class Answers {
  private Answers() {}

  /** The stored values in an answer: a list, an optional, or a collection's record of those. */
  static List<Object> values(Object answer) {
    if (answer instanceof List<?> list) {
      return List.copyOf(list);
    }
    if (answer instanceof Optional<?> optional) {
      return optional.stream().map(Object.class::cast).toList();
    }
    List<Object> values = new ArrayList<>();
    for (RecordComponent member : answer.getClass().getRecordComponents()) {
      try {
        values.addAll(values(member.getAccessor().invoke(answer)));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Cannot read " + member, e);
      }
    }
    return values;
  }
}
