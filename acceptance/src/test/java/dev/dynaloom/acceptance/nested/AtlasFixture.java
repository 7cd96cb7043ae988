package dev.dynaloom.acceptance.nested;

import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.nested.Atlas.Address;
import dev.dynaloom.acceptance.nested.Atlas.Venue;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A table with one venue, and the means to change its row as another program would. */
@EngineTest
abstract class AtlasFixture {
  static final Address HIGH = new Address("High St", "York", 2, Set.of("old"), null, null, null);
  static final VenueKey VENUE = VenueKey.of(1);
  static final AttributeValue NULL = fromNul(true);

  Sandbox sandbox;
  AtlasTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = AtlasTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.venue().create(new Venue(1, "north", HIGH, Map.of("a", 1), Map.of(), null, List.of()));
  }

  Venue venue() {
    return db.venue().getConsistent(VENUE).orElseThrow();
  }

  /** The stored form of an address with only its street, and with more entries. */
  static AttributeValue stored(String street, Map<String, AttributeValue> more) {
    Map<String, AttributeValue> entries = new HashMap<>(more);
    entries.put("street", fromS(street));
    return fromM(entries);
  }

  /** Sets an attribute of the venue's row, or removes it. */
  void store(String attribute, @Nullable AttributeValue value) {
    Map<String, AttributeValue> row = new HashMap<>(row());
    row.compute(attribute, (name, old) -> value);
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }

  Map<String, AttributeValue> row() {
    Map<String, AttributeValue> key =
        Map.of("PK", fromS(VENUE.partitionKey()), "SK", fromS(VENUE.sortKey()));
    return sandbox
        .rawClient()
        .getItem(get -> get.tableName(sandbox.name()).key(key).consistentRead(true))
        .item();
  }
}
