package dev.dynaloom.runtime.internal.table;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.internal.audit.UnfinishedTypes;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexDescription;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.LocalSecondaryIndexDescription;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** Finds what a live table lacks. What it has beyond the layout is not a difference. */
public final class TableComparison {
  private final TableDescription table;
  private final List<TableDifference> differences = new ArrayList<>();

  private TableComparison(TableDescription table) {
    this.table = table;
  }

  /** The differences, and more exactly those of them that a backfill removes. */
  public record Result(List<TableDifference> differences, UnfinishedTypes unfinished) {}

  public static Op<List<TableDifference>> verify(Session session, String name) {
    return compare(session, name).map(Result::differences);
  }

  public static Op<Result> compare(Session session, String name) {
    LiveTable live = new LiveTable(session, name);
    return live.describe()
        .then(
            table -> {
              if (table.isEmpty()) {
                TableDifference missing =
                    new TableDifference(
                        TableDifference.Kind.TABLE_MISSING,
                        session.table(),
                        "Table " + session.table() + " does not exist: createTable() makes it");
                return Op.done(new Result(List.of(missing), UnfinishedTypes.NONE));
              }
              List<TableDifference> differences =
                  new ArrayList<>(ofStructure(session.layout(), table.get()));
              boolean readable =
                  differences.stream()
                      .noneMatch(
                          difference -> difference.kind() == TableDifference.Kind.KEYS_DIFFER);
              return ofTtl(session, live)
                  .then(
                      ttl -> {
                        differences.addAll(ttl);
                        return readable
                            ? UnfinishedTypes.find(session, name)
                            : Op.done(UnfinishedTypes.NONE);
                      })
                  .map(
                      types -> {
                        types.all().forEach(type -> differences.add(unfinished(type, types)));
                        return new Result(List.copyOf(differences), types);
                      });
            });
  }

  private static TableDifference unfinished(String type, UnfinishedTypes types) {
    String cause = "may be older than this code's layout";
    String remedy =
        "migrate().run(options.withOldWritersStopped()) brings them up to date once no older code writes";
    if (types.finishedTooEarly().contains(type)) {
      cause = "may lack an upgrade that this code has finished, and cannot be read then";
      remedy = "run a final pass from the release that still has the @UpgradedBy";
    } else if (types.forked().contains(type)) {
      cause =
          "were migrated to another layout than this code's, as happens when a deployed lock is reverted";
    } else if (types.misfits().contains(type)) {
      cause = "lack keys or rows that this code needs, although the table records a backfill";
    }
    return new TableDifference(
        TableDifference.Kind.BACKFILL_UNFINISHED,
        type,
        "Stored " + type + " items " + cause + ": " + remedy);
  }

  static List<TableDifference> ofStructure(Layout layout, TableDescription table) {
    TableComparison comparison = new TableComparison(table);
    comparison.compareKeys(
        TableDifference.Kind.KEYS_DIFFER,
        "The table",
        table.tableName(),
        layout.primary(),
        table.keySchema());
    for (IndexLayout index : layout.indexes()) {
      if (index.kind() == IndexLayout.Kind.LOCAL) {
        comparison.compareLocal(index, Objects.requireNonNull(index.name()));
      } else {
        comparison.compareGlobal(index, Objects.requireNonNull(index.name()));
      }
    }
    if (layout.stream()) {
      comparison.compareStream();
    }
    return comparison.differences;
  }

  private static Op<List<TableDifference>> ofTtl(Session session, LiveTable live) {
    String needed = session.layout().ttlAttribute();
    if (needed == null) {
      return Op.done(List.of());
    }
    return live.ttlAttribute()
        .map(
            actual -> {
              if (actual.isEmpty()) {
                return List.of(
                    new TableDifference(
                        TableDifference.Kind.TTL_OFF,
                        needed,
                        "Time to live is off: migrate().run(...) switches it on for " + needed));
              }
              return actual.get().equals(needed)
                  ? List.<TableDifference>of()
                  : List.of(
                      new TableDifference(
                          TableDifference.Kind.TTL_DIFFERS,
                          needed,
                          "Time to live reads "
                              + actual.get()
                              + ", and this code writes "
                              + needed
                              + ": set ttlAttribute in @Table"));
            });
  }

  private void compareGlobal(IndexLayout index, String name) {
    GlobalSecondaryIndexDescription live = LiveTable.globalIndex(table, index).orElse(null);
    if (live == null) {
      add(
          TableDifference.Kind.INDEX_MISSING,
          name,
          "Index " + name + " is missing: migrate().run(...) adds it");
      return;
    }
    compareIndex(index, name, live.keySchema(), live.projection());
    // An index serves reads while its capacity changes, which auto scaling does at any time.
    if (live.indexStatus() != IndexStatus.ACTIVE && live.indexStatus() != IndexStatus.UPDATING) {
      add(
          TableDifference.Kind.INDEX_NOT_ACTIVE,
          name,
          "Index " + name + " is " + live.indexStatusAsString() + ", and cannot be read yet");
    }
  }

  private void compareLocal(IndexLayout index, String name) {
    LocalSecondaryIndexDescription live =
        table.localSecondaryIndexes().stream()
            .filter(local -> local.indexName().equals(name))
            .findFirst()
            .orElse(null);
    if (live == null) {
      add(
          TableDifference.Kind.INDEX_DIFFERS,
          name,
          "Local index " + name + " is missing, and only a new table can have it");
    } else {
      compareIndex(index, name, live.keySchema(), live.projection());
    }
  }

  private void compareIndex(
      IndexLayout index, String name, List<KeySchemaElement> keys, Projection projection) {
    compareKeys(TableDifference.Kind.INDEX_DIFFERS, "Index " + name, name, index, keys);
    if (projection.projectionType() != ProjectionType.ALL
        && (index.projection() == IndexLayout.Projection.ALL
            || !projection.nonKeyAttributes().containsAll(index.included()))) {
      add(
          TableDifference.Kind.INDEX_DIFFERS,
          name,
          "Index "
              + name
              + " holds only its keys and "
              + projection.nonKeyAttributes()
              + ", and this code needs "
              + (index.projection() == IndexLayout.Projection.ALL
                  ? "all attributes"
                  : index.included())
              + ": delete the index, and migrate().run(...) adds it anew");
    }
  }

  private void compareKeys(
      TableDifference.Kind kind,
      String what,
      String subject,
      IndexLayout index,
      List<KeySchemaElement> keys) {
    String needed =
        describe(Definitions.keySchema(index), Definitions.attributes(List.of(), List.of(index)));
    String actual = describe(keys, table.attributeDefinitions());
    if (!needed.equals(actual)) {
      add(kind, subject, what + " has the keys " + actual + ", and this code needs " + needed);
    }
  }

  private void compareStream() {
    if (!LiveTable.hasStream(table)) {
      add(
          TableDifference.Kind.STREAM_OFF,
          table.tableName(),
          "The stream is off: migrate().run(...) switches it on");
    } else if (table.streamSpecification().streamViewType() != StreamViewType.NEW_AND_OLD_IMAGES) {
      add(
          TableDifference.Kind.STREAM_DIFFERS,
          table.tableName(),
          "The stream has "
              + table.streamSpecification().streamViewTypeAsString()
              + ", and this code needs NEW_AND_OLD_IMAGES: switch it off, and migrate().run(...) starts another");
    }
  }

  private void add(TableDifference.Kind kind, String subject, String message) {
    differences.add(new TableDifference(kind, subject, message));
  }

  private static String describe(
      List<KeySchemaElement> keys, List<AttributeDefinition> definitions) {
    Map<String, String> types = new HashMap<>();
    definitions.forEach(
        definition -> types.put(definition.attributeName(), definition.attributeTypeAsString()));
    return keys.stream()
        .sorted(Comparator.comparing(KeySchemaElement::keyTypeAsString))
        .map(
            key ->
                key.attributeName()
                    + " ("
                    + key.keyTypeAsString()
                    + ", "
                    + types.get(key.attributeName())
                    + ")")
        .collect(Collectors.joining(", "));
  }
}
