package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.KeyArguments;
import dev.dynaloom.cli.internal.app.TableFinder;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.runtime.CollectionQuery;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.query.BlockingCollection;
import dev.dynaloom.runtime.internal.query.BlockingQuery;
import dev.dynaloom.runtime.internal.query.QuerySpec;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.schema.Mapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Builds a pattern's query from the runtime's parts, as its generated method does, and gives each
 * result as a line.
 */
record PatternQuery(ChosenTable table, PatternLayout pattern) {
  /** What the command line says, still as text. */
  record Asked(
      List<String> words,
      @Nullable String from,
      @Nullable String to,
      @Nullable Integer limit,
      boolean descending) {}

  boolean isOrdered() {
    return pattern.operation() == PatternLayout.Operation.QUERY && !isCollection();
  }

  Explanation explain(Asked asked) {
    BlockingLoop loop = new BlockingLoop(TableFinder.unusedClient());
    return isCollection() ? collection(loop, asked).explain() : query(loop, asked).explain();
  }

  void run(Asked asked, Consumer<JsonObject> sink) {
    if (!isCollection()) {
      query(table.loop(), asked).stream().forEachOrdered(sink);
      return;
    }
    CollectionQuery<List<JsonObject>> query = collection(table.loop(), asked);
    (asked.limit() == null ? query.get() : query.page(asked.limit(), null).value()).forEach(sink);
  }

  private boolean isCollection() {
    return !pattern.members().isEmpty() || types().size() > 1;
  }

  private boolean isHistory() {
    return types().get(0).layout().rows(RowLayout.Role.HISTORY).stream()
        .anyMatch(row -> pattern.kinds().contains(row.kind()));
  }

  private Query<JsonObject, ?> query(BlockingLoop loop, Asked asked) {
    QuerySpec<JsonObject, ?> spec =
        isHistory() ? history(types().get(0).binding().mapping(), asked) : values(asked);
    Query<JsonObject, ?> query = new BlockingQuery<>(loop, spec);
    query = asked.descending() ? query.descending() : query;
    return asked.limit() == null ? query : query.limit(asked.limit());
  }

  private QuerySpec<JsonObject, ?> values(Asked asked) {
    List<AttributeValue> arguments = arguments(asked, pattern.sortBy());
    PatternLines lines = new PatternLines(table.session(), pattern, types().get(0));
    QuerySpec<JsonObject, ?> spec = new QuerySpec<>(selection(arguments), null, lines::ofRow);
    for (AttributeValue next : arguments.subList(pattern.by().size(), arguments.size())) {
      spec = spec.equalTo(next);
    }
    Optional<KeyRange<String>> range = range(asked);
    return range.isEmpty()
        ? spec
        : spec.within(
            range.get(),
            word ->
                KeyArguments.ofPart(
                    types(), pattern.sortBy().get(arguments.size() - pattern.by().size()), word));
  }

  private <T, K extends ItemKey<T>> QuerySpec<JsonObject, ?> history(
      Mapping<T, K, ?, ?> mapping, Asked asked) {
    ValueType type = types().get(0);
    requireRoomForRange(asked, 0);
    QuerySpec<HistoryEntry<T>, ?> versions =
        QuerySpec.history(
            table.session(),
            mapping,
            pattern.name(),
            mapping.readKey(KeyArguments.id(type, asked.words())));
    return new QuerySpec<>(
        versions.selection(),
        null,
        versions.reader().andThen(new PatternLines(table.session(), pattern, type)::ofVersion));
  }

  private CollectionQuery<List<JsonObject>> collection(BlockingLoop loop, Asked asked) {
    return new BlockingCollection<>(
        loop,
        selection(arguments(asked, List.of())),
        rows -> PatternLines.ofCollection(table.names(), pattern, rows));
  }

  private Selection selection(List<AttributeValue> arguments) {
    return Selection.of(
        table.session(),
        pattern.name(),
        arguments.subList(0, pattern.by().size()).toArray(AttributeValue[]::new));
  }

  private List<AttributeValue> arguments(Asked asked, List<String> sortBy) {
    KeyArguments.requireCount(pattern.name(), pattern.by(), sortBy, asked.words());
    List<String> parts = Stream.concat(pattern.by().stream(), sortBy.stream()).toList();
    requireRoomForRange(asked, parts.size() - asked.words().size());
    return IntStream.range(0, asked.words().size())
        .mapToObj(i -> KeyArguments.ofPart(types(), parts.get(i), asked.words().get(i)))
        .toList();
  }

  private void requireRoomForRange(Asked asked, int partsLeft) {
    if (partsLeft == 0 && range(asked).isPresent()) {
      throw new CommandFailure(
          pattern.name() + " has no part of 'sortBy' left for --from and --to.");
    }
  }

  private static Optional<KeyRange<String>> range(Asked asked) {
    if (asked.from() == null) {
      return Optional.ofNullable(asked.to()).map(KeyRange::atMost);
    }
    return Optional.of(
        asked.to() == null
            ? KeyRange.atLeast(asked.from())
            : KeyRange.between(asked.from(), asked.to()));
  }

  private List<ValueType> types() {
    return table.names().typesOf(pattern);
  }
}
