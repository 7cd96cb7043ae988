package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A value that a caller gives for one part of an item's key. */
record Argument(ItemType item, Part part) {
  private static final ClassName BUCKETS = Types.internal("codec", "Buckets");

  /** The field's name, or {@code placedAtDay} for {@code day(placedAt)}. */
  static String name(Part part) {
    return part.field().name()
        + (part.bucket() == null ? "" : GeneratedNames.capitalised(bucket(part)));
  }

  /** The parameters for these parts, and the code for the stored form of each. */
  record Bound(List<ParameterSpec> parameters, List<CodeBlock> values) {
    /** The values by the stored names of their parts. */
    CodeBlock asMap(List<Part> parts) {
      List<CodeBlock> entries = new ArrayList<>();
      for (int i = 0; i < parts.size(); i++) {
        CodeBlock name = Code.string(parts.get(i).storedName());
        entries.add(CodeBlock.of("$T.entry($L, $L)", Map.class, name, values.get(i)));
      }
      return Code.call(ClassName.get(Map.class), "ofEntries", entries);
    }
  }

  static Bound bind(Context context, ItemType item, List<Part> parts) {
    return bind(context, item, parts, parts.stream().map(Argument::name).toList());
  }

  /** A parameter starts in lower case, so that it cannot hide a type. */
  static Bound bind(Context context, ItemType item, List<Part> parts, List<String> names) {
    NameAllocator taken = new NameAllocator();
    List<ParameterSpec> parameters = new ArrayList<>();
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Argument argument = new Argument(item, parts.get(i));
      // A collection's word for a part names its parameter, unless there is more in it than a
      // bucket.
      boolean wrapped = argument.part().bucket() == null && !argument.part().calls().isEmpty();
      String name = taken.newName(Code.variable(wrapped ? name(argument.part()) : names.get(i)));
      parameters.add(ParameterSpec.builder(argument.type(), name).build());
      values.add(argument.encode(context, name));
    }
    return new Bound(parameters, values);
  }

  /** A primitive where there is one, since an argument is never absent. */
  TypeName type() {
    if (part.bucket() == null) {
      TypeName type = Types.of(part.field());
      return type.isBoxedPrimitive() ? type.unbox() : type;
    }
    return switch (part.bucket()) {
      case DAY, WEEK, QUARTER -> ClassName.get(LocalDate.class);
      case MONTH -> ClassName.get(YearMonth.class);
      case YEAR -> ClassName.get(Year.class);
      default -> Types.of(part.field().type().stored().javaType());
    };
  }

  CodeBlock encode(Context context, String variable) {
    if (part.has(Part.Function.EACH) && part.bucket() == null) {
      Field set = item.structure().field(part.field().name()).orElseThrow();
      return CodeBlock.of(
          "$T.member($L, $L)",
          Types.internal("codec", "FieldOperands"),
          context.field(item, set),
          variable);
    }
    return part.bucket() == null
        ? CodeBlock.of("$L.encode($L)", codec(context), variable)
        : CodeBlock.of("$T.$L($L)", BUCKETS, bucket(part), variable);
  }

  CodeBlock encoder(Context context) {
    return part.bucket() == null
        ? CodeBlock.of("$L::encode", codec(context))
        : CodeBlock.of("$T::$L", BUCKETS, bucket(part));
  }

  private CodeBlock codec(Context context) {
    return AggregateRule.isFigure(part.field())
        ? CodeBlock.of("$T", Types.internal("aggregate", "Figures"))
        : context.field(item, part.field());
  }

  private static String bucket(Part part) {
    return Objects.requireNonNull(part.bucket()).label();
  }
}
