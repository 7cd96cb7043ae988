package dev.dynaloom.acceptance.sharing;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;

/** A table with hand-made keys that other programs write too, beside types with derived keys. */
@Table(
    name = "sharing-existing",
    ttlAttribute = "expires",
    indexes = @Index(name = "ByOwner", partitionKey = "owner", sortKey = "title"),
    entities = {
      Existing.Login.class,
      Existing.Voucher.class,
      Existing.Book.class,
      Existing.Memo.class,
      Existing.Sale.class
    })
interface Existing {
  @Entity
  @Keys(partition = "LOGIN#{token}", sort = "LOGIN")
  @Aggregate(name = "perDevice", by = "device")
  record Login(@Id String token, @Unique String device, int hits, @Nullable @Ttl Instant expires) {}

  @Entity
  record Voucher(@Id String code, int uses, @Nullable @Ttl Instant expires) {}

  @Entity
  @Keys(partition = "BOOK#{isbn}", sort = "BOOK")
  @AccessPattern(name = "ofOwner", by = "owner", sortBy = "title")
  @Keys(index = "ByOwner", partition = "{owner}", sort = "{title}")
  record Book(@Id String isbn, String owner, String title) {}

  /** Its title is a key of the books' index, which it is not in. */
  @Entity
  @History(drafts = true)
  record Memo(@Id long id, @Version long version, String title) {}

  @Entity
  @Aggregate(
      name = "perTill",
      by = {"shop", "till"},
      sum = "amount")
  record Sale(@Id long id, String shop, String till, long amount) {}
}
