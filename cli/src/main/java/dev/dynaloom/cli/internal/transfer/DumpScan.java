package dev.dynaloom.cli.internal.transfer;

import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.Visible;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.request.TenantRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Scans a table's values into a spool.
 *
 * @param tenant the stored id of the one tenant to take, or null for all that the table has
 * @param unreadable hears why a row is left out
 */
public record DumpScan(
    Job job, @Nullable AttributeValue tenant, DumpSpool spool, Consumer<String> unreadable) {
  private static final int MAX_PAGE_ROWS = 1000;

  public Op<Op.Nothing> run() {
    job.begin("Read the values");
    List<Binding> types =
        new ModelNames(session().schema())
            .types().stream().filter(this::takes).map(ValueType::binding).toList();
    return spool.hasEnded()
        ? Op.NOTHING
        : LateTotals.beforeEach(
                session(), types, totals -> totals.beforeReading(job.name(), List.of()))
            .then(
                ready ->
                    new TableScan(session(), job.name())
                        .from(
                            new TableScan.Segment(0, 1),
                            spool.after(),
                            Math.min(MAX_PAGE_ROWS, job.options().rowsPerSecond()),
                            page -> job.paced(page.rows().size(), () -> save(page))));
  }

  public boolean takes(ValueType type) {
    return job.takes(type.name()) && (tenant == null || type.layout().tenant() != null);
  }

  private Op<Op.Nothing> save(TableScan.Page page) {
    Map<String, StringBuilder> lines = new HashMap<>();
    for (Map<String, AttributeValue> row : page.rows()) {
      try {
        lineOf(row)
            .ifPresent(
                line -> {
                  lines
                      .computeIfAbsent(line.type().name(), type -> new StringBuilder())
                      .append(Visible.of(line.json().toString()))
                      .append('\n');
                  spool.add(DumpSpool.Count.VALUES);
                });
      } catch (UnreadableItemException | IllegalArgumentException e) {
        spool.add(DumpSpool.Count.UNREADABLE);
        unreadable.accept(
            e instanceof UnreadableItemException
                ? String.valueOf(e.getMessage())
                : "Cannot dump the row at "
                    + session().schema().keyOf(row)
                    + ": "
                    + e.getMessage());
      }
    }
    try {
      spool.save(lines, page.next());
    } catch (IOException e) {
      throw CommandFailure.cannot("save the scanned values", e);
    }
    return Op.NOTHING;
  }

  private Optional<ValueLine> lineOf(Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session().schema().storedRows().kindOf(row);
    if (kind == null && isForeign(row)) {
      spool.add(DumpSpool.Count.FOREIGN);
    }
    if (kind == null || kind.row().role() != RowLayout.Role.MAIN) {
      return Optional.empty();
    }
    ValueType type = new ValueType(session().schema().binding(kind.type().name()));
    if (!takes(type) || !isOfTheTenant(type, row)) {
      return Optional.empty();
    }
    // Both rows of a symmetric link have the main kind.
    return type.storedIn(session(), row)
        .filter(value -> !type.binding().rows().isReversed(value))
        .map(value -> new ValueLine(type, value, false));
  }

  private boolean isOfTheTenant(ValueType type, Map<String, AttributeValue> row) {
    return tenant == null
        || Comparisons.same(tenant, type.binding().completeNarrow(row).get(type.layout().tenant()));
  }

  /** Whether the dump should have had it, but another program or newer code wrote it. */
  private boolean isForeign(Map<String, AttributeValue> row) {
    Layout layout = session().layout();
    RowKey key = session().schema().keyOf(row);
    TenantRows tenants = session().schema().tenants();
    String declared =
        layout.typeAttribute() == null
            ? null
            : SdkForm.INSTANCE.values(row).text(layout.typeAttribute());
    boolean isOurs =
        declared != null
            ? Bookkeeping.isOurs(declared) || layout.aggregate(declared).isPresent()
            : Bookkeeping.isOurs(key.partition())
                || SystemRow.MIGRATION.mayHave(layout.primary(), key);
    return !isOurs
        && job.takesAllTypes()
        && (tenant == null
            || tenants.prefixFor(TenantRows.idOf(tenant)).equals(tenants.prefixOf(key)));
  }

  private Session session() {
    return job.session();
  }
}
