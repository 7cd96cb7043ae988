// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package com.example.choir;

import dev.dynaloom.*;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

@Table(
    name = "choir",
    entities = {Choir.Singer.class, Choir.Song.class},
    edges = Choir.Solo.class)
public interface Choir {
  enum Voice {
    @Variant("A")
    ALTO,
    BASS
  }

  record Score(@Attribute(name = "p") int pages, Voice lead) {}

  @Entity(type = "Member")
  record Singer(
      @TenantField String choir,
      @Id int id,
      @Attribute(name = "n") String name,
      @References(Singer.class) @Nullable Integer partner,
      @Version long version,
      @CreatedAt Instant joined,
      @Copy(via = "partner", field = "name") @Nullable String partnerName,
      @TotalOf(value = Singer.class, via = "partner") long admirers) {}

  @Entity
  record Song(
      @Id String title,
      Score score,
      Set<String> tags,
      SdkBytes tune,
      BigDecimal fee,
      Map<String, Object> extras,
      @Ttl Instant until) {}

  @Edge(enforced = false)
  record Solo(
      @TenantField String choir, @From(Singer.class) int singer, @To(Song.class) String song) {}

  Instant JOINED = Instant.parse("2030-05-01T09:30:00.250Z");
  String BEN_NAME = "Bén \"B\"\n";
  Singer ANN = new Singer("york", 1, "Ann", 2, 2, JOINED, BEN_NAME, 1);
  Singer BEN = new Singer("york", 2, BEN_NAME, 1, 1, JOINED, "Ann", 1);
  Solo SOLO = new Solo("york", 1, "Ode");
  Song ODE =
      new Song(
          "Ode",
          new Score(3, Voice.ALTO),
          Set.of("joy"),
          SdkBytes.fromByteArray(new byte[] {0, -1}),
          new BigDecimal("12345678901234567890.5"),
          Map.of(
              "set",
              Set.of("a"),
              "list",
              Arrays.asList(true, null),
              "map",
              Map.of("$set", "no set")),
          Instant.parse("2999-01-01T00:00:00Z"));

  /** Stores the values that were dumped. The two singers refer to each other. */
  static void fill(DynamoDbClient client, String table) {
    ChoirTable db =
        ChoirTable.on(
            client,
            dev.dynaloom.runtime.TableOptions.defaults()
                .withTableName(table)
                .withClock(Clock.fixed(JOINED, ZoneOffset.UTC)));
    db.createTable();
    db.singer().create(new Singer("york", 1, "Ann", null, 0, JOINED, null, 0));
    db.singer().create(new Singer("york", 2, BEN_NAME, 1, 0, JOINED, null, 0));
    db.singer().update(SingerKey.of(ANN), ann -> ann.partner(2));
    db.song().create(ODE);
    db.solo().link(SOLO);
  }

  static List<Object> expected() {
    return List.of(ANN, BEN, ODE, SOLO);
  }

  static List<Object> stored(DynamoDbClient client, String table) {
    ChoirTable db = ChoirTable.on(client, table);
    return List.of(
        db.singer().get(SingerKey.of(ANN)).orElseThrow(),
        db.singer().get(SingerKey.of(BEN)).orElseThrow(),
        db.song().get(SongKey.of(ODE)).orElseThrow(),
        db.solo().get(SoloKey.of(SOLO)).orElseThrow());
  }
}
