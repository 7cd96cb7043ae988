package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import dev.dynaloom.processor.internal.model.Construction.Setting;
import dev.dynaloom.processor.internal.model.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The statements that make one value from local variables, which are named after its fields. */
final class ConstructionCode {
  private final Map<String, Field> fields = new HashMap<>();
  private final NameAllocator locals;
  private final CodeBlock.Builder code = CodeBlock.builder();

  /** Takes the locals that exist, each with its field as its tag. */
  ConstructionCode(List<Field> fields, NameAllocator locals) {
    fields.forEach(field -> this.fields.put(field.name(), field));
    this.locals = locals;
  }

  /** An expression for a value that nothing has been set on. */
  static CodeBlock empty(Construction how) {
    return CodeBlock.of(
        "$L$L", start(how, List.of()), how.finish() == null ? "" : "." + how.finish() + "()");
  }

  CodeBlock returning(ClassRef type, Construction how) {
    CodeBlock value = make(type, how, how.finish() == null ? "value" : "builder");
    return code.add(Code.returning(value)).build();
  }

  /** Adds the statements that are needed, and returns the expression that gives the value. */
  private CodeBlock make(ClassRef type, Construction how, String name) {
    CodeBlock start = start(how, how.arguments().stream().map(each -> local(field(each))).toList());
    String finish = how.finish();
    if (finish == null && how.settings().isEmpty()) {
      return start;
    }
    if (finish != null && how.settings().stream().allMatch(each -> isLink(each, how))) {
      for (Setting setting : how.settings()) {
        start = Code.chain(start, setting.setter().name(), local(field(setting.name())));
      }
      return Code.chain(start, finish);
    }
    String target = locals.newName(name);
    // A builder's class may not exist yet, or have a name that only its generator knows.
    code.add(
        "$L $L = $L;\n",
        finish == null ? CodeBlock.of("$T", Types.of(type)) : "var",
        target,
        start);
    how.settings().forEach(setting -> set(target, setting, how));
    return Code.literal(finish == null ? target : target + "." + finish + "()");
  }

  private boolean isLink(Setting setting, Construction how) {
    return setting.setter().kind() == Setter.Kind.CHAINED
        && setting.flattened() == null
        && guard(setting, how).isEmpty();
  }

  private void set(String target, Setting setting, Construction how) {
    Optional<CodeBlock> guard = guard(setting, how);
    guard.ifPresent(condition -> code.beginControlFlow("if ($L)", condition));
    Setter setter = setting.setter();
    Construction.Flattened part = setting.flattened();
    CodeBlock value =
        part == null
            ? CodeBlock.of(
                "$L$L", local(field(setting.name())), setter.unwraps() ? ".orElseThrow()" : "")
            : make(part.javaClass(), part.construction(), setting.name());
    code.add(
        switch (setter.kind()) {
          case FIELD -> "$1L.$2L = $3L;\n";
          case METHOD -> "$1L.$2L($3L);\n";
          case CHAINED -> "$1L = $1L.$2L($3L);\n";
        },
        target,
        setter.name(),
        value);
    guard.ifPresent(condition -> code.endControlFlow());
  }

  /** When the setter is called, unless always. A flattened value needs one of its fields. */
  private Optional<CodeBlock> guard(Setting setting, Construction how) {
    Construction.Flattened part = setting.flattened();
    List<Field> given =
        (part == null ? List.of(setting.name()) : part.construction().fields())
            .stream().map(this::field).toList();
    if ((setting.setter().takesAbsent() && !how.leavesAbsent())
        || given.isEmpty()
        || given.stream().anyMatch(Field::required)) {
      return Optional.empty();
    }
    return Optional.of(
        given.stream()
            .map(
                field ->
                    CodeBlock.of(
                        field.presence() == Field.Presence.OPTIONAL
                            ? "$L.isPresent()"
                            : "$L != null",
                        local(field)))
            .collect(CodeBlock.joining(" ||$W")));
  }

  private static CodeBlock start(Construction how, List<CodeBlock> arguments) {
    ClassName owner = Types.of(how.start().owner());
    CodeBlock joined = CodeBlock.join(arguments, ",$W");
    String method = how.start().method();
    return method == null
        ? CodeBlock.of("new $T($L)", owner, joined)
        : CodeBlock.of("$T.$L($L)", owner, method, joined);
  }

  private Field field(String name) {
    return Objects.requireNonNull(fields.get(name), name);
  }

  private CodeBlock local(Field field) {
    return Code.literal(locals.get(field));
  }
}
