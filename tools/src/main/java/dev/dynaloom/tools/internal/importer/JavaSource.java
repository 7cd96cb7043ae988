package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.naming.JavaText;
import dev.dynaloom.processor.internal.prove.ProofProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the source files of one imported table. */
record JavaSource(String packageName, TableDescription table) {
  String root(
      String name, List<ImportedType> types, @Nullable String typeAttribute, char separator) {
    IndexLayout primary = table.primary();
    Options options =
        new Options(Table.class)
            .text("name", table.name())
            .code("entities", types.stream().map(type -> CodeBlock.of("$N.class", type.name())))
            .when(separator == '-', "separator = '-'")
            .names("partitionKey", primary.partition())
            .when(primary.sort().isEmpty(), "sortKey = \"\"")
            .names("sortKey", primary.sort())
            .text("typeAttribute", requireNonNullElse(typeAttribute, ""))
            .names(
                "numericKeys",
                table.keyAttributes().stream()
                    .filter(key -> key.type() == AttributeType.N)
                    .toList())
            .names(
                "binaryKeys",
                table.keyAttributes().stream()
                    .filter(key -> key.type() == AttributeType.B)
                    .toList())
            .code(
                "indexes", table.indexes().stream().map(index -> CodeBlock.of("$L", index(index))));
    return file(TypeSpec.interfaceBuilder(name).addAnnotation(options.build()));
  }

  /** The patterns in {@code inexact} are known to read rows of other types too. */
  String entity(
      ImportedType type,
      boolean overlapping,
      List<ImportedPattern> patterns,
      Predicate<ImportedPattern> inexact) {
    String stored = type.storedName().equals(type.name()) ? null : type.storedName();
    return file(
        record(type.name(), type.components(), type.ids())
            .addAnnotation(new Options(Entity.class).text("type", stored).build())
            .addAnnotations(
                table.allKeys().stream()
                    .filter(type::isIn)
                    .map(index -> keys(type, index, overlapping && index.name() == null))
                    .toList())
            .addAnnotations(
                patterns.stream().map(each -> pattern(each, inexact.test(each))).toList()));
  }

  String nested(String name, List<Component> components) {
    return file(record(name, components, List.of()));
  }

  String enumOf(String name, String constant) {
    return file(TypeSpec.enumBuilder(name).addModifiers(Modifier.PUBLIC).addEnumConstant(constant));
  }

  private static AnnotationSpec index(IndexLayout index) {
    return new Options(Index.class)
        .text("name", requireNonNull(index.name()))
        .names("partitionKey", index.partition())
        .names("sortKey", index.sort())
        .when(index.kind() == IndexLayout.Kind.LOCAL, "local = true")
        .when(
            index.projection() != IndexLayout.Projection.ALL && index.included().isEmpty(),
            "keysOnly = true")
        .texts("include", index.included().stream())
        .build();
  }

  private static AnnotationSpec keys(ImportedType type, IndexLayout index, boolean overlapping) {
    return new Options(Keys.class)
        .text("index", index.name())
        .texts("partition", type.shapes(index.partition()).stream())
        .texts("sort", type.shapes(index.sort()).stream())
        .when(overlapping, "overlapping = true")
        .build();
  }

  private static AnnotationSpec pattern(ImportedPattern pattern, boolean inexact) {
    String when =
        pattern.present().stream().map(c -> c.name() + " is present").collect(joining(" and "));
    return new Options(AccessPattern.class)
        .text("name", pattern.name())
        .text("index", pattern.index())
        .texts("by", pattern.by().stream().map(Component::name))
        .texts("sortBy", pattern.sortBy().stream().map(Component::name))
        .text("when", when.isEmpty() ? null : when)
        .text("suppress", inexact ? ProofProblem.FOREIGN_ROWS.code() : null)
        .build();
  }

  private static TypeSpec.Builder record(
      String name, List<Component> components, List<Component> ids) {
    MethodSpec.Builder header = MethodSpec.constructorBuilder();
    components.forEach(each -> header.addParameter(component(each, ids.contains(each))));
    return TypeSpec.recordBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .recordConstructor(header.build());
  }

  private static ParameterSpec component(Component component, boolean id) {
    TypeName type = component.type();
    boolean primitive = !component.nullable() && type.isBoxedPrimitive();
    ParameterSpec.Builder spec =
        ParameterSpec.builder(primitive ? type.unbox() : type, component.name());
    if (id) {
      spec.addAnnotation(Id.class);
    }
    String attribute = component.attribute();
    if (!component.name().equals(attribute)) {
      spec.addAnnotation(
          new Options(Attribute.class)
              .when(attribute == null, "keyOnly = true")
              .text("name", attribute)
              .build());
    }
    return (component.nullable() ? spec.addAnnotation(dev.dynaloom.Nullable.class) : spec).build();
  }

  private String file(TypeSpec.Builder type) {
    return JavaText.ascii(
        JavaFile.builder(packageName, type.build()).skipJavaLangImports(true).build().toString());
  }

  /** An annotation's options, without those that are null or empty. */
  private static final class Options {
    private final Class<?> annotation;
    private final List<CodeBlock> options = new ArrayList<>();

    Options(Class<?> annotation) {
      this.annotation = annotation;
    }

    Options when(boolean wanted, String option) {
      if (wanted) {
        options.add(CodeBlock.of("$L", option));
      }
      return this;
    }

    Options text(String name, @Nullable String text) {
      return texts(name, Stream.ofNullable(text));
    }

    Options names(String name, List<TypedAttribute> attributes) {
      return texts(name, attributes.stream().map(TypedAttribute::name));
    }

    Options texts(String name, Stream<?> texts) {
      return code(name, texts.map(text -> CodeBlock.of("$L", JavaText.literal(text.toString()))));
    }

    Options code(String name, Stream<CodeBlock> values) {
      List<CodeBlock> all = values.toList();
      if (!all.isEmpty()) {
        options.add(
            CodeBlock.of(
                all.size() == 1 ? "$N = $L" : "$N = {$L}", name, CodeBlock.join(all, ",$W")));
      }
      return this;
    }

    /** JavaPoet gives each member a line, but fills lines with a lone {@code value}, unnamed. */
    AnnotationSpec build() {
      AnnotationSpec.Builder spec = AnnotationSpec.builder(annotation);
      return (options.isEmpty() ? spec : spec.addMember("value", CodeBlock.join(options, ",$W")))
          .build();
    }
  }
}
