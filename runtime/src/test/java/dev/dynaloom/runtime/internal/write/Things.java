package dev.dynaloom.runtime.internal.write;

import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypeLayout.Trait;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.codec.AttributeMap;
import dev.dynaloom.runtime.internal.codec.Codecs;
import dev.dynaloom.runtime.internal.codec.FieldChanges;
import dev.dynaloom.runtime.internal.codec.ItemMapping;
import dev.dynaloom.runtime.internal.codec.StoredField;
import dev.dynaloom.runtime.internal.codec.StructureCodec;
import dev.dynaloom.runtime.internal.expression.Changes;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A type with a field of each kind that a write treats in its own way, and an index on two. */
final class Things extends ItemMapping<Things.Thing, Things.Key, FieldChanges, Void> {
  record Thing(long id) {}

  record Key(long id) implements ItemKey<Thing> {
    @Override
    public String partitionKey() {
      return "T#" + id;
    }

    @Override
    public String sortKey() {
      return partitionKey();
    }
  }

  record Home(String street) {}

  static final StoredField<Long> ID = StoredField.of("id", Codecs.LONG);
  static final StoredField<String> GROUP = StoredField.of("group", Codecs.STRING);
  static final StoredField<String> NAME = StoredField.of("name", Codecs.STRING);
  static final StoredField<Long> COUNT = StoredField.of("count", Codecs.LONG);
  static final StoredField<Long> RANK = StoredField.of("rank", Codecs.LONG).withDefault("5");
  static final StoredField<Map<String, Long>> VOTES =
      StoredField.of("votes", Codecs.mapOf(Codecs.STRING, Codecs.LONG)).withDefault("");
  static final StoredField<String> STREET = StoredField.of("street", Codecs.STRING);
  static final StoredField<Map<String, Home>> HOMES =
      StoredField.of("homes", Codecs.mapOf(Codecs.STRING, new HomeCodec()));
  static final Map<String, AttributeValue> KEY = Map.of("id", fromN("1"));

  private static final List<StoredField<?>> FIELDS =
      List.of(ID, GROUP, NAME, COUNT, RANK, VOTES, HOMES);
  private static final Things MAPPING = new Things();

  private Things() {
    super("T", Thing.class, Key.class, List.of(ID), FIELDS);
  }

  /** A table of the type, whose layout may be changed first. */
  static Session session(UnaryOperator<TypeLayout> variation) {
    KeyTemplate id = KeyTemplate.parse('#', "T#{id:long}");
    Placement index =
        Placement.inIndex(
            "G",
            KeyTemplate.parse('#', "T#{group:text}"),
            KeyTemplate.parse('#', "T#{name:text:sorted}#"));
    TypeLayout type =
        TypeLayout.of(
            "T",
            FIELDS.stream().map(StoredField::attribute).toList(),
            List.of("id"),
            List.of(RowLayout.of("T", RowLayout.Role.MAIN, Placement.inTable(id, id), index)));
    Layout layout =
        new Layout(
            "t",
            IndexLayout.table("PK", "SK"),
            List.of(IndexLayout.global("G", "GPK", "GSK")),
            "_type",
            "_ttl",
            false,
            List.of(variation.apply(type)),
            List.of(),
            List.of(),
            List.of());
    return Session.of(new Schema(layout, List.of(MAPPING)), TableOptions.defaults());
  }

  /** Makes {@code count} the version. */
  static TypeLayout versioned(TypeLayout type) {
    return type.with(Trait.VERSION, List.of("count"));
  }

  static Step changing(Consumer<FieldChanges> lambda) {
    Changes changes = new Changes();
    lambda.accept(MAPPING.update(changes));
    return Step.update(KEY, changes.list());
  }

  static ValueWrite writeOf(Session session, List<Step> steps) {
    ValueWrite write = ValueWrite.of(session.schema().binding("T"), KEY);
    for (Step step : steps) {
      write = write.with(step);
    }
    return write;
  }

  /** The attributes of a whole value, with some more. */
  static Map<String, AttributeValue> value(Map<String, AttributeValue> more) {
    Map<String, AttributeValue> value = new HashMap<>(KEY);
    value.putAll(Map.of("group", fromS("g"), "name", fromS("n")));
    value.putAll(more);
    return value;
  }

  @Override
  protected void write(Thing value, AttributeMap item) {
    ID.write(item, value.id());
  }

  @Override
  public Thing read(Map<String, AttributeValue> item) {
    return new Thing(ID.read(item));
  }

  @Override
  protected void writeKey(Key key, AttributeMap item) {
    ID.write(item, key.id());
  }

  @Override
  public Key readKey(Map<String, AttributeValue> item) {
    return new Key(ID.read(item));
  }

  @Override
  protected FieldChanges update(FieldChanges changes) {
    return changes;
  }

  @Override
  public Void conditions() {
    throw new UnsupportedOperationException("Tests make conditions from the fields");
  }

  private static final class HomeCodec extends StructureCodec<Home> {
    HomeCodec() {
      super(Home.class);
    }

    @Override
    protected List<StoredField<?>> fields() {
      return List.of(STREET);
    }

    @Override
    protected void write(Home value, AttributeMap item) {
      STREET.write(item, value.street());
    }

    @Override
    protected Home read(Map<String, AttributeValue> item) {
      return new Home(STREET.read(item));
    }
  }
}
