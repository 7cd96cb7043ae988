package dev.dynaloom.runtime.internal.view;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.internal.query.QuerySpec;
import dev.dynaloom.runtime.internal.query.Selection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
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
    return new QuerySpec<>(narrow, spec.binding(), row -> spec.binding().read(row, reader));
  }

  /** What a get asks for: these attributes, and those that say what a row is and if it is live. */
  List<String> projection(Layout layout, TypeLayout type) {
    Set<String> names = new LinkedHashSet<>(attributes);
    layout.primary().keys().forEach(key -> names.add(key.name()));
    Stream.of(layout.typeAttribute(), layout.ttlAttribute())
        .filter(Objects::nonNull)
        .forEach(names::add);
    if (!type.keyOnly().isEmpty()) {
      type.main()
          .indexes()
          .forEach(
              placement ->
                  layout.index(placement.index()).keys().forEach(key -> names.add(key.name())));
    }
    return List.copyOf(names);
  }
}
