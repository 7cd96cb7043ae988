package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;

/** Applies every rule to a model, which may lack the parts that could not be read. */
public final class ModelChecker {
  private ModelChecker() {}

  public static void check(TableModel model, Diagnostics diagnostics) {
    boolean hasStoredNames = !diagnostics.hasErrors();
    new SchemaRules(model, diagnostics).check();
    new NameRules(model, diagnostics).check();
    new SizeRules(model, diagnostics).check();
    new FieldRules(model, diagnostics).check();
    new ConstraintRules(model, diagnostics).check();
    new EdgeRules(model, diagnostics).check();
    new ParentRules(model, diagnostics).check();
    new TotalRules(model, diagnostics).check();
    new PatternRules(model, diagnostics).check();
    new EachRules(model, diagnostics).check();
    new HandKeyRules(model, diagnostics).check();
    new UpgradeRules(model, hasStoredNames, diagnostics).check();
    new TenantRules(model, diagnostics).check();
  }
}
