package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The planner's layout as data, with a method for each part so that none grows past 64 KB. */
final class LayoutEmitter {
  private final Context context;
  private final Layout layout;
  private final KeyCode keys;
  private final NameAllocator methodNames = new NameAllocator();
  private final List<MethodSpec> methods = new ArrayList<>();

  LayoutEmitter(Context context) {
    this.context = context;
    this.layout = context.plan().layout();
    this.keys = new KeyCode(context.model().separator());
  }

  TypeSpec emit() {
    Names names = context.names();
    ClassName schema = Types.internal("schema", "Schema");
    CodeBlock mappings = Code.list(context.model().items(), names::mappingInstance);
    return TypeSpec.classBuilder(names.layout())
        .addJavadoc(
            Javadoc.of(
                "The rows that each value of table "
                    + Javadoc.code(layout.table())
                    + " owns, and how each pattern reads them."))
        .addModifiers(Modifier.FINAL)
        .addField(
            FieldSpec.builder(schema, "SCHEMA", Modifier.STATIC, Modifier.FINAL)
                .initializer(Code.create(schema, Code.literal("layout()"), mappings))
                .build())
        .addMethod(Code.privateConstructor())
        .addMethod(factory("layout", Layout.class, layout()))
        .addMethods(methods)
        .addMethod(keys.parser())
        .build();
  }

  private CodeBlock layout() {
    return Code.create(
        ClassName.get(Layout.class),
        Code.string(layout.table()),
        KeyCode.index(layout.primary()),
        Code.list(layout.indexes(), KeyCode::index),
        named("typeAttribute", Code.string(layout.typeAttribute())),
        named("ttlAttribute", Code.string(layout.ttlAttribute())),
        named("stream", Code.literal(layout.stream())),
        Code.list(
            layout.types(), type -> method(type.name() + ".type", TypeLayout.class, type(type))),
        Code.list(
            layout.patterns(),
            pattern -> method(pattern.name() + ".pattern", PatternLayout.class, pattern(pattern))),
        Code.list(
            layout.aggregates(),
            aggregate ->
                method(aggregate.name() + ".rows", AggregateLayout.class, aggregate(aggregate))),
        Code.list(
            layout.catalogue(),
            row ->
                Code.create(
                    ClassName.get(Layout.CatalogueRow.class),
                    Code.string(row.predicate()),
                    Code.string(row.partitionKey()),
                    Code.string(row.sortKey()))));
  }

  private CodeBlock type(TypeLayout type) {
    CodeBlock code =
        Code.call(
            ClassName.get(TypeLayout.class),
            "of",
            Code.string(type.name()),
            Code.strings(type.attributes()),
            named("id", Code.strings(type.id())),
            Code.list(type.rows(), this::row));
    if (!type.stamp().equals(Stamp.FIRST)) {
      code = Code.chain(code, "withStamp", stamp(type.stamp()));
    }
    if (!type.keyOnly().isEmpty()) {
      code = Code.chain(code, "withKeyOnly", Code.list(type.keyOnly(), KeyCode::attribute));
    }
    if (!type.echoes().isEmpty()) {
      code = Code.chain(code, "withEchoes", Code.list(type.echoes(), LayoutEmitter::echoes));
    }
    if (!type.retired().isEmpty()) {
      code = Code.chain(code, "withRetired", Code.strings(type.retired()));
    }
    if (!type.references().isEmpty()) {
      code =
          Code.chain(
              code,
              "withReferences",
              Code.list(type.references(), this::reference),
              Code.list(
                  type.swaps(),
                  swap ->
                      CodeBlock.of(
                          "new $T($L, $L)",
                          TypeLayout.Swap.class,
                          Code.string(swap.from()),
                          Code.string(swap.to()))));
    }
    if (!type.upgrades().isEmpty() || type.oldestReadable() > 0) {
      code =
          Code.chain(
              code,
              "withUpgrades",
              Code.list(type.upgrades(), LayoutEmitter::upgrade),
              named("oldestReadable", Code.literal(type.oldestReadable())));
    }
    for (TypeLayout.Trait trait : TypeLayout.Trait.values()) {
      if (!type.having(trait).isEmpty()) {
        code = Code.chain(code, "with", Code.constant(trait), Code.strings(type.having(trait)));
      }
    }
    return type.appendOnly() ? Code.chain(code, "asAppendOnly") : code;
  }

  private static CodeBlock upgrade(UpgradeLayout upgrade) {
    return Code.create(
        ClassName.get(UpgradeLayout.class),
        named("results", Code.strings(upgrade.results())),
        named("sources", Code.strings(upgrade.sources())),
        named("inputs", Code.strings(upgrade.inputs())),
        named("digest", Code.string(upgrade.digest())),
        named("since", Code.literal(upgrade.since())));
  }

  private static CodeBlock stamp(Stamp stamp) {
    List<CodeBlock> arguments =
        new ArrayList<>(List.of(Code.literal(stamp.revision()), Code.literal(stamp.floor())));
    if (!stamp.fingerprints().isEmpty()) {
      arguments.add(named("fingerprints", Code.strings(stamp.fingerprints())));
    }
    return Code.create(ClassName.get(Stamp.class), arguments.toArray(CodeBlock[]::new));
  }

  private static CodeBlock echoes(TypeLayout.Echoes echoes) {
    return Code.create(
        ClassName.get(TypeLayout.Echoes.class),
        Code.string(echoes.attribute()),
        CodeBlock.of("$L", echoes.sourcesSince()),
        Code.list(echoes.indexes(), LayoutEmitter::echo));
  }

  private static CodeBlock echo(TypeLayout.Echo echo) {
    return Code.create(
        ClassName.get(TypeLayout.Echo.class),
        Code.string(echo.index()),
        CodeBlock.of("$L", echo.since()));
  }

  private CodeBlock row(RowLayout row) {
    List<CodeBlock> arguments =
        new ArrayList<>(
            List.of(Code.string(row.kind()), Code.constant(row.role()), keys.placement(row.key())));
    row.indexes().forEach(index -> arguments.add(keys.placement(index)));
    CodeBlock code = Code.call(ClassName.get(RowLayout.class), "of", arguments);
    if (!row.only().isEmpty()) {
      code = Code.chain(code, "withOnly", Code.strings(row.only()));
    }
    return row.since() == 0 ? code : Code.chain(code, "withSince", Code.literal(row.since()));
  }

  private CodeBlock reference(Reference end) {
    CodeBlock code =
        Code.create(
            ClassName.get(Reference.class),
            Code.constant(end.side()),
            Code.string(end.node()),
            Code.strings(end.attributes()),
            named("counter", Code.string(end.counter())),
            named("listing", Code.string(end.listing())),
            Code.list(
                end.copies(),
                copy ->
                    CodeBlock.of(
                        "new $T($L, $L)",
                        Reference.Copy.class,
                        Code.string(copy.attribute()),
                        Code.string(copy.source()))),
            named("countedSince", Code.literal(end.countedSince())));
    if (!end.olderListings().isEmpty()) {
      code = Code.chain(code, "withOlderListings", Code.list(end.olderListings(), this::pattern));
    }
    if (end.eventual()) {
      code = Code.chain(code, "asEventual");
    }
    if (!end.totals().isEmpty()) {
      code = Code.chain(code, "withTotals", Code.list(end.totals(), LayoutEmitter::total));
    }
    Reference.Since since = end.since();
    return since.floor() == 0
        ? code
        : Code.chain(
            code,
            "withSince",
            Code.create(
                ClassName.get(Reference.Since.class),
                named("counted", Code.literal(since.counted())),
                named("floor", Code.literal(since.floor()))));
  }

  private static CodeBlock total(Reference.Total total) {
    return Code.create(
        ClassName.get(Reference.Total.class),
        Code.string(total.attribute()),
        named("summed", Code.string(total.summed())),
        KeyCode.when(total.when()),
        named("bounded", Code.literal(total.bounded())),
        named("begunIn", Code.literal(total.begunIn())),
        named("addedSince", Code.literal(total.addedSince())));
  }

  private CodeBlock pattern(PatternLayout pattern) {
    ClassName type = ClassName.get(PatternLayout.class);
    CodeBlock name = Code.string(pattern.name());
    CodeBlock code =
        pattern.operation() == PatternLayout.Operation.SCAN
            ? Code.call(
                type,
                "scan",
                name,
                Code.string(pattern.kinds().get(0)),
                named("by", Code.strings(pattern.by())),
                KeyCode.when(pattern.filter()))
            : Code.call(
                type,
                "query",
                name,
                Code.strings(pattern.kinds()),
                keys.placement(
                    new Placement(
                        pattern.index(), pattern.partition(), pattern.sort(), When.ALWAYS)),
                named("by", Code.strings(pattern.by())),
                named("sortBy", Code.strings(pattern.sortBy())));
    if (!pattern.projection().isEmpty()) {
      code = Code.chain(code, "withProjection", Code.strings(pattern.projection()));
    }
    if (!pattern.members().isEmpty()) {
      code = Code.chain(code, "withMembers", Code.list(pattern.members(), LayoutEmitter::member));
    }
    if (pattern.span() != null) {
      code = Code.chain(code, "withSpan", span(pattern.span()));
    }
    if (pattern.operation() == PatternLayout.Operation.QUERY
        && !pattern.filter().equals(When.ALWAYS)) {
      code = Code.chain(code, "withFilter", KeyCode.when(pattern.filter()));
    }
    if (pattern.largestFirst()) {
      code = Code.chain(code, "fromLargest");
    }
    if (pattern.fetches()) {
      code = Code.chain(code, "fetching");
    }
    if (!pattern.standIns().isEmpty()) {
      code = Code.chain(code, "withStandIns", Code.list(pattern.standIns(), this::pattern));
    }
    if (pattern.since().isEmpty()) {
      return code;
    }
    List<CodeBlock> since =
        pattern.since().entrySet().stream()
            .map(
                entry ->
                    CodeBlock.of(
                        "$T.entry($L, $L)",
                        Map.class,
                        Code.string(entry.getKey()),
                        entry.getValue()))
            .toList();
    return Code.chain(code, "withSince", Code.call(ClassName.get(Map.class), "ofEntries", since));
  }

  private static CodeBlock member(PatternLayout.Member member) {
    return Code.create(
        ClassName.get(PatternLayout.Member.class),
        Code.string(member.name()),
        Code.string(member.kind()),
        named("single", Code.literal(member.single())),
        named("lead", Code.string(member.lead())));
  }

  private static CodeBlock span(PatternLayout.Span span) {
    return Code.create(
        ClassName.get(PatternLayout.Span.class),
        Code.string(span.from()),
        Code.string(span.to()),
        named("backwards", Code.literal(span.backwards())));
  }

  private CodeBlock aggregate(AggregateLayout aggregate) {
    CodeBlock code =
        Code.create(
            ClassName.get(AggregateLayout.class),
            Code.string(aggregate.name()),
            Code.string(aggregate.source()),
            keys.placement(aggregate.key()),
            named("summed", Code.strings(aggregate.summed())),
            named("extremes", Code.strings(aggregate.extremes())));
    if (aggregate.generation() > 1) {
      code = Code.chain(code, "withGeneration", Code.literal(aggregate.generation()));
    }
    if (!aggregate.indexes().isEmpty()) {
      code =
          Code.chain(
              code,
              "withPatterns",
              Code.list(aggregate.indexes(), keys::placement),
              Code.list(aggregate.patterns(), this::pattern));
    }
    return aggregate.since() == 0
        ? code
        : Code.chain(code, "withSince", Code.literal(aggregate.since()));
  }

  /** Moves the value into a method that is named after the dotted words, and returns its call. */
  private CodeBlock method(String words, Class<?> type, CodeBlock value) {
    String name = methodNames.newName(Code.variable(GeneratedNames.joinedWords(words)));
    methods.add(factory(name, type, value));
    return CodeBlock.of("$L()", name);
  }

  private static MethodSpec factory(String name, Class<?> type, CodeBlock value) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(type)
        .addCode(Code.returning(value))
        .build();
  }

  private static CodeBlock named(String parameter, CodeBlock argument) {
    return CodeBlock.of("/* $L= */ $L", parameter, argument);
  }
}
