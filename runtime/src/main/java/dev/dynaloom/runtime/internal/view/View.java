package dev.dynaloom.runtime.internal.view;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.query.QuerySpec;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What one role may read of a type.
 *
 * @param attributes those of the type's own that it may
 * @param reader makes a value of them
 * @param <V> what is read
 */
public record View<V>(List<String> attributes, Function<Map<String, AttributeValue>, V> reader) {
  /** Makes a query ask for these attributes alone. The query adds those that it needs itself. */
  public <C> QuerySpec<V, C> narrow(QuerySpec<?, C> spec) {
    Selection whole = spec.selection();
    Selection narrow =
        new Selection(
            whole.session(),
            whole.pattern().withProjection(attributes),
            whole.arguments(),
            whole.range(),
            whole.filter(),
            whole.options());
    TypedBinding<?, ?, ?, C> binding = Objects.requireNonNull(spec.binding());
    return new QuerySpec<>(narrow, binding, row -> binding.read(row, reader));
  }

  /** A get asks for these attributes, and those that say what a row is and if it is live. */
  <K extends ItemKey<?>> ValueReads<V, K> reads(Session session, TypedBinding<?, K, ?, ?> binding) {
    Layout layout = session.layout();
    Set<String> names = binding.upgrades().neededFor(attributes);
    layout.primary().keys().forEach(key -> names.add(key.name()));
    names.addAll(layout.statusAttributes());
    names.addAll(layout.keysThatHoldFields(binding.type(), binding.type().main()));
    return new ValueReads<>(session, binding, List.copyOf(names), reader);
  }
}
