package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.range.KeyCondition;
import dev.dynaloom.internal.range.Term;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Digests;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.ExprText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Writes and reads the cursors of one query.
 *
 * <p>A cursor is base 64 of a format byte, a body, and a digest of both with the query. The body
 * has the number of results so far and each lane's place, and is deflated if there are several
 * lanes. The digest catches accidents only, as anyone can compute it. What keeps a forged cursor
 * inside the query is that it holds no partition key, and that its sort keys are checked.
 */
final class Cursors {
  private static final int FORMAT = 1;
  private static final int DIGEST_BYTES = 8;
  private static final int AT_START = 0;
  private static final int AFTER_KEY = 1;
  private static final int AT_END = 2;

  /** More than the longest keys of the table and an index take, as hex. */
  private static final int MAX_BYTES_PER_LANE = 16 * 1024;

  /** How far a query has come. */
  record Position(long returned, List<Lane.Place> places) {}

  private final Source source;

  Cursors(Source source) {
    this.source = source;
  }

  String write(Position position) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(FORMAT);
    try (DataOutputStream out =
        new DataOutputStream(source.lanes() > 1 ? new DeflaterOutputStream(bytes) : bytes)) {
      out.writeInt((int) Math.min(position.returned(), Integer.MAX_VALUE));
      for (Lane.Place place : position.places()) {
        writePlace(place, out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return seal(bytes.toByteArray());
  }

  /** Adds the digest to a format byte and a body. */
  String seal(byte[] content) {
    ByteBuffer sealed = ByteBuffer.allocate(content.length + DIGEST_BYTES);
    sealed.put(content).put(digest(content), 0, DIGEST_BYTES);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(sealed.array());
  }

  Position read(@Nullable String cursor) {
    if (cursor == null) {
      return new Position(0, Collections.nCopies(source.lanes(), Lane.Place.START));
    }
    InputStream body = unseal(cursor);
    try (DataInputStream in =
        new DataInputStream(source.lanes() > 1 ? new InflaterInputStream(body) : body)) {
      int returned = in.readInt();
      List<Lane.Place> places = new ArrayList<>();
      for (int lane = 0; lane < source.lanes(); lane++) {
        places.add(readPlace(lane, in));
      }
      if (returned < 0 || in.read() >= 0) {
        throw refused("is damaged");
      }
      return new Position(returned, places);
    } catch (IOException | IllegalArgumentException e) {
      throw refused("is damaged");
    }
  }

  private InputStream unseal(String cursor) {
    if (cursor.isEmpty()) {
      throw refused("is empty; the first page takes null");
    }
    if (cursor.length() > (source.lanes() + 1) * MAX_BYTES_PER_LANE) {
      throw refused("is too long to be one");
    }
    byte[] bytes;
    try {
      bytes = Base64.getUrlDecoder().decode(cursor);
    } catch (IllegalArgumentException e) {
      throw refused("is damaged");
    }
    byte[] content = Arrays.copyOf(bytes, Math.max(0, bytes.length - DIGEST_BYTES));
    if (content.length == 0 || content[0] != FORMAT || !seal(content).equals(cursor)) {
      throw refused(
          "is damaged, or is from another query: the arguments, range, filter and direction must stay the same");
    }
    return new ByteArrayInputStream(content, 1, content.length - 1);
  }

  private void writePlace(Lane.Place place, DataOutputStream out) throws IOException {
    Map<String, AttributeValue> after = place.after();
    out.write(after != null ? AFTER_KEY : place.ended() ? AT_END : AT_START);
    if (after != null) {
      for (TypedAttribute key : carried()) {
        out.writeUTF(Objects.requireNonNull(SdkForm.INSTANCE.values(after).text(key.name())));
      }
    }
  }

  private Lane.Place readPlace(int lane, DataInputStream in) throws IOException {
    return switch (in.readByte()) {
      case AT_START -> Lane.Place.START;
      case AT_END -> Lane.Place.END;
      case AFTER_KEY -> new Lane.Place(readKey(lane, in), false);
      default -> throw refused("is damaged");
    };
  }

  private Map<String, AttributeValue> readKey(int lane, DataInputStream in) throws IOException {
    Map<String, AttributeValue> key = new HashMap<>();
    for (TypedAttribute attribute : carried()) {
      key.put(attribute.name(), keyValue(attribute, in.readUTF()));
    }
    if (!source.selection().isScan()) {
      KeyCondition condition = source.conditions().get(lane);
      for (Term term : condition.terms().subList(0, source.index().partition().size())) {
        key.put(
            term.attribute().name(),
            SdkForm.INSTANCE.scalar(term.attribute().type(), term.operands().get(0)));
      }
      if (!condition.reads(SdkForm.INSTANCE.values(key))) {
        throw refused("points outside the query's range");
      }
    }
    return key;
  }

  private AttributeValue keyValue(TypedAttribute attribute, String text) {
    if (attribute.type() == AttributeType.N) {
      return AttributeValues.number(ScalarType.DECIMAL.canonical(text));
    }
    AttributeValue value = SdkForm.INSTANCE.scalar(attribute.type(), text);
    boolean isSortKey =
        source.index().sort().contains(attribute)
            || source.selection().session().layout().primary().sort().contains(attribute);
    int limit = isSortKey ? ItemSize.MAX_SORT_KEY : ItemSize.MAX_PARTITION_KEY;
    if (text.isEmpty() || !Text.isWellFormed(text) || SdkForm.INSTANCE.size(value) > limit) {
      throw refused("is damaged");
    }
    return value;
  }

  /** The attributes of a start key that the query's arguments do not give. */
  private List<TypedAttribute> carried() {
    List<TypedAttribute> keys = new ArrayList<>(source.keyAttributes());
    if (!source.selection().isScan()) {
      keys.removeAll(source.index().partition());
    }
    return keys;
  }

  private byte[] digest(byte[] content) {
    Selection selection = source.selection();
    List<String> query = new ArrayList<>();
    query.add(selection.session().layout().table());
    query.add(selection.pattern().name());
    query.add(source.lanes() + (selection.options().descending() ? " descending" : " ascending"));
    query.add(selection.filter() == null ? "" : ExprText.canonical(selection.filter()));
    if (!selection.isScan()) {
      query.add(source.conditions().get(0).toString());
    }
    MessageDigest digest = Digests.sha256();
    query.forEach(
        part -> digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8)));
    return digest.digest(content);
  }

  private InvalidCursorException refused(String why) {
    return new InvalidCursorException(
        "The cursor given to " + source.selection().pattern().name() + " " + why);
  }
}
