package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.range.Range;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.internal.Bounded;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A query of one type, apart from a client. Generated code makes one, narrows it step by step, and
 * hands it to {@link BlockingQuery} or one of its siblings.
 *
 * @param binding null if it reads the groups of an aggregate
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public record QuerySpec<T, C>(
    Selection selection,
    @Nullable TypedBinding<?, ?, ?, C> binding,
    Function<Map<String, AttributeValue>, T> reader) {

  /** A declared pattern, with a value for each name in its {@code by}. */
  public static <T, K extends ItemKey<T>, C> QuerySpec<T, C> of(
      Session session, Mapping<T, K, ?, C> mapping, String pattern, AttributeValue... by) {
    return of(Selection.of(session, pattern, by), mapping);
  }

  /** A pattern over an aggregate. */
  public static <T> QuerySpec<T, Void> groups(
      Session session,
      String pattern,
      Function<Map<String, AttributeValue>, T> reader,
      AttributeValue... by) {
    return new QuerySpec<>(Selection.of(session, pattern, by).forCaller(), null, reader);
  }

  /** An edge's listing at a node. */
  public static <T, K extends ItemKey<T>, C> QuerySpec<T, C> listing(
      Session session, Mapping<T, K, ?, C> mapping, String pattern, ItemKey<?> node) {
    return of(Selection.at(session, pattern, node), mapping);
  }

  /** An entity's committed versions. The draft has the highest key, and is not even read. */
  public static <T, K extends ItemKey<T>, C> QuerySpec<HistoryEntry<T>, C> history(
      Session session, Mapping<T, K, ?, C> mapping, String pattern, K key) {
    TypedBinding<T, K, ?, C> binding = session.schema().binding(mapping);
    Range committed =
        Range.of(Range.Kind.BELOW, Long.toString(HistoryRows.draftVersion(binding.type())));
    Values id = SdkForm.INSTANCE.values(binding.id(key));
    Selection versions =
        Selection.of(session, session.layout().pattern(pattern), id).within(committed);
    return new QuerySpec<>(versions.forCaller(), binding, row -> HistoryRows.read(binding, row));
  }

  private static <T, K extends ItemKey<T>, C> QuerySpec<T, C> of(
      Selection selection, Mapping<T, K, ?, C> mapping) {
    TypedBinding<T, K, ?, C> binding = selection.session().schema().binding(mapping);
    return new QuerySpec<>(selection.forCaller(), binding, binding::read);
  }

  /** Reads rows as a projection's record. */
  public <R> QuerySpec<R, C> returning(Function<Map<String, AttributeValue>, R> projection) {
    boolean whole = selection.pattern().projection().isEmpty();
    Binding values = Objects.requireNonNull(binding);
    return new QuerySpec<>(
        selection, binding, row -> values.read(whole ? values.upgraded(row) : row, projection));
  }

  /** Binds the next name of {@code sortBy}. */
  public QuerySpec<T, C> equalTo(AttributeValue value) {
    return selecting(selection.continued(selection.pattern(), List.of(Selection.textOf(value))));
  }

  /** Keeps the next name of {@code sortBy} to a range. */
  @SuppressWarnings("unchecked") // Our ranges are Bounded by the type that they range over.
  public <V> QuerySpec<T, C> within(KeyRange<V> range, Function<V, AttributeValue> encoder) {
    if (!(Objects.requireNonNull(range, "range") instanceof Bounded<?> bounds)) {
      throw new IllegalArgumentException("A range must come from a factory of KeyRange");
    }
    return selecting(
        selection.within(((Bounded<V>) bounds).asText(encoder.andThen(Selection::textOf))));
  }

  /** Moves from a listing at one end to the listing that also binds a second node. */
  public QuerySpec<T, C> andAt(String pattern, ItemKey<?> node) {
    Session session = selection.session();
    PatternLayout next = session.layout().pattern(pattern);
    List<String> id = Selection.idOf(session, node);
    if (selection.arguments().size() + id.size() > next.by().size()) {
      // Both nodes have a tenant, which the listing takes once.
      String tenant =
          selection
              .arguments()
              .get(next.by().indexOf(Objects.requireNonNull(binding).type().tenant()));
      if (!tenant.equals(id.get(0))) {
        throw new IllegalArgumentException(
            pattern + " cannot join " + node + " to a node of another tenant");
      }
      id = id.subList(1, id.size());
    }
    return selecting(selection.continued(next, id));
  }

  QuerySpec<T, C> with(UnaryOperator<QueryOptions> change) {
    return selecting(selection.with(change));
  }

  QuerySpec<T, C> descending() {
    return selecting(selection.descending());
  }

  QuerySpec<T, C> filter(Function<C, Condition> condition) {
    if (binding == null) {
      throw new IllegalArgumentException(
          selection.pattern().name()
              + " reads groups, which take no filter. Filter its results instead");
    }
    return selecting(selection.where(binding.condition(condition)));
  }

  private QuerySpec<T, C> selecting(Selection next) {
    return new QuerySpec<>(next, binding, reader);
  }
}
