package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Tick;
import dev.dynaloom.benchmarks.model.TickKey;
import dev.dynaloom.benchmarks.model.TicksTable;
import dev.dynaloom.runtime.BatchException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;

/** Runs the largest calls, each in a JVM with a 256 MB heap, which the caller's own data shares. */
public final class Memory {
  private static final int MILLION = 1_000_000;
  private static final int SHARDS = 1000;
  private static final Pattern SHARD = Pattern.compile("\":v0\":\\{\"S\":\"([^\"]*#(\\d+))\"");
  private static final Pattern KEY = Pattern.compile("\"PK\":\\{\"S\":\"Tick#(\\d+)\"");
  private static final Pattern LIMIT = Pattern.compile("\"Limit\":(\\d+)");
  private static final AtomicLong REQUESTS = new AtomicLong();

  private enum Call {
    COUNT("`count()` over 1,000 shards", MILLION),
    STREAM("`stream()` over 1,000 shards", MILLION),
    LIST("`limit(500_000).list()` over 1,000 shards", MILLION / 2),
    PAGE("`page(500_000, null)` over 1,000 shards", MILLION / 2),
    GET_ALL("`getAll`", 200_000),
    PUT_ALL("`putAll`", MILLION),
    DELETE_ALL("`deleteAll`", MILLION),
    NO_TABLE("`putAll` to a missing table, listing what is left", MILLION);

    final String label;
    final int values;

    Call(String label, int values) {
      this.label = label;
      this.values = values;
    }
  }

  private Memory() {}

  static void run() throws IOException, InterruptedException {
    Scoreboard.heading("In a 256 MB heap", "Call", "Values", "Requests");
    for (Call call : Call.values()) {
      Scoreboard.row(
          call.label,
          Integer.toString(call.values),
          Jvm.run(
              List.of("-Xmx256m", "-XX:+UseSerialGC"),
              List.of(),
              Memory.class.getName(),
              call.name()));
    }
  }

  public static void main(String[] args) {
    Call call = Call.valueOf(args[0]);
    long done = perform(call);
    if (done != call.values) {
      throw new IllegalStateException(call + " gave " + done + " values");
    }
    System.out.print(REQUESTS.get());
  }

  private static long perform(Call call) {
    TicksTable reads = TicksTable.on(HttpStub.client(Memory::answer));
    TicksTable writes = TicksTable.on(new Sink(call != Call.NO_TABLE));
    LongStream ids = LongStream.range(0, call.values);
    try {
      return switch (call) {
        case COUNT -> reads.tick().all().count();
        case STREAM -> reads.tick().all().stream().filter(tick -> tick.id() == tick.rank()).count();
        case LIST -> reads.tick().all().limit(call.values).list().size();
        case PAGE -> reads.tick().all().page(call.values, null).items().size();
        case GET_ALL -> reads.tick().getAll(ids.mapToObj(TickKey::of).toList()).size();
        case PUT_ALL, NO_TABLE -> {
          writes.tick().putAll(ids.mapToObj(id -> new Tick(id, id)).toList());
          yield REQUESTS.get();
        }
        case DELETE_ALL -> {
          writes.tick().deleteAll(ids.mapToObj(TickKey::of).toList());
          yield REQUESTS.get();
        }
      };
    } catch (BatchException e) {
      if (call != Call.NO_TABLE) {
        throw e;
      }
      return e.failures().size();
    }
  }

  /** Tick n has rank n, and is in shard n mod 1,000. */
  private static byte[] answer(byte[] request) {
    REQUESTS.incrementAndGet();
    String body = new String(request, StandardCharsets.UTF_8);
    LongStream keys = KEY.matcher(body).results().mapToLong(key -> Long.parseLong(key.group(1)));
    Matcher shard = SHARD.matcher(body);
    if (!shard.find()) {
      return keys.mapToObj(id -> row("Tick#all#" + id % SHARDS, id))
          .collect(Collectors.joining(",", "{\"Responses\":{\"ticks\":[", "]}}"))
          .getBytes(StandardCharsets.UTF_8);
    }
    long first =
        keys.map(after -> after + SHARDS).findFirst().orElse(Long.parseLong(shard.group(2)));
    Matcher limit = LIMIT.matcher(body);
    List<String> rows =
        LongStream.iterate(first, id -> id < MILLION, id -> id + SHARDS)
            .limit(limit.find() ? Long.parseLong(limit.group(1)) : MILLION)
            .mapToObj(id -> row(shard.group(1), id))
            .toList();
    boolean more = first + (long) rows.size() * SHARDS < MILLION;
    String lastKey = more ? ",\"LastEvaluatedKey\":" + rows.get(rows.size() - 1) : "";
    return ("{\"Items\":[" + String.join(",", rows) + "]" + lastKey + "}")
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String row(String shard, long id) {
    String row =
        "{'PK':{'S':'Tick#"
            + id
            + "'},'SK':{'S':'Tick#"
            + id
            + "'},'GSI1PK':{'S':'"
            + shard
            + "'},'GSI1SK':{'S':'Tick#"
            + (1_000_000_000_000_000_000L + id)
            + "#"
            + id
            + "'},'_type':{'S':'Tick'},'id':{'N':'"
            + id
            + "'},'rank':{'N':'"
            + id
            + "'}}";
    return row.replace('\'', '"');
  }

  /** Takes writes above the SDK, which keeps nothing between requests and would add minutes. */
  private record Sink(boolean hasTable) implements DynamoDbClient {
    @Override
    public UpdateItemResponse updateItem(UpdateItemRequest request) {
      REQUESTS.incrementAndGet();
      if (!hasTable) {
        throw ResourceNotFoundException.builder().message("No such table").build();
      }
      return UpdateItemResponse.builder().build();
    }

    @Override
    public DeleteItemResponse deleteItem(DeleteItemRequest request) {
      REQUESTS.incrementAndGet();
      return DeleteItemResponse.builder().build();
    }

    @Override
    public String serviceName() {
      return "sink";
    }

    @Override
    public void close() {}
  }
}
