package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** The methods that list an edge's links at a node, and at a second node if it has a qualifier. */
record ListingEmitter(Queries queries, EdgeShape edge, Reading reading) {
  static String stepName(Role end) {
    return GeneratedNames.capitalised(end.label()) + "Step";
  }

  void addTo(InterfaceAndImpl store) {
    for (Role near : List.of(Role.FROM, Role.TO)) {
      plan().listing(queries.item(), near).ifPresent(listing -> add(store, near, listing));
    }
  }

  private void add(InterfaceAndImpl store, Role near, PatternLayout listing) {
    ParameterSpec node = parameter(near);
    CodeBlock spec =
        reading
            .adapter()
            .apply(queries.spec("listing", listing, List.of(Code.literal(node.name()))));
    CodeBlock javadoc = queries.javadoc(summary(near), listing);
    List<ApiMethod> narrowings =
        Arrays.stream(Role.values())
            .filter(other -> other != near)
            .flatMap(
                other ->
                    plan()
                        .listing(queries.item(), near, other)
                        .map(both -> narrowing(other, both))
                        .stream())
            .toList();
    BiConsumer<TypeName, CodeBlock> add =
        (type, query) ->
            store.add(
                new ApiMethod(near.label(), javadoc, List.of(node), type, Code.returning(query)));
    if (narrowings.isEmpty()) {
      add.accept(
          queries.finished(listing, reading.result()), queries.finish(listing, "loop()", spec));
      return;
    }
    ClassName step = queries.contract().nestedClass(stepName(near));
    ClassName steps = queries.implementation().nestedClass(PatternEmitter.stepsName(near.label()));
    add.accept(step, Code.create(steps, Code.literal("loop()"), spec));
    InterfaceAndImpl narrowed =
        new InterfaceAndImpl(
            queries.step(
                step,
                listing,
                reading.result(),
                "The links at one node, which can be narrowed by a second."),
            queries.steps(steps, reading.result()).addSuperinterface(step));
    narrowings.forEach(narrowed::add);
    store.nest(narrowed);
  }

  private ApiMethod narrowing(Role other, PatternLayout listing) {
    ParameterSpec node = parameter(other);
    String summary =
        switch (other) {
          case FROM -> "Narrows the links to those that start at this node.";
          case TO -> "Narrows the links to those that end at this node.";
          case VIA -> "Narrows the links to those that this node qualifies.";
        };
    CodeBlock spec = CodeBlock.of("this.spec.andAt($L, $N)", Code.string(listing.name()), node);
    return new ApiMethod(
        other.label(),
        queries.javadoc(summary, listing),
        List.of(node),
        queries.finished(listing, reading.result()),
        Code.returning(queries.finish(listing, "this.loop", spec)));
  }

  private String summary(Role near) {
    if (edge.symmetric()) {
      return "Lists the node's links, each with the node in "
          + Javadoc.codes(edge.from().fields())
          + ".";
    }
    return "Lists the links that " + (near == Role.FROM ? "start" : "end") + " at the node.";
  }

  private ParameterSpec parameter(Role end) {
    ItemType node = queries.context().model().item(edge.end(end).node());
    return ParameterSpec.builder(
            queries.context().names().key(node), Code.variable(node.javaClass().simpleName()))
        .build();
  }

  private Plan plan() {
    return queries.context().plan();
  }
}
