package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.function.UnaryOperator;

/**
 * What a query makes of its rows.
 *
 * @param adapter turns the code for a spec that reads whole items into one that reads {@code
 *     result}
 */
record Reading(TypeName result, UnaryOperator<CodeBlock> adapter) {
  static Reading whole(ItemType item) {
    return new Reading(Types.of(item), UnaryOperator.identity());
  }
}
