package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.range.KeyCondition;
import dev.dynaloom.internal.range.Term;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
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
 * <p>A cursor is a body in an {@link Envelope}. The body has the number of results before it and
 * each lane's place. An unsealed one can be forged: what keeps it inside the query is that it holds
 * no partition key, and that its sort keys are checked.
 */
final class Cursors {
  /** In the order of their codes. */
  private static final List<Lane.Side> SIDES =
      List.of(Lane.Side.START, Lane.Side.AFTER, Lane.Side.END, Lane.Side.BEFORE);

  /** How far a query has come. */
  record Position(long returned, List<Lane.Place> places) {}

  private final Source source;
  private final Envelope envelope;

  /** A sealed body is not deflated, or its length would tell how alike its keys are. */
  private final boolean deflated;

  Cursors(Source source) {
    this.source = source;
    this.envelope = new Envelope(source);
    this.deflated = source.lanes() > 1 && !envelope.isSealed();
  }

  String write(Position position) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    try (DataOutputStream out =
        new DataOutputStream(deflated ? new DeflaterOutputStream(bytes) : bytes)) {
      out.writeInt((int) Math.min(position.returned(), Integer.MAX_VALUE));
      for (Lane.Place place : position.places()) {
        writePlace(place, out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return envelope.wrap(bytes.toByteArray());
  }

  Position read(@Nullable String cursor) {
    if (cursor == null) {
      return new Position(0, Collections.nCopies(source.lanes(), Lane.Place.START));
    }
    InputStream body = new ByteArrayInputStream(envelope.unwrap(cursor));
    try (DataInputStream in =
        new DataInputStream(deflated ? new InflaterInputStream(body) : body)) {
      int returned = in.readInt();
      List<Lane.Place> places = new ArrayList<>();
      for (int lane = 0; lane < source.lanes(); lane++) {
        places.add(readPlace(lane, in));
      }
      if (returned < 0 || in.read() >= 0) {
        throw envelope.refused("is damaged");
      }
      return new Position(returned, places);
    } catch (IOException | IllegalArgumentException e) {
      throw envelope.refused("is damaged");
    }
  }

  private void writePlace(Lane.Place place, DataOutputStream out) throws IOException {
    out.write(SIDES.indexOf(place.side()));
    Map<String, AttributeValue> row = place.key();
    if (row != null) {
      for (TypedAttribute key : carried()) {
        out.writeUTF(Objects.requireNonNull(SdkForm.INSTANCE.values(row).text(key.name())));
      }
    }
  }

  private Lane.Place readPlace(int lane, DataInputStream in) throws IOException {
    int code = in.readUnsignedByte();
    if (code >= SIDES.size()) {
      throw envelope.refused("is damaged");
    }
    Lane.Side side = SIDES.get(code);
    boolean atRow = side == Lane.Side.AFTER || side == Lane.Side.BEFORE;
    return new Lane.Place(side, atRow ? readKey(lane, in) : null);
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
        throw envelope.refused("points outside the query's range");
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
      throw envelope.refused("is damaged");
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
}
