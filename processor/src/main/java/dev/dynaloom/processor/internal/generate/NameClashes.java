package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.generate.Scope.Claimant;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.naming.Reserved;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the names that would keep generated code from compiling, and says what to rename. */
public final class NameClashes {
  /** A constructor takes 255 arguments, one of which is the object. */
  private static final int MAX_COMPONENTS = 254;

  private final TableModel model;
  private final Names names;
  private final Diagnostics diagnostics;
  private final Scope classes;

  private NameClashes(TableModel model, Diagnostics diagnostics) {
    this.model = model;
    this.names = new Names(model);
    this.diagnostics = diagnostics;
    this.classes = new Scope(model.root().packageName(), Set.of(), diagnostics);
  }

  /**
   * Reports every clash.
   *
   * @param neighbours the simple names of the classes in the root's package that are not generated
   *     for this table, as far as they are known
   */
  public static void check(TableModel model, Set<String> neighbours, Diagnostics diagnostics) {
    NameClashes clashes = new NameClashes(model, diagnostics);
    Stream.concat(neighbours.stream(), UserTypes.inPackage(model).stream())
        .sorted()
        .forEach(name -> clashes.classes.existing(name, "another class of the package"));
    clashes.checkTable();
    model.items().forEach(clashes::checkItem);
  }

  private void checkTable() {
    List<ClassName> own =
        new ArrayList<>(
            List.of(names.transaction(), names.transactionImpl(), names.layout(), names.codecs()));
    for (Flavor flavor : Flavor.values()) {
      own.addAll(List.of(names.table(flavor), names.tableImpl(flavor)));
    }
    claim(
        own,
        new Claimant(
            "table '" + model.name() + "'",
            "the interface " + model.root() + ", or the other class",
            model.location()));
    Scope table = classes.inside(names.table(Flavor.BLOCKING).simpleName(), Reserved.TABLE);
    if (model.anyOfATenant().isPresent()) {
      Claimant tenants = new Claimant("the table's tenants", "the other", model.location());
      table.method(TenantEmitter.FOR_TENANT, 1, tenants);
      table.method(TenantEmitter.ERASE_TENANT, 1, tenants);
      table.method(TenantEmitter.ERASE_TENANT, 2, tenants);
    }
    for (ItemType item : model.items()) {
      Claimant accessor = byOption(item, "accessor");
      table.method(item.accessor(), 0, accessor);
      claim(classesOf(item), accessor);
      classes.type(item.keyClass(), byOption(item, "keyClass"));
    }
    for (CollectionPattern collection : model.collections()) {
      Claimant claimant =
          new Claimant(
              "collection '" + collection.name() + "'", "the collection", collection.location());
      String result = names.collection(collection).simpleName();
      table.method(collection.name(), collection.by().size(), claimant);
      classes.type(result, claimant);
      Scope members = classes.inside(result, Reserved.OBJECT);
      for (CollectionPattern.Member member : collection.members()) {
        members.component(
            member.name(),
            new Claimant("member " + member.item(), "it with @Member(name)", member.location()));
      }
      checkSize(result, collection.members().size(), "Split the collection", collection.location());
    }
  }

  private List<ClassName> classesOf(ItemType item) {
    List<ClassName> own =
        new ArrayList<>(
            List.of(
                names.store(item, Flavor.BLOCKING),
                names.store(item, Flavor.ASYNC),
                names.changes(item),
                names.conditions(item),
                names.mapping(item)));
    if (!edgesAt(item).isEmpty()) {
      own.add(names.withEdges(item));
    }
    return own;
  }

  /** One rename mends them all, so only the first clash is reported. */
  private void claim(List<ClassName> types, Claimant claimant) {
    for (ClassName type : types) {
      if (!classes.type(type.simpleName(), claimant)) {
        return;
      }
    }
  }

  private void checkItem(ItemType item) {
    Scope key = classes.inside(item.keyClass(), Reserved.KEY);
    if (item.tenant() != null) {
      key.method(
          KeyEmitter.STORED_TENANT, 0, new Claimant("its tenant", "the other", item.location()));
    }
    item.ids().forEach(id -> key.component(id.name(), claimant(id)));
    Scope changes = classes.inside(names.changes(item).simpleName(), Reserved.OBJECT);
    for (Field field : item.fields()) {
      ChangesEmitter.verbs(item, field)
          .forEach(verb -> changes.method(verb.method(field), verb.arity(), claimant(field)));
    }
    Scope conditions = classes.inside(names.conditions(item).simpleName(), Reserved.CONDITIONS);
    ConditionsEmitter.fields(item)
        .forEach(field -> conditions.method(field.name(), 0, claimant(field)));
    checkStore(item);
    checkWithEdges(item);
  }

  private void checkStore(ItemType item) {
    Scope store = classes.inside(names.store(item, Flavor.BLOCKING).simpleName(), Reserved.STORE);
    if (item.edge() != null) {
      for (EdgeShape.Role end : List.of(EdgeShape.Role.FROM, EdgeShape.Role.TO)) {
        Claimant listing =
            new Claimant("the links of " + item.javaClass(), "the other class", item.location());
        store.method(end.label(), 1, listing);
        store.method(end == EdgeShape.Role.FROM ? "forward" : "backward", 0, listing);
        if (item.edge().via() != null) {
          store.type(ListingEmitter.stepName(end), listing);
          store.type(PatternEmitter.stepsName(end.label()), listing);
        }
      }
    }
    if (item.retention().keepsHistory()) {
      store.method(
          "history",
          1,
          new Claimant("the history of " + item.javaClass(), "the other", item.location()));
    }
    item.uniques()
        .forEach(
            rule ->
                store.method(
                    GeneratedNames.getBy(rule), rule.within().size() + 1, claimant(rule.field())));
    for (AggregateRule rule : item.aggregates()) {
      Claimant claimant =
          new Claimant("aggregate '" + rule.name() + "'", "the aggregate", rule.location());
      store.method(rule.name(), rule.by().size(), claimant);
      classes.type(AggregateEmitter.resultName(names, item, rule).simpleName(), claimant);
      rule.patterns().forEach(pattern -> checkGroups(item, rule, pattern));
    }
    item.allPatterns().forEach(pattern -> checkPattern(store, pattern));
    RoleView.of(item).forEach(view -> checkView(store, view));
  }

  private void checkGroups(ItemType item, AggregateRule rule, QueryPattern pattern) {
    Claimant claimant =
        new Claimant("pattern '" + pattern.name() + "'", "the pattern", pattern.location());
    String result = GroupPatternEmitter.resultName(names, item, pattern).simpleName();
    classes.type(result, claimant);
    Scope components = classes.inside(result, Reserved.OBJECT);
    components.component(GroupPatternEmitter.FIGURES, claimant);
    rule.by().forEach(part -> components.component(Argument.name(part), claimant(part.field())));
  }

  private void checkView(Scope store, RoleView view) {
    Claimant claimant =
        view.role() == null
            ? byOption(view.item(), "accessor")
            : new Claimant("role '" + view.role() + "'", "the role", view.item().location());
    if (store.type(view.interfaceName(), claimant)) {
      store.method(view.method(), 0, claimant);
      if (!view.showsAll()) {
        String result = view.result(names).simpleName();
        classes.type(result, claimant);
        checkSize(
            result,
            view.fields().stream().mapToInt(NameClashes::slots).sum(),
            "Group some fields in a nested record",
            view.item().location());
      }
    }
  }

  private void checkPattern(Scope store, QueryPattern pattern) {
    Claimant claimant =
        new Claimant("pattern '" + pattern.name() + "'", "the pattern", pattern.location());
    store.method(pattern.name(), pattern.by().size(), claimant);
    if (!pattern.sortBy().isEmpty()
        && store.type(PatternEmitter.stepsName(pattern.name()), claimant)) {
      Scope steps = store.inside("The query '" + pattern.name() + "'", Reserved.QUERY);
      for (Part part : pattern.sortBy()) {
        store.type(PatternEmitter.stepName(pattern, part), claimant);
        steps.method(Argument.name(part), 1, claimant(part.field()));
      }
    }
  }

  private void checkWithEdges(ItemType node) {
    List<Incidence> edges = edgesAt(node);
    if (edges.isEmpty()) {
      return;
    }
    String result = names.withEdges(node).simpleName();
    Scope components = classes.inside(result, Set.of());
    components.component(node.accessor(), byOption(node, "accessor"));
    edges.forEach(
        at ->
            components.component(
                CollectionEmitter.component(at.edge(), at.end()), byOption(at.edge(), "accessor")));
    checkSize(
        result,
        edges.size() + 1,
        "Give " + node.javaClass() + " fewer types of edge",
        node.location());
  }

  private record Incidence(ItemType edge, EdgeShape.Role end) {}

  /** The ends of edges whose rows lie beside the node's. */
  private List<Incidence> edgesAt(ItemType node) {
    List<Incidence> found = new ArrayList<>();
    for (ItemType item : model.edges()) {
      EdgeShape edge = Objects.requireNonNull(item.edge());
      if (edge.from().node().equals(node.javaClass())) {
        found.add(new Incidence(item, EdgeShape.Role.FROM));
      }
      if (edge.to().node().equals(node.javaClass()) && edge.mirrored() && !edge.symmetric()) {
        found.add(new Incidence(item, EdgeShape.Role.TO));
      }
    }
    return found;
  }

  private void checkSize(String record, int components, String remedy, Location location) {
    if (components > MAX_COMPONENTS) {
      diagnostics.report(
          GenerateProblem.TOO_MANY_COMPONENTS,
          location,
          record,
          components,
          MAX_COMPONENTS,
          remedy);
    }
  }

  /** A long or a double counts twice among a constructor's arguments. */
  private static int slots(Field field) {
    TypeName type = Types.declared(field);
    return type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) ? 2 : 1;
  }

  private static Claimant byOption(ItemType item, String option) {
    return new Claimant(
        item.javaClass().qualifiedName(),
        "it with " + (item.edge() == null ? "@Entity(" : "@Edge(") + option + ")",
        item.location());
  }

  private static Claimant claimant(Field field) {
    return new Claimant(
        "field '" + field + "'",
        "the field; @Attribute(name) keeps its stored name",
        field.location());
  }
}
