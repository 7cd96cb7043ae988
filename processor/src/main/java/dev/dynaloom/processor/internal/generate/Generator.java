package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;

/** Writes the sources of one table. The same model and plan always give the same text. */
public final class Generator {
  /** What generated code may name from {@code java.lang}, and a neighbour could hide. */
  public static final Set<String> JAVA_LANG =
      Set.of(
          "Boolean",
          "Byte",
          "Character",
          "Double",
          "Float",
          "IllegalStateException",
          "Integer",
          "Long",
          "NoClassDefFoundError",
          "Object",
          "Override",
          "Short",
          "String",
          "SuppressWarnings",
          "Void");

  private Generator() {}

  /**
   * Returns the text of each class, by qualified name. It compiles if {@link NameClashes} found
   * nothing.
   *
   * @param neighbours the simple names of the other classes in the root's package, as far as they
   *     are known
   */
  public static SortedMap<String, String> generate(
      TableModel model, Plan plan, Set<String> neighbours) {
    Context context = new Context(model, plan);
    List<TypeSpec> types = new ArrayList<>();
    for (Flavor flavor : Flavor.values()) {
      types.addAll(new TableEmitter(context, flavor).emit());
    }
    types.addAll(new TransactionEmitter(context).emit());
    types.add(new LayoutEmitter(context).emit());
    if (!model.structures().isEmpty()) {
      types.add(new CodecsEmitter(context).emit());
    }
    for (ItemType item : model.items()) {
      types.add(new KeyEmitter(context, item).emit());
      types.add(new ChangesEmitter(context, item).emit());
      types.add(new ConditionsEmitter(context, item).emit());
      types.add(new MappingEmitter(context, item).emit());
      RoleView.of(item)
          .forEach(view -> new ViewEmitter(context, view).result().ifPresent(types::add));
      item.aggregates()
          .forEach(rule -> types.add(new AggregateEmitter(context, item, rule).result()));
      GroupPatternEmitter.of(context, item).forEach(groups -> types.add(groups.result()));
    }
    types.addAll(new CollectionEmitter(context).results());
    return new SourceFiles(model, neighbours).write(types);
  }
}
