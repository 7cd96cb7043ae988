package dev.dynaloom.runtime.internal.wire;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A response's rows, and the rest of it.
 *
 * @param rest the body with null in place of the rows, from which the SDK reads the counts, the
 *     capacity and the keys that are left
 */
record SplitBody(List<Map<String, AttributeValue>> rows, ByteBuffer rest) {
  /** The member that has the rows of a query or a scan. */
  static final String ITEMS = "Items";

  /** The member that has the rows of a batch get, by table. */
  static final String RESPONSES = "Responses";

  private static final byte[] NULL = {'n', 'u', 'l', 'l'};

  /** Takes {@link #ITEMS} or {@link #RESPONSES}. */
  static SplitBody of(BodyBytes body, String member) throws UnusualBody {
    JsonScanner json = new JsonScanner(body);
    RowParser parser = new RowParser(json);
    int start = 0;
    int end = 0;
    json.expect('{');
    do {
      BodyNames.Name name = parser.name();
      if (name.text.equals(member)) {
        json.require(start == 0);
        start = json.position;
        if (member.equals(ITEMS)) {
          parser.rows(name);
        } else {
          rowsByTable(json, parser);
        }
        end = json.position;
      } else {
        json.skipValue(RowParser.MAX_DEPTH);
      }
    } while (json.hasMore('}'));
    json.peek();
    json.require(start > 0 && json.position == body.length());
    ByteBuffer rest =
        ByteBuffer.allocate(body.length() - (end - start) + NULL.length)
            .put(body.array(), 0, start)
            .put(NULL)
            .put(body.array(), end, body.length() - end);
    return new SplitBody(parser.finish(), rest.flip());
  }

  private static void rowsByTable(JsonScanner json, RowParser parser) throws UnusualBody {
    Set<String> tables = new HashSet<>();
    json.expect('{');
    for (boolean more = !json.take('}'); more; more = json.hasMore('}')) {
      BodyNames.Name table = parser.name();
      json.require(tables.add(table.text));
      parser.rows(table);
    }
  }
}
