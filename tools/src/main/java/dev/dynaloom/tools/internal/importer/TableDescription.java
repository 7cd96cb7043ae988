package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.build.BuildFailure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's name, keys and indexes: what its rows cannot tell. */
public record TableDescription(String name, IndexLayout primary, List<IndexLayout> indexes) {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.-]{3,255}");
  private static final String NAME_RULE =
      "DynamoDB takes 3 to 255 letters, digits, '_', '.' or '-'";
  private static final Pattern TYPED_KEY = Pattern.compile("(.+):([SNB])");

  /** Reads what {@code aws dynamodb describe-table} printed. */
  public static TableDescription read(Path file) {
    return parse(file.toString(), ImportSource.textOf(file));
  }

  /** Reads the answer to DescribeTable, or a request to CreateTable. The origin is for messages. */
  public static TableDescription parse(String origin, String json) {
    JsonPlace root =
        JsonPlace.parse(new JsonPlace.Origin(origin, 0, ImportProblem.NOT_A_DESCRIPTION), json);
    JsonPlace table =
        Stream.of("Table", "TableDescription")
            .map(root::get)
            .filter(inner -> !inner.isAbsent())
            .findFirst()
            .orElse(root);
    String name = name(table.get("TableName"));
    Map<String, AttributeType> types = new HashMap<>();
    for (JsonPlace definition : table.get("AttributeDefinitions").elements()) {
      types.put(definition.get("AttributeName").text(), keyType(definition.get("AttributeType")));
    }
    List<IndexLayout> indexes = new ArrayList<>();
    for (JsonPlace index : table.get("GlobalSecondaryIndexes").elements()) {
      indexes.add(index(IndexLayout.Kind.GLOBAL, index, types));
    }
    for (JsonPlace index : table.get("LocalSecondaryIndexes").elements()) {
      indexes.add(index(IndexLayout.Kind.LOCAL, index, types));
    }
    return new TableDescription(name, index(IndexLayout.Kind.TABLE, table, types), indexes);
  }

  /**
   * Takes the options of a command line. Each index is global, and projects everything.
   *
   * @param keys the partition key and any sort key, each with its type unless that is S: {@code
   *     PK,SK:N}
   * @param indexes each as {@code GSI1=GSI1PK,GSI1SK}
   */
  public static TableDescription of(String name, String keys, List<String> indexes) {
    List<IndexLayout> parsed = new ArrayList<>();
    for (String index : indexes) {
      String[] parts = index.split("=", 2);
      if (parts.length < 2) {
        throw refuse("the index '" + index + "' should have the form NAME=PARTITION_KEY,SORT_KEY");
      }
      parsed.add(option(optionName(parts[0].strip()), IndexLayout.Kind.GLOBAL, parts[1]));
    }
    return new TableDescription(
        optionName(name), option(null, IndexLayout.Kind.TABLE, keys), parsed);
  }

  /** The table's own keys, then its indexes. */
  List<IndexLayout> allKeys() {
    return Stream.concat(Stream.of(primary), indexes.stream()).toList();
  }

  List<TypedAttribute> keyAttributes() {
    return allKeys().stream().flatMap(index -> index.keys().stream()).distinct().toList();
  }

  static String name(JsonPlace name) {
    if (!NAME.matcher(name.text()).matches()) {
      throw name.refuse("is '" + name.text() + "', and " + NAME_RULE);
    }
    return name.text();
  }

  static AttributeType keyType(JsonPlace type) {
    if (!type.text().matches("[SNB]")) {
      throw type.refuse("is '" + type.text() + "', and a key is of type S, N or B");
    }
    return AttributeType.valueOf(type.text());
  }

  /** Keys with the projection that their JSON gives, which has one form everywhere. */
  static IndexLayout keys(
      IndexLayout.Kind kind,
      JsonPlace index,
      List<TypedAttribute> partition,
      List<TypedAttribute> sort) {
    String name = kind == IndexLayout.Kind.TABLE ? null : name(index.get("IndexName"));
    IndexLayout keys =
        new IndexLayout(name, kind, partition, sort, IndexLayout.Projection.ALL, List.of());
    JsonPlace projection = index.get("Projection");
    JsonPlace type = projection.get("ProjectionType");
    return switch (type.textOr("ALL")) {
      case "ALL" -> keys;
      case "KEYS_ONLY" -> keys.including(List.of());
      case "INCLUDE" ->
          keys.including(
              projection.get("NonKeyAttributes").elements().stream().map(JsonPlace::text).toList());
      default -> throw type.refuse("should be ALL, INCLUDE or KEYS_ONLY");
    };
  }

  private static IndexLayout index(
      IndexLayout.Kind kind, JsonPlace index, Map<String, AttributeType> types) {
    List<TypedAttribute> partition = new ArrayList<>();
    List<TypedAttribute> sort = new ArrayList<>();
    for (JsonPlace key : index.get("KeySchema").elements()) {
      JsonPlace name = key.get("AttributeName");
      AttributeType type = types.get(name.text());
      if (type == null) {
        throw name.refuse("is '" + name.text() + "', which AttributeDefinitions lacks");
      }
      switch (key.get("KeyType").text()) {
        case "HASH" -> partition.add(new TypedAttribute(name.text(), type));
        case "RANGE" -> sort.add(new TypedAttribute(name.text(), type));
        default -> throw key.get("KeyType").refuse("should be HASH or RANGE");
      }
    }
    if (partition.isEmpty()) {
      throw index.get("KeySchema").refuse("has no HASH key");
    }
    return keys(kind, index, partition, sort);
  }

  private static IndexLayout option(@Nullable String name, IndexLayout.Kind kind, String text) {
    List<TypedAttribute> keys = new ArrayList<>();
    for (String key : text.split(",", -1)) {
      Matcher typed = TYPED_KEY.matcher(key.strip());
      keys.add(
          typed.matches()
              ? new TypedAttribute(typed.group(1), AttributeType.valueOf(typed.group(2)))
              : new TypedAttribute(key.strip(), AttributeType.S));
    }
    if (keys.size() > 2 || keys.stream().anyMatch(key -> key.name().isEmpty())) {
      throw refuse("'" + text + "' should name a partition key and any sort key, as PK,SK or id:N");
    }
    return new IndexLayout(
        name,
        kind,
        keys.subList(0, 1),
        keys.subList(1, keys.size()),
        IndexLayout.Projection.ALL,
        List.of());
  }

  private static String optionName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw refuse("'" + name + "' is no name, as " + NAME_RULE);
    }
    return name;
  }

  private static BuildFailure refuse(String complaint) {
    return ImportProblem.NOT_A_DESCRIPTION.in("", 0, complaint);
  }
}
