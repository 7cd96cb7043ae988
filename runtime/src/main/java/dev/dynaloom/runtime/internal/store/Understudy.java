package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.codec.AttributeMap;
import dev.dynaloom.runtime.internal.codec.Codecs;
import dev.dynaloom.runtime.internal.codec.FieldChanges;
import dev.dynaloom.runtime.internal.codec.ItemMapping;
import dev.dynaloom.runtime.internal.codec.StoredField;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The entity that a {@link Rehearsal} works on, so that no constructor or converter of the user's
 * sees made-up data.
 */
final class Understudy
    extends ItemMapping<Understudy.Prop, Understudy.PropKey, FieldChanges, List<StoredField<?>>> {
  record Prop(String id, long count, Instant at, List<BigDecimal> prices) {}

  record PropKey(String id) implements ItemKey<Prop> {
    @Override
    public String partitionKey() {
      return TYPE + "#" + id;
    }

    @Override
    public String sortKey() {
      return partitionKey();
    }
  }

  static final String TYPE = "Prop";
  static final String PATTERN = "Prop.byTime";
  static final StoredField<Long> COUNT = StoredField.of("count", Codecs.LONG);

  /** Has the members of every operation's answer. Each takes those that it knows. */
  static final String ANSWER =
      """
      {"Item":ROW,"Attributes":ROW,"Items":[ROW,ROW],"Count":2,"ScannedCount":2,"Responses":{"props":[ROW]}}"""
          .replace(
              "ROW",
              """
      {"PK":{"S":"Prop#a"},"SK":{"S":"Prop#a"},"GPK":{"S":"Prop#a"},"GSK":{"S":"Prop#a"},"_type":{"S":"Prop"},
       "id":{"S":"a"},"count":{"N":"1"},"at":{"S":"2000-01-01T00:00:00Z"},"prices":{"L":[{"N":"1.5"}]},
       "unknown":{"M":{"b":{"B":"AA=="},"t":{"BOOL":true},"u":{"NULL":true},"s":{"SS":["a"]}}}}""");

  private static final StoredField<String> ID = StoredField.of("id", Codecs.STRING);
  private static final StoredField<Instant> AT = StoredField.of("at", Codecs.INSTANT);
  private static final StoredField<List<BigDecimal>> PRICES =
      StoredField.of("prices", Codecs.listOf(Codecs.BIG_DECIMAL));
  private static final List<StoredField<?>> FIELDS = List.of(ID, COUNT, AT, PRICES);

  Understudy() {
    super(TYPE, Prop.class, PropKey.class, List.of(ID), FIELDS);
  }

  Schema schema() {
    KeyTemplate id = KeyTemplate.parse('#', "Prop#{id:text}");
    Placement index =
        Placement.inIndex(
            "G",
            KeyTemplate.parse('#', "Prop#{id:text}"),
            KeyTemplate.parse('#', "Prop#{at:instant:sorted}#"));
    TypeLayout type =
        TypeLayout.of(
            TYPE,
            FIELDS.stream().map(StoredField::attribute).toList(),
            List.of("id"),
            List.of(RowLayout.of(TYPE, RowLayout.Role.MAIN, Placement.inTable(id, id), index)));
    PatternLayout pattern =
        PatternLayout.query(PATTERN, List.of(TYPE), index, List.of("id"), List.of("at"));
    return new Schema(
        new Layout(
            "props",
            IndexLayout.table("PK", "SK"),
            List.of(IndexLayout.global("G", "GPK", "GSK")),
            "_type",
            "_ttl",
            false,
            List.of(type),
            List.of(pattern),
            List.of(),
            List.of()),
        List.of(this));
  }

  @Override
  protected void write(Prop value, AttributeMap item) {
    ID.write(item, value.id());
    COUNT.write(item, value.count());
    AT.write(item, value.at());
    PRICES.write(item, value.prices());
  }

  @Override
  public Prop read(Map<String, AttributeValue> item) {
    return new Prop(ID.read(item), COUNT.read(item), AT.read(item), PRICES.read(item));
  }

  @Override
  protected void writeKey(PropKey key, AttributeMap item) {
    ID.write(item, key.id());
  }

  @Override
  public PropKey readKey(Map<String, AttributeValue> item) {
    return new PropKey(ID.read(item));
  }

  @Override
  protected FieldChanges update(FieldChanges changes) {
    return changes;
  }

  @Override
  public List<StoredField<?>> conditions() {
    return FIELDS;
  }
}
