package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Stamp;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The names of what Dynaloom stores beside users' attributes. */
public final class Bookkeeping {
  /** On main rows: random for each write, so that a writer can recognise its own. */
  public static final String REV = "_rev";

  /** The characters of a {@link #REV}: 64 random bits in base 64. */
  public static final int REV_LENGTH = 11;

  /**
   * On main rows, and after an upgrade on all that hold a value: the last writer's {@link Stamp}.
   */
  public static final String LAYOUT = "_layout";

  /** On main rows: the keys of the value's guards and lookup rows, in one flat list. */
  public static final String OWN = "_own";

  /** On nodes: the sum of their edge counters. */
  public static final String EDGES = "_edges";

  /** Begins the name of each edge counter. */
  public static final String COUNTER_PREFIX = "_edges.";

  /** On nodes that edges copy from: the {@link #REV} of the last write to change a copied field. */
  public static final String COPY = "_copy";

  /** On nodes: the number of edges whose copies are still to be brought up to date. */
  public static final String STALE = "_stale";

  /** On nodes: their edges are being removed, and no new one may be linked. */
  public static final String DELETING = "_deleting";

  /** On nodes: a repair is counting their edges. Any change of the counts removes it. */
  public static final String FENCE = "_fence";

  /** On guards: the key of the owner's main row, as a list. */
  public static final String OWNER = "_owner";

  /** The kind of the predicate catalogue's rows. */
  public static final String CATALOGUE_KIND = "_predicate";

  /** On the catalogue's rows: the predicate's name. */
  public static final String PREDICATE = "_name";

  /** On history rows: when the version was written. */
  public static final String AT = "_at";

  /** On history rows: who wrote the version, if that was given. */
  public static final String AUTHOR = "_by";

  /** On history rows: why. */
  public static final String REASON = "_why";

  /** On history rows: {@code DELETED} or {@code DRAFT}; absent on an ordinary version. */
  public static final String STATE = "_state";

  /** The expiry, unless the table names another attribute. */
  public static final String TTL = "_ttl";

  /** On drafts: the attributes from which the draft takes something that the entity has. */
  public static final String CUTS = "_cuts";

  /** On drafts: a tree of the names that the draft's writer did not know, and only took along. */
  public static final String CARRIED = "_carried";

  /** On drafts: when the version that the draft builds on expires, in epoch seconds. */
  public static final String BASE_EXPIRY = "_baseExpiry";

  /** Begins the name of each receipt of a reference to a parent. */
  public static final String RECEIPT_PREFIX = "_in.";

  private static final String CURSOR = "_cursor";

  private Bookkeeping() {}

  /**
   * On the referring value's main row. For an end, the token that the node had when it was copied.
   * For a parent, a map of that token under {@link #COPY} and of what was added to each total.
   */
  public static String receiptOf(Reference reference) {
    return switch (reference.side()) {
      case FROM -> "_copyFrom";
      case TO -> "_copyTo";
      case VIA -> "_copyVia";
      case PARENT -> receiptOf(reference.field());
    };
  }

  public static String receiptOf(String field) {
    return RECEIPT_PREFIX + field;
  }

  /** On the node: its token. Edges share one, since release 0.1.0 links by no other. */
  public static String tokenOf(Reference reference) {
    return reference.isEnd() ? COPY : beside(reference, COPY);
  }

  /** On the node: as {@link #STALE}, for one relation alone. */
  public static String staleOf(Reference reference) {
    return beside(reference, STALE);
  }

  /** On the node: where the stream's consumer goes on listing the values with stale copies. */
  public static String cursorOf(Reference reference) {
    return beside(reference, CURSOR);
  }

  /** What a node may hold for the relation with this counter, besides the counter. */
  public static List<String> companionsOf(String counter) {
    return Stream.of(COPY, STALE, CURSOR).map(name -> beside(counter, name)).toList();
  }

  private static String beside(Reference reference, String name) {
    return beside(Objects.requireNonNull(reference.counter()), name);
  }

  private static String beside(String counter, String name) {
    return name + counter.substring(EDGES.length());
  }

  public static boolean isOurs(String name) {
    return name.startsWith("_");
  }
}
