package dev.dynaloom.internal.key;

import dev.dynaloom.internal.key.KeyMatcher.Piece;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads values back from the keys of one row. A field may be in several places, and a time may be
 * spread over them: its day in the partition key, say, and the rest in the sort key.
 */
public final class KeyReader {
  private final List<Piece> pieces = new ArrayList<>();

  /** Takes in a key, and returns false if it does not have the template's form. */
  public boolean add(KeyTemplate template, String key) {
    List<Piece> found = new KeyMatcher(template, key).match();
    if (found != null) {
      pieces.addAll(found);
    }
    return found != null;
  }

  /** The text of each field by its name. Where keys disagree, the later one counts. */
  public Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>();
    List<KeyPart.Field> times = new ArrayList<>();
    for (Piece piece : pieces) {
      if (!(piece.part() instanceof KeyPart.Field field)) {
        values.put(KeyPart.Shard.NAME, piece.value());
      } else if (field.timePattern() == null) {
        values.put(field.name(), piece.value());
      } else {
        times.add(field);
      }
    }
    for (KeyPart.Field field : times) {
      String time = values.computeIfAbsent(field.attribute(), attribute -> joined(field));
      if (time != null) {
        values.put(field.name(), time);
      }
    }
    return values;
  }

  /** As {@link #values}, but null if the keys disagree, since no value then gives them all. */
  public @Nullable Map<String, String> agreedValues() {
    Map<String, String> values = values();
    return pieces.stream().allMatch(piece -> agrees(piece, values)) ? values : null;
  }

  /** Whether any key holds some of the attribute. */
  public boolean has(String attribute) {
    return piecesOf(attribute).findAny().isPresent();
  }

  /** Whether one value of the attribute gives all that the keys hold of it. */
  public boolean agreesOn(String attribute) {
    Map<String, String> values = values();
    try {
      return values.containsKey(attribute)
          && piecesOf(attribute).allMatch(piece -> agrees(piece, values));
    } catch (KeyException fitsNotAllOfThem) {
      return false;
    }
  }

  private Stream<Piece> piecesOf(String attribute) {
    return pieces.stream()
        .filter(
            piece ->
                piece.part() instanceof KeyPart.Field field && field.attribute().equals(attribute));
  }

  private static boolean agrees(Piece piece, Map<String, String> values) {
    String again =
        piece.part() instanceof KeyPart.Field field
            ? field.encode(values::get, piece.separator())
            : null;
    return again == null || again.equals(piece.text());
  }

  private @Nullable String joined(KeyPart.Field time) {
    List<String> patterns = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece.part() instanceof KeyPart.Field field
          && field.attribute().equals(time.attribute())
          && field.format() != null) {
        patterns.add(field.format());
        texts.add(piece.text());
      }
    }
    int end = texts.size();
    String joined = null;
    for (int first = 0; first < end && joined == null; first++) {
      joined = Formats.read(time.type(), patterns.subList(first, end), texts.subList(first, end));
    }
    return joined;
  }
}
