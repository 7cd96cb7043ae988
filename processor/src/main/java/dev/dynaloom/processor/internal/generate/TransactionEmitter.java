package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The interface through which a transaction collects its actions, and its implementation. */
record TransactionEmitter(Context context) {
  List<TypeSpec> emit() {
    Names names = context.names();
    ClassName collector = Types.internal("write", "Transaction");
    TypeSpec.Builder contract =
        TypeSpec.interfaceBuilder(names.transaction())
            .addJavadoc(
                Javadoc.of(
                    "Collects the actions of one transaction. Nothing is sent until the lambda returns."))
            .addModifiers(Names.visibility(context.model().items()));
    TypeSpec.Builder implementation =
        TypeSpec.classBuilder(names.transactionImpl())
            .addModifiers(Modifier.FINAL)
            .addSuperinterface(names.transaction())
            .addField(collector, "transaction", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(collector, "transaction")
                    .addStatement("this.transaction = transaction")
                    .build());
    for (ItemType item : context.model().items()) {
      ApiMethod accessor = accessor(item);
      contract.addMethod(accessor.declaration());
      implementation.addMethod(accessor.implementation());
    }
    if (isFree("on")) {
      contract.addSuperinterface(Types.runtime("MultiTableActions"));
      for (Flavor flavor : Flavor.values()) {
        implementation.addMethod(on(flavor));
      }
    }
    if (isFree("named")) {
      contract.addSuperinterface(Types.runtime("NameableActions"));
      implementation.addMethod(
          Code.override("named", Modifier.PUBLIC, TypeName.VOID)
              .addParameter(String.class, "name")
              .addStatement("transaction.named(name)")
              .build());
    }
    return List.of(contract.build(), implementation.build());
  }

  /** An accessor keeps its name, since an overload could make a reference to it ambiguous. */
  private boolean isFree(String name) {
    return context.model().items().stream().noneMatch(item -> item.accessor().equals(name));
  }

  private static MethodSpec on(Flavor flavor) {
    TypeVariableName actions = TypeVariableName.get("X");
    return Code.override("on", Modifier.PUBLIC, actions)
        .addTypeVariable(actions)
        .addParameter(Types.generic(flavor.runtime("DynaloomTable"), actions), "table")
        .addStatement("return transaction.on(table)")
        .build();
  }

  private ApiMethod accessor(ItemType item) {
    Names names = context.names();
    String kind = item.edge() == null ? "Entity" : "Edge";
    CodeBlock actions = CodeBlock.of("transaction.actions($L)", names.mappingInstance(item));
    TypeName type = names.applied(Types.runtime(kind + "Actions"), item);
    if (item.retention() == ItemType.Retention.APPEND_ONLY) {
      // The one action is a method of its own, so that no other is on offer.
      type = Types.generic(Types.runtime("AppendOnly" + kind + "Actions"), Types.of(item));
      actions = CodeBlock.of("$L::$L", actions, item.edge() == null ? "create" : "link");
    }
    return new ApiMethod(
        item.accessor(),
        Javadoc.of("The actions on " + Javadoc.code(item.javaClass()) + "."),
        List.of(),
        type,
        Code.returning(actions));
  }
}
