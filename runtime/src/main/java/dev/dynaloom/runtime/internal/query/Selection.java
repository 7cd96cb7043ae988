package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.range.KeyCondition;
import dev.dynaloom.internal.range.PatternKeys;
import dev.dynaloom.internal.range.Range;
import dev.dynaloom.internal.range.ScanPart;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.UnreadableRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Which rows a query asks for, whatever is then made of them.
 *
 * @param arguments as {@link PatternKeys#conditions} takes them
 */
public record Selection(
    Session session,
    PatternLayout pattern,
    List<String> arguments,
    @Nullable Range range,
    @Nullable Expr filter,
    QueryOptions options) {

  /** The rows of a pattern whose {@code by} has these values, in order. */
  public static Selection of(Session session, String pattern, AttributeValue... by) {
    List<String> arguments = new ArrayList<>(by.length);
    for (AttributeValue value : by) {
      arguments.add(textOf(value));
    }
    Selection selection = of(session, session.layout().pattern(pattern), arguments);
    List<ScanPart> parts =
        selection.isScan() ? ScanPart.of(session.layout(), selection.pattern()) : List.of();
    for (int i = 0; i < parts.size(); i++) {
      if (!parts.get(i).isFolded()) {
        selection = selection.where(selection.equality(parts.get(i), by[i]));
      }
    }
    return selection;
  }

  /** The rows of a pattern whose {@code by} is the ids of these nodes, in order. */
  public static Selection at(Session session, String pattern, ItemKey<?>... nodes) {
    List<String> arguments = new ArrayList<>();
    for (ItemKey<?> node : nodes) {
      arguments.addAll(idOf(session, node));
    }
    return of(session, session.layout().pattern(pattern), arguments);
  }

  /** The rows of a pattern whose {@code by} is taken from a value's attributes. */
  public static Selection of(Session session, PatternLayout pattern, Values value) {
    PatternKeys keys = new PatternKeys(session.layout(), pattern);
    return of(session, pattern, explained(() -> keys.argumentsOf(value, pattern.by().size())));
  }

  private static Selection of(Session session, PatternLayout pattern, List<String> arguments) {
    return new Selection(
        session,
        pattern,
        arguments,
        null,
        null,
        pattern.isBackwards() ? QueryOptions.DEFAULT.reversed() : QueryOptions.DEFAULT);
  }

  public Selection with(UnaryOperator<QueryOptions> change) {
    return new Selection(session, pattern, arguments, range, filter, change.apply(options));
  }

  /** The same rows for a caller, who may have asked to skip those that cannot be read. */
  public Selection forCaller() {
    UnreadableRows unreadable = UnreadableRows.forCaller(session);
    return unreadable.areSkipped() ? with(current -> current.withUnreadable(unreadable)) : this;
  }

  /** Keeps the next name of {@code sortBy} to a range. */
  public Selection within(Range next) {
    return new Selection(session, pattern, arguments, next, filter, options);
  }

  /** Reads the stored rows, without those of other kinds and those that have expired. */
  public Op<List<Map<String, AttributeValue>>> rows() {
    return Reads.list(this, row -> row);
  }

  /** Reads one page of such rows. */
  public Op<ResultPage<Map<String, AttributeValue>>> page(int size, @Nullable String cursor) {
    return Pages.after(this, row -> row, size, cursor);
  }

  /** The same rows, against the declared order. */
  Selection descending() {
    return options.descending() == pattern.isBackwards() ? with(QueryOptions::reversed) : this;
  }

  /** The same question, in the same order, on other keys. */
  Selection on(PatternLayout keys) {
    QueryOptions directed =
        keys.isBackwards() == pattern.isBackwards() ? options : options.reversed();
    return new Selection(session, keys, arguments, range, filter, directed);
  }

  Selection continued(PatternLayout next, List<String> more) {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(more);
    return new Selection(session, next, all, range, filter, options);
  }

  Selection where(Expr condition) {
    Expr both = filter == null ? condition : filter.and(condition);
    return new Selection(session, pattern, arguments, range, both, options);
  }

  /** One for each shard. A scan has one only if it ignores case, which no filter can. */
  List<KeyCondition> conditions() {
    // No request is made without them, so this is where a tenant is kept to its own.
    session.guard().requireOwn(pattern, arguments);
    PatternKeys keys = new PatternKeys(session.layout(), pattern);
    return explained(() -> isScan() ? keys.ofScan(arguments) : keys.conditions(arguments, range));
  }

  /** Gives an argument that makes no key an exception that callers can name. */
  private static <T> T explained(Supplier<T> keys) {
    try {
      return keys.get();
    } catch (KeyException.TooLong e) {
      throw Binding.explained(e);
    } catch (KeyException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** The types whose main rows it reads, and that have totals which may not be whole. */
  List<Binding> withLateTotals() {
    return session.schema().withLateTotals().stream()
        .filter(type -> pattern.kinds().contains(type.type().name()))
        .toList();
  }

  boolean isScan() {
    return pattern.operation() == PatternLayout.Operation.SCAN;
  }

  /** A scan has no keys, so its arguments are filters. */
  private Expr equality(ScanPart part, AttributeValue value) {
    Mapping<?, ?, ?, ?> mapping =
        session.schema().binding(session.layout().ownerOf(pattern.kinds().get(0)).name()).mapping();
    Path path = Path.of(part.attribute());
    Transform bucket = part.transform();
    if (!bucket.isBucket()) {
      return mapping.asRead(new Expr.Compare(path, When.Operator.EQ, value));
    }
    return bucket.beginnings(bucket.apply(textOf(value))).stream()
        .map(beginning -> mapping.asRead(new Expr.StartsWith(path, beginning)))
        .reduce(Expr::or)
        .orElseThrow();
  }

  static String textOf(AttributeValue value) {
    return Objects.requireNonNull(
        value == null ? null : SdkForm.INSTANCE.text(value), "A query's argument is null");
  }

  static <N> List<String> idOf(Session session, ItemKey<N> node) {
    TypedBinding<N, ItemKey<N>, ?, ?> binding =
        session.schema().bindingOf(Objects.requireNonNull(node, "key"));
    Map<String, AttributeValue> id = binding.id(node);
    return binding.type().id().stream()
        .map(attribute -> textOf(Objects.requireNonNull(id.get(attribute))))
        .toList();
  }
}
