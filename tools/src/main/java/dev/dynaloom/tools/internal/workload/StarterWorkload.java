package dev.dynaloom.tools.internal.workload;

import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.operation.ApiOperations;
import dev.dynaloom.tools.internal.value.JsonText;
import java.util.List;

/** Writes a workload file that names everything in a table, with figures to be replaced. */
public final class StarterWorkload {
  private StarterWorkload() {}

  public static String of(TableModel model, Plan plan) {
    List<ApiOperation> operations = ApiOperations.of(model, plan);
    StringBuilder text = new StringBuilder();
    text.append("# The workload of table " + model.name() + ". Every entry is optional.\n")
        .append("# The figures are placeholders: replace them with your own.\n\ntypes:\n");
    model.items().forEach(item -> appendType(item, text));
    if (model.items().stream().anyMatch(item -> item.tenant() != null)) {
      text.append("\n# The largest tenant's share is of items and of traffic.\n")
          .append("tenants: {count: 1_000, largest: 5%}\n");
    }
    text.append(
        """

        # Calls per s, min, h, day or month. The long form takes more:
        #   {rate: 10/s, peak: 50/s, items: 20, consistent: true, filterKeeps: 25%}
        operations:
        """);
    for (ApiOperation operation : operations) {
      if (operation.access() != null
          || (operation.kind().hasCost()
              && !operation.kind().isRead()
              && !operation.kind().isPricedOnRequest())) {
        String rate = operation.kind() == ApiOperation.Kind.SCAN ? "1/day" : "1/s";
        text.append("  " + quoted(operation.name()) + ": " + rate + "\n");
      }
    }
    String first = operations.isEmpty() ? "" : quoted(operations.get(0).name());
    return text
        + """

        # The export goal writes an IAM policy for each role.
        # roles:
        #   reader: [%s]

        deployment:
          billing: on-demand # or provisioned
          pointInTimeRecovery: true
          deletionProtection: true

        # Dollars a month. The build warns when the estimate is higher.
        # budget: 100
        """
            .formatted(first);
  }

  private static void appendType(ItemType item, StringBuilder text) {
    text.append("  " + quoted(item.typeName()) + ":\n    count: 100_000\n    # size: 1 KB\n");
    List<Part> keys =
        item.patterns().stream()
            .flatMap(pattern -> pattern.by().stream())
            .map(part -> part.bucket() == null ? Part.of(part.field()) : part)
            .distinct()
            .toList();
    if (!keys.isEmpty()) {
      text.append("    # fields:\n");
      keys.forEach(part -> text.append("    #   " + part + ": {distinct: 1_000, hottest: 1%}\n"));
    }
  }

  private static String quoted(String name) {
    return name.matches("[A-Za-z][A-Za-z0-9_.]*") ? name : JsonText.write(name).strip();
  }
}
