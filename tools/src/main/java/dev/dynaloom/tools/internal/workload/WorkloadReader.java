package dev.dynaloom.tools.internal.workload;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.operation.ApiOperations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a workload file, checking every name in it against the table. */
public final class WorkloadReader {
  /** What IAM allows in a tag's key, without the letters beyond ASCII and the space. */
  private static final String TAG = "[A-Za-z0-9_.:/=+@-]{1,128}";

  private static final int MAX_SAMPLES = 5000;

  private final TableModel model;
  private final Map<String, ApiOperation> operations = new LinkedHashMap<>();
  private int samplesSeen;

  private WorkloadReader(TableModel model, List<ApiOperation> operations) {
    this.model = model;
    operations.forEach(operation -> this.operations.put(operation.name(), operation));
  }

  /** Returns what could be read. It is whole only if no error was reported. */
  public static Workload read(
      String text,
      String path,
      TableModel model,
      List<ApiOperation> operations,
      Diagnostics diagnostics) {
    return new WorkloadReader(model, operations).read(new YamlFile(path, diagnostics).load(text));
  }

  private Workload read(Setting root) {
    Function<String, Setting> file =
        root.keys("types", "tenants", "operations", "roles", "deployment", "prices", "budget");
    Map<String, Workload.Data> types = new LinkedHashMap<>();
    Map<String, ItemType> items = new LinkedHashMap<>();
    model.items().forEach(item -> items.put(item.typeName(), item));
    file.apply("types")
        .entries("type", items.keySet())
        .forEach((name, data) -> types.put(name, data(requireNonNull(items.get(name)), data)));
    Map<String, Workload.Calls> calls = new LinkedHashMap<>();
    file.apply("operations")
        .entries(
            "operation",
            operations.values().stream()
                .filter(each -> each.kind().hasCost())
                .map(ApiOperation::name)
                .toList())
        .forEach((name, use) -> calls.put(name, calls(requireNonNull(operations.get(name)), use)));
    return new Workload(
        types,
        tenants(file.apply("tenants")),
        calls,
        prices(file.apply("prices")),
        deployment(file.apply("deployment")),
        new RoleReader(operations, hasTenants()).read(file.apply("roles")),
        file.apply("budget").amount(Quantity.DOLLARS),
        file.apply("budget").location());
  }

  private Workload.Tenancy tenants(Setting setting) {
    if (!setting.isAbsent() && !hasTenants()) {
      setting.refuse("left out, as no type has a @TenantField");
    }
    Function<String, Setting> keys = setting.keys("count", "largest", "tag");
    Double count = keys.apply("count").amount(Quantity.COUNT);
    Double largest = keys.apply("largest").amount(Quantity.SHARE);
    if (count != null && count < 1) {
      keys.apply("count").refuse("at least 1");
    } else if (count != null && largest != null && largest * count < 0.99) {
      keys.apply("largest").refuse("at least an average tenant's share");
    }
    String tag =
        matching(
            keys.apply("tag"),
            TAG,
            "the key of an IAM tag, such as tenant",
            Workload.Tenancy.UNKNOWN.tag());
    return new Workload.Tenancy(count, largest, tag);
  }

  private boolean hasTenants() {
    return model.items().stream().anyMatch(item -> item.tenant() != null);
  }

  private Workload.Data data(ItemType item, Setting setting) {
    Function<String, Setting> keys = setting.keys("count", "size", "maxSize", "fields", "samples");
    Map<String, String> attributes = attributesAndBuckets(item);
    Map<String, Workload.Spread> fields = new LinkedHashMap<>();
    keys.apply("fields")
        .entries("field", attributes.keySet())
        .forEach((name, field) -> fields.put(requireNonNull(attributes.get(name)), spread(field)));
    Setting samples = keys.apply("samples");
    return new Workload.Data(
        keys.apply("count").amount(Quantity.COUNT),
        bytes(keys.apply("size")),
        bytes(keys.apply("maxSize")),
        fields,
        samples.isAbsent() ? null : samples(item, samples),
        setting.location());
  }

  private List<Workload.Sample> samples(ItemType item, Setting setting) {
    List<Setting> samples = setting.elements();
    samplesSeen += samples.size();
    if (samplesSeen > MAX_SAMPLES) {
      setting.report(WorkloadProblem.TOO_MANY, MAX_SAMPLES, "samples");
      return List.of();
    }
    SampleReader reader = new SampleReader(model);
    return samples.stream().map(sample -> reader.read(item, sample)).toList();
  }

  /** From the names that a user writes to the stored ones. */
  private static Map<String, String> attributesAndBuckets(ItemType item) {
    Map<String, String> names = new LinkedHashMap<>();
    item.fields().forEach(field -> names.put(field.name(), field.attribute()));
    Stream.concat(
            item.allPatterns().stream().flatMap(pattern -> pattern.by().stream()),
            item.aggregates().stream().flatMap(aggregate -> aggregate.by().stream()))
        .filter(part -> part.bucket() != null)
        .forEach(part -> names.put(part.toString(), part.storedName()));
    return names;
  }

  private static Workload.Spread spread(Setting field) {
    Function<String, Setting> keys = field.keys("distinct", "hottest", "size", "members");
    Double distinct = keys.apply("distinct").amount(Quantity.COUNT);
    if (distinct != null && distinct < 1) {
      keys.apply("distinct").refuse("at least 1");
    }
    Double members = keys.apply("members").amount(Quantity.AVERAGE);
    if (members != null && (members < 1 || members > OwnedRows.MAX_MEMBERS)) {
      keys.apply("members").refuse("1 to " + OwnedRows.MAX_MEMBERS);
    }
    return new Workload.Spread(
        distinct, keys.apply("hottest").amount(Quantity.SHARE), bytes(keys.apply("size")), members);
  }

  private static @Nullable Integer bytes(Setting setting) {
    Double bytes = setting.amount(Quantity.SIZE);
    if (bytes != null && bytes > 10 * ItemSize.MAX_ITEM) {
      setting.refuse("the size of one item, which DynamoDB limits to 400 KB");
      return null;
    }
    return bytes == null ? null : (int) Math.ceil(bytes);
  }

  private Workload.Calls calls(ApiOperation operation, Setting setting) {
    if (!setting.isMap()) {
      double rate = setting.amount(Quantity.RATE, 0);
      return new Workload.Calls(
          rate, rate, null, false, 1, 1, 1, null, List.of(), setting.location());
    }
    Function<String, Setting> keys = setting.keys(keysOf(operation));
    double rate = keys.apply("rate").amount(Quantity.RATE, 0);
    double peak = keys.apply("peak").amount(Quantity.RATE, rate);
    if (peak < rate) {
      keys.apply("peak").refuse("at least the average rate");
    }
    boolean consistent = keys.apply("consistent").flag(false);
    if (consistent && !operation.canBeConsistent()) {
      keys.apply("consistent").refuse("false, as global indexes and aggregates always lag");
    }
    return new Workload.Calls(
        rate,
        peak,
        keys.apply("items").amount(Quantity.AVERAGE),
        consistent,
        keys.apply("filterKeeps").amount(Quantity.SHARE, 1),
        keys.apply("matchingItems").amount(Quantity.SHARE, 1),
        keys.apply("matchingWrites").amount(Quantity.SHARE, 1),
        changes(operation, keys.apply("changes")),
        Objects.requireNonNullElse(changes(operation, keys.apply("adds")), List.of()),
        setting.location());
  }

  private static String[] keysOf(ApiOperation operation) {
    String particular =
        switch (operation.kind()) {
          case QUERY, SCAN -> " items consistent filterKeeps matchingItems matchingWrites";
          case GET_ALL -> " items consistent";
          case PUT, PUT_IF -> " changes";
          case UPDATE, UPSERT, UPDATE_IN_STEPS -> " changes adds";
          default -> operation.kind().isRead() ? " consistent" : "";
        };
    return ("rate peak" + particular).split(" ", -1);
  }

  private static @Nullable List<String> changes(ApiOperation operation, Setting setting) {
    if (setting.isAbsent()) {
      setting.warnIfBlank();
      return null;
    }
    Map<String, String> changeable = new LinkedHashMap<>();
    ApiOperations.changeable(operation.item())
        .forEach(field -> changeable.put(field.name(), field.attribute()));
    return setting.elements().stream()
        .map(each -> each.name("changeable field", changeable.keySet()))
        .filter(Objects::nonNull)
        .map(changeable::get)
        .toList();
  }

  private static Workload.Deployment deployment(Setting setting) {
    Function<String, Setting> keys =
        setting.keys(
            "billing",
            "utilization",
            "pointInTimeRecovery",
            "deletionProtection",
            "region",
            "account");
    Workload.Deployment usual = Workload.Deployment.DEFAULT;
    Boolean provisioned =
        keys.apply("billing")
            .read(
                "on-demand or provisioned, or AWS's PAY_PER_REQUEST or PROVISIONED",
                WorkloadReader::isProvisioned);
    double utilization = keys.apply("utilization").amount(Quantity.SHARE, usual.utilization());
    if (utilization < 0.2 || utilization > 0.9) {
      keys.apply("utilization").refuse("from 20% to 90%, which auto scaling allows");
    }
    return new Workload.Deployment(
        requireNonNullElse(provisioned, usual.provisioned()),
        utilization,
        keys.apply("pointInTimeRecovery").flag(usual.pointInTimeRecovery()),
        keys.apply("deletionProtection").flag(usual.deletionProtection()),
        matching(
            keys.apply("region"),
            "[a-z]+(-[a-z0-9]+)+",
            "a region such as us-east-1",
            usual.region()),
        matching(keys.apply("account"), "[0-9]{12}", "an account's 12 digits", usual.account()));
  }

  private static boolean isProvisioned(String billing) {
    return switch (billing.toLowerCase(Locale.ROOT).replaceAll("[-_\\h]", "")) {
      case "provisioned" -> true;
      case "ondemand", "payperrequest" -> false;
      default -> throw new IllegalArgumentException(billing);
    };
  }

  private static String matching(Setting setting, String form, String expected, String otherwise) {
    String text = setting.text();
    if (text != null && !text.matches(form)) {
      setting.refuse(expected);
    }
    return requireNonNullElse(text, otherwise);
  }

  private static Workload.Prices prices(Setting setting) {
    Function<String, Setting> keys =
        setting.keys(
            "millionReads",
            "millionWrites",
            "readCapacityHour",
            "writeCapacityHour",
            "gigabyteMonth");
    Workload.Prices usual = Workload.Prices.DEFAULT;
    return new Workload.Prices(
        keys.apply("millionReads").amount(Quantity.PRICE, usual.millionReads()),
        keys.apply("millionWrites").amount(Quantity.PRICE, usual.millionWrites()),
        keys.apply("readCapacityHour").amount(Quantity.PRICE, usual.readCapacityHour()),
        keys.apply("writeCapacityHour").amount(Quantity.PRICE, usual.writeCapacityHour()),
        keys.apply("gigabyteMonth").amount(Quantity.PRICE, usual.gigabyteMonth()));
  }
}
