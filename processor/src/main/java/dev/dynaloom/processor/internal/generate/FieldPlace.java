package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.List;

/**
 * What a change or a condition names: a field, or an entry of a map that is a field.
 *
 * @param keys one for each map on the way to an entry
 * @param code gives the runtime's {@code Placed}
 */
record FieldPlace(Field field, FieldType type, List<ParameterSpec> keys, CodeBlock code) {
  /** The field itself; then its entries if it is a map, theirs if they are maps, and so on. */
  static List<FieldPlace> within(Field field, CodeBlock constant) {
    FieldPlace place = new FieldPlace(field, field.type(), List.of(), constant);
    List<FieldPlace> places = new ArrayList<>(List.of(place));
    while (place.type instanceof FieldType.MapOf map) {
      String key = place.keys.isEmpty() ? "key" : "key" + (place.keys.size() + 1);
      List<ParameterSpec> keys = new ArrayList<>(place.keys);
      keys.add(ParameterSpec.builder(Types.of(map.key().javaType()), key).build());
      CodeBlock entry =
          CodeBlock.of("$T.entry($L, $L)", Types.internal("codec", "Place"), place.code, key);
      place = new FieldPlace(field, map.value(), keys, entry);
      places.add(place);
    }
    return places;
  }

  boolean isEntry() {
    return !keys.isEmpty();
  }

  TypeName javaType() {
    return Types.of(type.javaType());
  }

  /** A method's name, of the prefix and the field. */
  String method(String prefix) {
    return prefix.isEmpty() ? field.name() : prefix + GeneratedNames.capitalised(field.name());
  }

  /** For Javadoc. */
  String describe() {
    return "an entry of ".repeat(keys.size()) + Javadoc.code(field.name());
  }
}
