package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a copy must be like, whether it is made through an edge's end or from a parent. */
record CopyRules(ItemType item, ItemType original, Diagnostics diagnostics) {

  /** Reports the first fault, which may be one that the caller has found in the way there. */
  void check(Field field, Field source, @Nullable String faultOfTheWay) {
    String reason = whyNot(field, source);
    if (reason != null || faultOfTheWay != null) {
      diagnostics.report(
          CheckProblem.BAD_COPY,
          field.location(),
          field,
          original.javaClass() + "." + source,
          Objects.requireNonNullElse(reason, faultOfTheWay));
    }
  }

  static @Nullable String disagreement(Stream<Boolean> eventual) {
    return eventual.distinct().count() > 1
        ? "the copies from one entity are fixed together, so all of them or none must be 'eventual'"
        : null;
  }

  private @Nullable String whyNot(Field field, Field source) {
    if (item.ids().contains(field)) {
      return (item.edge() == null ? "it is an id" : "it is an end of the edge")
          + ". Add a field of its own";
    } else if (item.parents().stream().anyMatch(link -> link.fields().contains(field))) {
      return "it is part of a reference, which would then move by itself. Add a field of its own";
    } else if (!field.type().matches(source.type())
        || field.numberAsString() != source.numberAsString()) {
      return "it must be " + source.type().javaType() + ", and be stored in the same way";
    } else if (field.required() && !source.required()) {
      return "that field can be absent. Make the copy @Nullable or Optional";
    } else if (field.keyOnly()
        || source.equals(original.version())
        || source.equals(original.ttl())) {
      return "a copy cannot be keyOnly, nor repeat a @Version or @Ttl";
    } else if (source.equals(original.updatedAt())) {
      return "every change of the node moves its @UpdatedAt, and would rewrite all its links. Read the node instead";
    } else if (original.copies().contains(source) || original.isTotal(source)) {
      return "that field is itself a copy or a total, so one change would spread without a bound. Read it where it is";
    } else if (!source.restrictedTo().isEmpty()
        && (field.restrictedTo().isEmpty()
            || !source.restrictedTo().containsAll(field.restrictedTo()))) {
      return "that field is @Restricted to " + source.restrictedTo() + ". Restrict the copy too";
    }
    return null;
  }
}
