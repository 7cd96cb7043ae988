package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What all emitters work from. */
final class Context {
  private final TableModel model;
  private final Plan plan;
  private final Names names;
  private final Set<String> userTypes = new HashSet<>();
  private final Map<ClassRef, ClassName> codecs = new LinkedHashMap<>();
  private final Map<FieldType.Sealed, String> sealedCodecs = new LinkedHashMap<>();
  private final Map<ClassRef, Map<String, String>> constants = new HashMap<>();

  Context(TableModel model, Plan plan) {
    this.model = model;
    this.plan = plan;
    this.names = new Names(model);
    UserTypes mentioned = UserTypes.of(model);
    mentioned.classes().forEach(type -> userTypes.addAll(type.simpleNames()));
    NameAllocator taken = allocator();
    for (Structure structure : model.structures()) {
      String name = taken.newName(structure.javaClass().simpleName() + "Codec");
      codecs.put(structure.javaClass(), names.codecs().nestedClass(name));
    }
    for (FieldType.Sealed sealed : mentioned.sealed()) {
      sealedCodecs.put(
          sealed, taken.newName(Code.variable(sealed.javaClass().simpleName() + "Codec")));
    }
  }

  TableModel model() {
    return model;
  }

  Plan plan() {
    return plan;
  }

  Names names() {
    return names;
  }

  /** The class that stores a nested type or a variant. */
  ClassName codec(ClassRef structure) {
    return Objects.requireNonNull(codecs.get(structure));
  }

  CodeBlock codecInstance(ClassRef structure) {
    return CodeBlock.of("$T.$L", codec(structure), Names.INSTANCE);
  }

  Set<FieldType.Sealed> sealedTypes() {
    return sealedCodecs.keySet();
  }

  /** The method that makes the codec of a sealed type. */
  String sealedCodec(FieldType.Sealed type) {
    return Objects.requireNonNull(sealedCodecs.get(type));
  }

  /** The name of the field's {@code StoredField}, in its mapping or codec. */
  String constant(Structure structure, Field field) {
    return Objects.requireNonNull(
        constants
            .computeIfAbsent(structure.javaClass(), type -> allocateConstants(structure))
            .get(field.name()));
  }

  /** The {@code StoredField} of an item's field, for use outside its mapping. */
  CodeBlock field(ItemType item, Field field) {
    return CodeBlock.of("$T.$L", names.mapping(item), constant(item.structure(), field));
  }

  /** The {@code StoredField} of a nested type's field, for use outside its codec. */
  CodeBlock field(Structure structure, Field field) {
    return CodeBlock.of("$T.$L", codec(structure.javaClass()), constant(structure, field));
  }

  private Map<String, String> allocateConstants(Structure structure) {
    NameAllocator taken = allocator();
    taken.newName(Names.INSTANCE);
    Map<String, String> allocated = new HashMap<>();
    for (Field field : structure.readFields()) {
      allocated.put(field.name(), taken.newName(Code.constantCase(field.name())));
    }
    return allocated;
  }

  /** A constant would hide a user's type of the same name, such as {@code URL}. */
  NameAllocator allocator() {
    NameAllocator allocator = new NameAllocator();
    userTypes.forEach(allocator::newName);
    return allocator;
  }
}
