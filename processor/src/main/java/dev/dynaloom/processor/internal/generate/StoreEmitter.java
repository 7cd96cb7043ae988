package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** The interface for one entity or edge, and the class that implements it. */
record StoreEmitter(Context context, ItemType item, Flavor flavor) {
  InterfaceAndImpl emit() {
    InterfaceAndImpl store = new InterfaceAndImpl(contract(), implementation());
    if (item.retention() == ItemType.Retention.APPEND_ONLY) {
      store.declare(append());
    }
    item.uniques().forEach(rule -> store.add(getBy(rule)));
    Queries queries =
        new Queries(
            context, item, flavor, names().store(item, flavor), names().storeImpl(item, flavor));
    if (item.edge() != null) {
      new ListingEmitter(queries, item.edge(), Reading.whole(item)).addTo(store);
      new TraversalEmitter(context, flavor).hops(item).forEach(store::add);
    }
    item.aggregates()
        .forEach(rule -> store.add(new AggregateEmitter(context, item, rule).get(flavor)));
    item.patterns().forEach(pattern -> PatternEmitter.of(queries, pattern).addTo(store));
    GroupPatternEmitter.of(context, item).forEach(groups -> groups.addTo(store, queries));
    context
        .plan()
        .withEdges(item)
        .ifPresent(
            pattern -> store.add(new CollectionEmitter(context).withEdges(item, pattern, flavor)));
    context.plan().history(item).ifPresent(pattern -> store.add(history(queries, pattern)));
    RoleView.of(item).forEach(view -> new ViewEmitter(context, view).addTo(store, queries));
    return store;
  }

  private Names names() {
    return context.names();
  }

  private TypeSpec.Builder contract() {
    TypeName value = Types.of(item);
    ClassName key = names().key(item);
    TypeSpec.Builder contract =
        TypeSpec.interfaceBuilder(names().store(item, flavor))
            .addJavadoc(
                Javadoc.of(
                    "Reads and writes "
                        + Javadoc.code(item.javaClass())
                        + (flavor == Flavor.ASYNC ? ", with futures." : "."),
                    Costs.of(context.plan().layout(), context.plan().type(item))))
            .addModifiers(Names.visibility(item));
    if (item.retention() == ItemType.Retention.APPEND_ONLY) {
      return contract.addSuperinterface(Types.generic(flavor.runtime("ItemReader"), value, key));
    }
    contract.addSuperinterface(names().applied(flavor.runtime(kind()), item));
    addCompoundWrites(contract);
    if (item.retention().keepsHistory()) {
      contract.addSuperinterface(Types.generic(flavor.runtime("HistoryStore"), value, key));
    }
    if (item.retention() == ItemType.Retention.HISTORY_WITH_DRAFTS) {
      contract.addSuperinterface(
          Types.generic(flavor.runtime("DraftStore"), value, key, names().changes(item)));
    }
    return contract;
  }

  /** A query keeps its name, since an overload could make a reference to it ambiguous. */
  private void addCompoundWrites(TypeSpec.Builder contract) {
    TypeName value = Types.of(item);
    TypeName changes = Types.generic(Consumer.class, names().changes(item));
    TypeName condition =
        Types.generic(Function.class, names().conditions(item), Types.runtime("Condition"));
    List<MethodSpec> writes =
        List.of(
            compoundWrite("upsert", value)
                .addParameter(value, "initial")
                .addParameter(changes, "changes")
                .build(),
            compoundWrite("putIf", value)
                .addParameter(value, "value")
                .addParameter(condition, "condition")
                .build(),
            compoundWrite("getAndDelete", Types.generic(Optional.class, value))
                .addParameter(names().key(item), "key")
                .build());
    List<MethodSpec> free =
        writes.stream().filter(write -> !item.hasQueryNamed(write.name())).toList();
    if (free.size() == writes.size()) {
      contract.addSuperinterface(names().applied(flavor.runtime("CompoundStore"), item));
    } else {
      contract.addMethods(free);
    }
  }

  private MethodSpec.Builder compoundWrite(String name, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("See {@link $T#$L}.\n", flavor.runtime("CompoundStore"), name)
        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .returns(flavor.result(result));
  }

  private String kind() {
    if (item.edge() != null) {
      return "EdgeStore";
    }
    return context.plan().layout().relationsTo(context.plan().type(item)).isEmpty()
        ? "EntityStore"
        : "NodeStore";
  }

  private TypeSpec.Builder implementation() {
    return TypeSpec.classBuilder(names().storeImpl(item, flavor))
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .superclass(names().applied(flavor.internal("store", "Store"), item))
        .addSuperinterface(names().store(item, flavor))
        .addMethod(
            flavor
                .constructor()
                .addStatement("super(session, loop, $L)", names().mappingInstance(item))
                .build());
  }

  /** The one write of an append-only type, which the implementation inherits. */
  private MethodSpec append() {
    return MethodSpec.methodBuilder(item.edge() == null ? "create" : "link")
        .addJavadoc(
            Javadoc.of(
                "Stores a new value, and returns it as stored. It fails if the key is taken."))
        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .addParameter(Types.of(item), "value")
        .returns(flavor.result(Types.of(item)))
        .build();
  }

  private ApiMethod getBy(UniqueRule rule) {
    List<Part> parts = rule.fields().stream().map(Part::of).toList();
    Argument.Bound bound = Argument.bind(context, item, parts);
    RowLayout guard = context.plan().guard(item, rule);
    CodeBlock arguments =
        Code.arguments(
            List.of(
                Code.string(item.typeName() + "." + GeneratedNames.getBy(rule)),
                Code.string(guard.kind()),
                bound.asMap(parts)));
    return new ApiMethod(
        GeneratedNames.getBy(rule),
        Javadoc.of(
            "Finds the one "
                + Javadoc.code(item.javaClass())
                + " with this "
                + Javadoc.codes(parts)
                + (rule.when() == null ? "" : " among those where " + Javadoc.code(rule.when()))
                + (rule.ignoreCase() ? ", in any case." : "."),
            "Reads the table at "
                + Costs.keys(guard.key())
                + ", then the row that owns it: two consistent gets, at one read unit for every 4 KB of each."),
        bound.parameters(),
        flavor.result(Types.generic(Optional.class, Types.of(item))),
        Code.returning(CodeBlock.of("getBy$L", arguments)));
  }

  private ApiMethod history(Queries queries, PatternLayout pattern) {
    return new ApiMethod(
        "history",
        queries.javadoc("Lists the committed versions of a value, oldest first.", pattern),
        List.of(ParameterSpec.builder(names().key(item), "key").build()),
        queries.finished(pattern, Types.generic(Types.runtime("HistoryEntry"), Types.of(item))),
        Code.returning(
            queries.finish(
                pattern,
                "loop()",
                queries.spec("history", pattern, List.of(Code.literal("key"))))));
  }
}
