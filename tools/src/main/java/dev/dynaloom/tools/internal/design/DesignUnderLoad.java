package dev.dynaloom.tools.internal.design;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.operation.ApiOperations;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.sample.SampleTable;
import dev.dynaloom.tools.internal.workload.Workload;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import dev.dynaloom.tools.internal.workload.WorkloadReader;
import java.util.List;
import java.util.Optional;

/** A planned table under a workload. */
public record DesignUnderLoad(
    TableModel model,
    Plan plan,
    List<ApiOperation> operations,
    Workload workload,
    List<SampleRow> samples) {

  /** Returns empty if the workload has errors, which are then among the diagnostics. */
  public static Optional<DesignUnderLoad> of(
      TableModel model, Plan plan, WorkloadFile file, Diagnostics diagnostics) {
    List<ApiOperation> operations = ApiOperations.of(model, plan);
    Workload workload =
        file.text() == null
            ? Workload.NONE
            : WorkloadReader.read(file.text(), file.path(), model, operations, diagnostics);
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    List<SampleRow> samples = SampleTable.rows(model, plan.layout(), workload, diagnostics);
    return diagnostics.hasErrors()
        ? Optional.empty()
        : Optional.of(new DesignUnderLoad(model, plan, operations, workload, samples));
  }

  public Layout layout() {
    return plan.layout();
  }

  /** The entity or edge with that stored name. */
  public ItemType item(String type) {
    return model.named(type);
  }

  /**
   * The types whose values or figures the operation is about; none for a call on the whole table.
   */
  public List<TypeLayout> typesOf(ApiOperation operation) {
    PatternLayout pattern = operation.pattern();
    if (pattern != null && operation.aggregate() == null) {
      return pattern.kinds().stream().map(layout()::ownerOf).distinct().toList();
    }
    return switch (operation.kind()) {
      case LIST_PREDICATES, TRANSACTION, STREAM, ADMINISTER -> List.of();
      default -> List.of(layout().type(operation.type()));
    };
  }

  /** The same model and workload under another plan. */
  public DesignUnderLoad withPlan(Plan other) {
    return new DesignUnderLoad(model, other, ApiOperations.of(model, other), workload, samples);
  }
}
