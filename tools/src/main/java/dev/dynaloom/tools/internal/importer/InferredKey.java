package dev.dynaloom.tools.internal.importer;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The inferred template of one key attribute. */
record InferredKey(List<Piece> pieces, char separator) {

  /**
   * What stands between two separators: a component's value, a fixed word, or one after the other.
   */
  record Piece(@Nullable Component component, String word) {}

  static InferredKey whole(Component component) {
    return new InferredKey(List.of(new Piece(component, "")), '#');
  }

  List<Component> components() {
    return pieces.stream().map(Piece::component).filter(Objects::nonNull).toList();
  }

  /** As {@code @Keys} takes it. */
  @Override
  public String toString() {
    return pieces.stream()
        .map(
            piece ->
                (piece.component() == null ? "" : "{" + piece.component().name() + "}")
                    + piece.word().replace("{", "{{").replace("}", "}}"))
        .collect(Collectors.joining(String.valueOf(separator)));
  }
}
