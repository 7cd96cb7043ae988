package dev.dynaloom.tools.internal.export;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a table's design for other tools. */
public final class Exports {
  private Exports() {}

  /**
   * The exports of one table.
   *
   * @param files the text of each by its name; empty if a finding is an error
   * @param findings the workload file's errors, and warnings about the files themselves
   */
  public record Result(Map<String, String> files, List<Diagnostic> findings) {}

  public static Result render(TableModel model, Plan plan, WorkloadFile workload) {
    Diagnostics diagnostics = new Diagnostics();
    Map<String, String> files = new LinkedHashMap<>();
    for (DesignUnderLoad design :
        DesignUnderLoad.of(model, plan, workload, diagnostics).stream().toList()) {
      TableSpec spec = TableSpec.of(design, new Estimate(design));
      files.put("cloudformation.yaml", CloudFormation.write(spec));
      files.put("terraform.tf", Terraform.write(spec));
      files.putAll(Policies.files(design, diagnostics));
      files.put("workbench.json", Workbench.write(spec, design.samples()));
    }
    return new Result(diagnostics.hasErrors() ? Map.of() : files, diagnostics.all());
  }
}
