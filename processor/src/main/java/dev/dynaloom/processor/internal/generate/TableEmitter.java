package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.Release;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** A table's interface, the interfaces of its stores, and one class that implements them all. */
record TableEmitter(Context context, Flavor flavor) {
  private static final ClassName OPTIONS = Types.runtime("TableOptions");

  List<TypeSpec> emit() {
    InterfaceAndImpl table = new InterfaceAndImpl(contract(), implementation());
    List<TypeSpec> types = new ArrayList<>();
    for (ItemType item : context.model().items()) {
      InterfaceAndImpl store = new StoreEmitter(context, item, flavor).emit();
      types.add(store.contract());
      table.add(accessor(item));
      table.nestInImplementation(store.implementation());
    }
    for (CollectionPattern collection : context.model().collections()) {
      table.add(new CollectionEmitter(context).query(collection, flavor));
    }
    if (context.model().items().stream().anyMatch(item -> item.retention().keepsHistory())) {
      table.add(as());
    }
    context
        .model()
        .anyOfATenant()
        .ifPresent(item -> new TenantEmitter(context, flavor, item).addTo(table));
    if (!context.model().edges().isEmpty()) {
      new TraversalEmitter(context, flavor).addTraverse(table);
    }
    if (context.model().listsPredicates()) {
      table.add(predicates());
    }
    if (context.plan().layout().stream() && flavor == Flavor.BLOCKING) {
      table.add(changeConsumer());
    }
    if (areFree("warmUp")) {
      table.implement(warmUp());
    }
    types.add(table.contract());
    types.add(table.implementation());
    return types;
  }

  private Names names() {
    return context.names();
  }

  private TypeSpec.Builder contract() {
    String table = Javadoc.code(context.model().name());
    return TypeSpec.interfaceBuilder(names().table(flavor))
        .addJavadoc(
            Javadoc.of(
                "The table " + table + (flavor == Flavor.ASYNC ? ", with futures." : "."),
                "It is safe to share between threads, and never closes its client."))
        .addModifiers(Names.visibility(context.model().items()))
        .addSuperinterface(Types.generic(flavor.runtime("DynaloomTable"), names().transaction()))
        .addSuperinterfaces(
            areFree("load", "purge") ? List.of(flavor.runtime("TableMaintenance")) : List.of())
        .addSuperinterfaces(areFree("warmUp") ? List.of(Types.runtime("TableWarmUp")) : List.of())
        .addMethod(
            on("Opens the table under the name " + table + ". No request is sent.")
                .addStatement("return on(client, $T.defaults())", OPTIONS)
                .build())
        .addMethod(
            on("Opens the table under another name. No request is sent.")
                .addParameter(String.class, "tableName")
                .addStatement("return on(client, $T.defaults().withTableName(tableName))", OPTIONS)
                .build())
        .addMethod(
            on("Opens the table with these options. No request is sent.")
                .addParameter(OPTIONS, "options")
                .addCode(versionCheck())
                .addCode(
                    Code.returning(
                        Code.create(
                            names().tableImpl(flavor),
                            CodeBlock.of("$T.of($L, options)", Types.SESSION, names().schema()),
                            CodeBlock.of("new $T(client)", flavor.loop()))))
                .build());
  }

  /** A type or a collection keeps its name, since an overload could make a reference ambiguous. */
  private boolean areFree(String... names) {
    return Stream.concat(
            context.model().items().stream().map(ItemType::accessor),
            context.model().collections().stream().map(CollectionPattern::name))
        .noneMatch(Set.of(names)::contains);
  }

  /** The base class cannot have it, as an accessor of that name would then not compile. */
  private MethodSpec warmUp() {
    return Code.override("warmUp", Modifier.PUBLIC, TypeName.VOID)
        .addStatement(
            "$T.$L(loop.client(), session.options())",
            Types.internal("store", "Rehearsal"),
            flavor == Flavor.ASYNC ? "async" : "blocking")
        .build();
  }

  /** It comes before any other use of the runtime's internals, which could fail to link. */
  private static CodeBlock versionCheck() {
    String tooOld =
        "This table was generated by Dynaloom "
            + Release.VERSION
            + ", but dynaloom-runtime is version "
            + Release.FIRST
            + ".";
    return CodeBlock.builder()
        .beginControlFlow("try")
        .addStatement(
            "$T.require($L)",
            ClassName.bestGuess(GeneratedNames.RUNTIME_VERSION),
            Code.string(Release.VERSION))
        .nextControlFlow("catch ($T e)", NoClassDefFoundError.class)
        .addStatement("throw new $T(\n$L, e)", IllegalStateException.class, Code.string(tooOld))
        .endControlFlow()
        .build();
  }

  private MethodSpec.Builder on(String javadoc) {
    return MethodSpec.methodBuilder("on")
        .addJavadoc(Javadoc.of(javadoc))
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(names().table(flavor))
        .addParameter(flavor.client(), "client");
  }

  private TypeSpec.Builder implementation() {
    return TypeSpec.classBuilder(names().tableImpl(flavor))
        .addModifiers(Modifier.FINAL)
        .superclass(Types.generic(flavor.internal("store", "Table"), names().transaction()))
        .addSuperinterface(names().table(flavor))
        .addField(Types.SESSION, "session", Modifier.PRIVATE, Modifier.FINAL)
        .addField(flavor.loop(), "loop", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            flavor
                .constructor()
                .addStatement("super(session, loop, $T::new)", names().transactionImpl())
                .addStatement("this.session = session")
                .addStatement("this.loop = loop")
                .build());
  }

  private ApiMethod accessor(ItemType item) {
    return new ApiMethod(
        item.accessor(),
        Javadoc.of("Reads and writes " + Javadoc.code(item.javaClass()) + "."),
        List.of(),
        names().store(item, flavor),
        Code.returning(CodeBlock.of("new $T(session, loop)", names().storeImpl(item, flavor))));
  }

  private ApiMethod predicates() {
    return new ApiMethod(
        "predicates",
        Javadoc.of(
            "Lists the model's predicates that the table's catalogue holds, in order.",
            "It takes one consistent batch get. {@code createTable} and a migration write the catalogue."),
        List.of(),
        flavor.result(Types.generic(List.class, ClassName.get(String.class))),
        Code.returning(
            CodeBlock.of(
                "loop.timed(session.options()).run($T.list(session))",
                Types.internal("read", "PredicateCatalogue"))));
  }

  private static ApiMethod changeConsumer() {
    return new ApiMethod(
        "changeConsumer",
        Javadoc.of(
            "Returns a consumer of the table's stream, which keeps any aggregates and takes handlers."),
        List.of(),
        Types.runtime("ChangeConsumer"),
        Code.returning(
            CodeBlock.of("new $T(session, loop)", Types.internal("stream", "Dispatcher"))));
  }

  private ApiMethod as() {
    return new ApiMethod(
        "as",
        Javadoc.of(
            "Returns this table, recording who makes the versions that are written through it, and why."),
        List.of(
            ParameterSpec.builder(String.class, "author").build(),
            ParameterSpec.builder(String.class, "reason").build()),
        names().table(flavor),
        Code.returning(
            CodeBlock.of("new $T(session.as(author, reason), loop)", names().tableImpl(flavor))));
  }
}
