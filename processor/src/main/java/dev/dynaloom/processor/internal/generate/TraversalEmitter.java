package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** The hops of each edge's store, and the table's method that starts a traversal. */
record TraversalEmitter(Context context, Flavor flavor) {

  /** A hop for each end from which the links can be listed; a symmetric edge needs only one. */
  List<ApiMethod> hops(ItemType item) {
    EdgeShape edge = Objects.requireNonNull(item.edge());
    List<ApiMethod> hops = new ArrayList<>();
    if (context.plan().listing(item, EdgeShape.Role.FROM).isPresent()) {
      hops.add(hop(item, "forward", edge.from(), edge.to()));
    }
    if (!edge.symmetric() && context.plan().listing(item, EdgeShape.Role.TO).isPresent()) {
      hops.add(hop(item, "backward", edge.to(), edge.from()));
    }
    return hops;
  }

  void addTraverse(InterfaceAndImpl table) {
    table.declare(
        traverse()
            .addJavadoc(
                Javadoc.of("Starts a walk over edges at this node. No request is sent yet."))
            .addModifiers(Modifier.ABSTRACT)
            .build());
    table.implement(
        traverse()
            .addAnnotation(Override.class)
            .addStatement(
                "return new $T<>(session, loop, start)",
                Types.internal(
                    "graph", flavor == Flavor.BLOCKING ? "BlockingTraversal" : "FutureTraversal"))
            .build());
  }

  private MethodSpec.Builder traverse() {
    TypeVariableName node = TypeVariableName.get("N");
    TypeVariableName key = TypeVariableName.get("K", Types.generic(Types.runtime("ItemKey"), node));
    return MethodSpec.methodBuilder("traverse")
        .addModifiers(Modifier.PUBLIC)
        .addTypeVariables(List.of(node, key))
        .addParameter(key, "start")
        .returns(Types.generic(flavor.runtime("Traversal"), node, key));
  }

  private ApiMethod hop(ItemType item, String name, EdgeShape.End near, EdgeShape.End far) {
    ItemType reached = context.model().item(far.node());
    return new ApiMethod(
        name,
        Javadoc.of(
            "The hop of a traversal from "
                + Javadoc.codes(near.fields())
                + " to "
                + Javadoc.codes(far.fields())
                + ", at one query for each node that it leaves."),
        List.of(),
        Types.generic(
            Types.runtime("Hop"),
            Types.of(near.node()),
            Types.of(reached),
            context.names().key(reached)),
        Code.returning(
            CodeBlock.of(
                "new $T<>($L, $L)",
                Types.internal("graph", "EdgeHop"),
                Code.string(item.typeName()),
                near.role() == EdgeShape.Role.FROM)));
  }
}
