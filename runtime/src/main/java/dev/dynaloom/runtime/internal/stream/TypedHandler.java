package dev.dynaloom.runtime.internal.stream;

import dev.dynaloom.runtime.ChangeEvent;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.aggregate.RowChange;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A user's handler for one type. */
record TypedHandler<T>(TypedBinding<T, ?, ?, ?> binding, Consumer<ChangeEvent<T>> handler) {

  void accept(Session session, RowChange change) {
    Map<String, AttributeValue> before = change.before();
    Map<String, AttributeValue> after = change.after();
    if (!change.binding().equals(binding)
        || (before != null && after != null && isSameValue(before, after))) {
      return;
    }
    if (after == null) {
      emit(
          change.isExpiry() ? ChangeEvent.Kind.EXPIRED : ChangeEvent.Kind.DELETED,
          change,
          before,
          null);
    } else if (before == null) {
      emit(ChangeEvent.Kind.CREATED, change, null, after);
    } else if (session.schema().storedRows().isExpired(before, change.byTableClock())) {
      // Writes take an expired value for absent, so this one has made a new value.
      emit(ChangeEvent.Kind.EXPIRED, change, before, null);
      emit(ChangeEvent.Kind.CREATED, change, null, after);
    } else {
      emit(ChangeEvent.Kind.UPDATED, change, before, after);
    }
  }

  private boolean isSameValue(
      Map<String, AttributeValue> before, Map<String, AttributeValue> after) {
    Map<String, AttributeValue> was = binding.complete(before);
    Map<String, AttributeValue> is = binding.complete(after);
    List<String> oldForms = binding.upgrades().oldAttributes();
    return binding.type().attributes().stream()
        .filter(name -> !oldForms.contains(name))
        .allMatch(name -> Comparisons.same(was.get(name), is.get(name)));
  }

  private void emit(
      ChangeEvent.Kind kind,
      RowChange change,
      @Nullable Map<String, AttributeValue> before,
      @Nullable Map<String, AttributeValue> after) {
    Map<String, AttributeValue> row = Objects.requireNonNull(after != null ? after : before);
    ItemKey<T> key = binding.read(row, binding.mapping()::readKey);
    handler.accept(
        new ChangeEvent<>(
            kind,
            key,
            Optional.ofNullable(before).map(binding::read),
            Optional.ofNullable(after).map(binding::read),
            change.at(),
            change.sequence()));
  }
}
