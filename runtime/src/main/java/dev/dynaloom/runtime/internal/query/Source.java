package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.range.KeyCondition;
import dev.dynaloom.internal.range.Term;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.PageApi;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.Select;

/** The requests of one selection. It has a lane for each shard of a query or segment of a scan. */
final class Source {
  /**
   * One response.
   *
   * @param read the rows that DynamoDB read, before any filter
   * @param next where the lane goes on, or null at its end
   */
  record Batch(
      List<Map<String, AttributeValue>> rows,
      int read,
      @Nullable Map<String, AttributeValue> next) {}

  private final Selection selection;
  private final Session session;
  private final IndexLayout index;
  private final List<KeyCondition> conditions;
  private final Sieve sieve;
  private final boolean keysOnly;
  private final Set<String> projection;
  private final @Nullable MainRows mainRows;

  Source(Selection selection, boolean keysOnly) {
    this.selection = selection;
    this.session = selection.session();
    PatternLayout pattern = selection.pattern();
    this.index = session.layout().index(pattern.index());
    if (!selection.options().consistency().isPossibleIn(index)) {
      throw new IllegalArgumentException(
          pattern.name() + " reads " + index.name() + ", which has no consistent reads");
    }
    this.keysOnly = keysOnly;
    this.conditions = selection.conditions();
    this.sieve =
        new Sieve(selection, conditions.isEmpty() ? null : conditions.get(0).trim(), keysOnly);
    Set<String> wanted =
        keysOnly || !pattern.projection().isEmpty()
            ? sieve.projection(keysOnly ? List.of() : pattern.projection())
            : Set.of();
    this.mainRows = pattern.fetches() ? new MainRows(selection, wanted) : null;
    this.projection = mainRows == null ? wanted : mainRows.pointers();
  }

  Selection selection() {
    return selection;
  }

  /** Whether the rows are only counted. */
  boolean isKeysOnly() {
    return keysOnly;
  }

  IndexLayout index() {
    return index;
  }

  Sieve sieve() {
    return sieve;
  }

  /** One for each lane of a query; none for a scan. */
  List<KeyCondition> conditions() {
    return conditions;
  }

  int lanes() {
    if (selection.isScan()) {
      return selection.options().segments();
    }
    return conditions.get(0).isImpossible() ? 0 : conditions.size();
  }

  /** The attributes of a start key. */
  List<TypedAttribute> keyAttributes() {
    Set<TypedAttribute> keys = new LinkedHashSet<>(index.keys());
    keys.addAll(session.layout().primary().keys());
    return List.copyOf(keys);
  }

  /** Compares rows by their sort keys, in the order of reading. Those of an index can tie. */
  int compare(Map<String, AttributeValue> left, Map<String, AttributeValue> right) {
    for (TypedAttribute key : index.sort()) {
      int byKey =
          Comparisons.order(
                  Objects.requireNonNull(left.get(key.name())),
                  Objects.requireNonNull(right.get(key.name())))
              .orElseThrow();
      if (byKey != 0) {
        return directed(byKey);
      }
    }
    return 0;
  }

  int directed(int ascending) {
    return selection.options().descending() ? -Integer.signum(ascending) : ascending;
  }

  Op<Batch> fetch(int lane, @Nullable Map<String, AttributeValue> start, long limit) {
    String name = selection.pattern().name();
    if (selection.isScan()) {
      return session
          .requests()
          .send(name, PageApi.SCAN, scan(lane, start, limit))
          .map(
              page ->
                  batch(
                      page.rows(),
                      page.response().scannedCount(),
                      page.response().lastEvaluatedKey()));
    }
    if (start != null && isLastPossible(start)) {
      return Op.done(new Batch(List.of(), 0, null));
    }
    return session
        .requests()
        .send(name, PageApi.QUERY, query(lane, start, limit))
        .then(
            page ->
                (mainRows == null ? Op.done(page.rows()) : mainRows.of(page.rows()))
                    .map(
                        rows ->
                            batch(
                                rows,
                                Objects.requireNonNullElse(
                                    page.response().scannedCount(), page.rows().size()),
                                page.response().lastEvaluatedKey())));
  }

  DynamoDbRequest firstRequest(int lane, long limit) {
    return selection.isScan() ? scan(lane, null, limit) : query(lane, null, limit);
  }

  private Batch batch(
      List<Map<String, AttributeValue>> rows,
      @Nullable Integer read,
      Map<String, AttributeValue> lastKey) {
    return new Batch(
        rows,
        read == null ? rows.size() : read,
        lastKey.isEmpty() || isLastPossible(lastKey) ? null : lastKey);
  }

  /** The table's keys are unique, so no row follows one on the far bound of the range. */
  private boolean isLastPossible(Map<String, AttributeValue> key) {
    if (selection.isScan() || index.kind() != IndexLayout.Kind.TABLE) {
      return false;
    }
    List<Term> terms = conditions.get(0).terms();
    return terms.size() == index.keys().size()
        && (terms.size() == 1 || farBoundAt(terms.get(terms.size() - 1), key) != null);
  }

  /**
   * The test for the bound where the range ends, if the key is on it, and else null. DynamoDB may
   * refuse to go on from there within the range, though an index may have more rows with that key.
   */
  private @Nullable Term farBoundAt(Term term, Map<String, AttributeValue> key) {
    boolean descending = selection.options().descending();
    boolean inclusive =
        switch (term.operator()) {
          case EQ, BETWEEN -> true;
          case LE -> !descending;
          case GE, BEGINS_WITH -> descending;
          case LT, GT -> false;
        };
    String far = term.operands().get(descending ? 0 : term.operands().size() - 1);
    Term bound = new Term(term.attribute(), Term.Operator.EQ, List.of(far));
    String text = SdkForm.INSTANCE.values(key).text(term.attribute().name());
    return inclusive && text != null && bound.accepts(text) ? bound : null;
  }

  private QueryRequest query(int lane, @Nullable Map<String, AttributeValue> start, long limit) {
    Placeholders placeholders = new Placeholders();
    StringJoiner keys = new StringJoiner(" AND ");
    for (Term whole : conditions.get(lane).terms()) {
      Term term =
          start == null ? whole : Objects.requireNonNullElse(farBoundAt(whole, start), whole);
      TypedAttribute key = term.attribute();
      keys.add(
          term.render(
              placeholders.name(key.name()),
              text -> placeholders.value(SdkForm.INSTANCE.scalar(key.type(), text))));
    }
    return QueryRequest.builder()
        .tableName(session.table())
        .indexName(index.name())
        .keyConditionExpression(keys.toString())
        .filterExpression(filter(placeholders))
        .projectionExpression(projection(placeholders))
        .select(select())
        .expressionAttributeNames(placeholders.names())
        .expressionAttributeValues(placeholders.values())
        .consistentRead(consistentRead())
        .scanIndexForward(selection.options().descending() ? Boolean.FALSE : null)
        .exclusiveStartKey(start)
        .limit(limitOf(limit))
        .returnConsumedCapacity(session.requests().capacity())
        .build();
  }

  private ScanRequest scan(int lane, @Nullable Map<String, AttributeValue> start, long limit) {
    Placeholders placeholders = new Placeholders();
    return ScanRequest.builder()
        .tableName(session.table())
        .segment(lane)
        .totalSegments(lanes())
        .filterExpression(filter(placeholders))
        .projectionExpression(projection(placeholders))
        .select(select())
        .expressionAttributeNames(placeholders.names())
        .expressionAttributeValues(placeholders.values())
        .consistentRead(consistentRead())
        .exclusiveStartKey(start)
        .limit(limitOf(limit))
        .returnConsumedCapacity(session.requests().capacity())
        .build();
  }

  private @Nullable Boolean consistentRead() {
    return selection.options().consistency().isStrongIn(index) ? Boolean.TRUE : null;
  }

  private @Nullable String filter(Placeholders placeholders) {
    Expr remote = sieve.remote();
    return remote == null ? null : remote.render(placeholders);
  }

  private @Nullable String projection(Placeholders placeholders) {
    return projection.isEmpty()
        ? null
        : projection.stream().map(placeholders::name).collect(Collectors.joining(", "));
  }

  /** A projection implies it, but an IAM policy on attributes can only test what is sent. */
  private @Nullable Select select() {
    return projection.isEmpty() ? null : Select.SPECIFIC_ATTRIBUTES;
  }

  private static @Nullable Integer limitOf(long limit) {
    return limit >= Integer.MAX_VALUE ? null : (int) limit;
  }
}
