package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javax.lang.model.element.Modifier;

/** The classes, inside an item's changes or conditions, for the records that its fields lead to. */
final class NestedClasses {
  private final Context context;
  private final ClassName outer;
  private final NameAllocator taken;
  private final Map<ClassRef, ClassName> names = new LinkedHashMap<>();

  NestedClasses(Context context, ClassName outer) {
    this.context = context;
    this.outer = outer;
    this.taken = context.allocator();
    taken.newName(outer.simpleName());
  }

  /** Names the record's class, which is then among those to {@link #emit}. */
  ClassName of(FieldType.Nested record) {
    return names.computeIfAbsent(
        record.javaClass(), type -> outer.nestedClass(taken.newName("In" + type.simpleName())));
  }

  /** Makes each class that has been named, and those that making it names. */
  List<TypeSpec> emit(BiFunction<ClassName, Structure, TypeSpec.Builder> emitter) {
    List<TypeSpec> classes = new ArrayList<>();
    while (classes.size() < names.size()) {
      Map.Entry<ClassRef, ClassName> next = List.copyOf(names.entrySet()).get(classes.size());
      classes.add(
          emitter
              .apply(next.getValue(), context.model().structure(next.getKey()))
              .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
              .build());
    }
    return classes;
  }
}
