package dev.dynaloom.tools.internal.importer;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The inferred template of one key attribute. */
record InferredKey(List<Piece> pieces, char separator) {

  /** Between two separators: a component's value, or else a fixed word. */
  record Piece(@Nullable Component component, String word) {
    static Piece of(Component component) {
      return new Piece(component, "");
    }
  }

  List<Component> components() {
    return pieces.stream().map(Piece::component).filter(Objects::nonNull).toList();
  }

  /** Whether the two could give the same key, or with {@code prefix} the same start of one. */
  boolean mayMeet(InferredKey other, boolean prefix) {
    if (!prefix && pieces.size() != other.pieces.size()) {
      // A value that is a whole key may contain separators.
      return isOneValue() || other.isOneValue();
    }
    for (int i = 0; i < Math.min(pieces.size(), other.pieces.size()); i++) {
      Piece mine = pieces.get(i);
      Piece theirs = other.pieces.get(i);
      if (prefix && mine.component() != null) {
        break;
      }
      if (mine.component() == null && theirs.component() == null && !mine.equals(theirs)) {
        return false;
      }
    }
    return true;
  }

  private boolean isOneValue() {
    return pieces.size() == 1 && components().size() == 1;
  }

  /** As {@code @Keys} takes it. */
  @Override
  public String toString() {
    return pieces.stream()
        .map(
            piece ->
                piece.component() == null
                    ? piece.word().replace("{", "{{").replace("}", "}}")
                    : "{" + piece.component().name() + "}")
        .collect(Collectors.joining(String.valueOf(separator)));
  }
}
