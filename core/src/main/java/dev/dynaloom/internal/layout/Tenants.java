package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells from a layout which keys lie under a tenant's prefix, and what crosses tenants. */
public final class Tenants {
  private Tenants() {}

  /**
   * The beginning of these partition keys that is one tenant's alone: {@code _tenant#{org}#}, or in
   * a hand-made key {@code {org}#}. Null if the type is shared, or the keys cross tenants.
   */
  public static @Nullable KeyTemplate prefixOf(TypeLayout type, List<KeyTemplate> partition) {
    return prefixOf(type.tenant(), partition);
  }

  /** The same for a type with this tenant attribute. */
  public static @Nullable KeyTemplate prefixOf(
      @Nullable String tenant, List<KeyTemplate> partition) {
    if (tenant == null || partition.isEmpty()) {
      return null;
    }
    KeyTemplate key = partition.get(0);
    int position = key.hasTenantLabel() ? 1 : 0;
    if (!key.isEndedField(position) || !key.fields().get(0).name().equals(tenant)) {
      return null;
    }
    List<KeyPart> parts = new ArrayList<>(key.parts().subList(0, position + 1));
    parts.add(new KeyPart.Literal(String.valueOf(key.separator())));
    return new KeyTemplate(key.separator(), parts);
  }

  /**
   * Whether rows of a tenant's type lie here among other tenants': under {@code acrossTenants}, or
   * at a shared end of an edge.
   */
  public static boolean crosses(TypeLayout type, Placement keys) {
    return type.tenant() != null && prefixOf(type, keys.partition()) == null;
  }

  /** Whether it can return rows of several tenants. One that returns only shared rows cannot. */
  public static boolean crosses(Layout layout, PatternLayout pattern) {
    return argumentOf(layout, pattern) < 0
        && pattern.kinds().stream().anyMatch(kind -> typeOf(layout, kind).tenant() != null);
  }

  /** The position in {@code by} of the one tenant whose partitions it reads, or -1. */
  public static int argumentOf(Layout layout, PatternLayout pattern) {
    TypeLayout first = typeOf(layout, pattern.kinds().get(0));
    return prefixOf(first, pattern.partition()) == null ? -1 : pattern.by().indexOf(first.tenant());
  }

  /**
   * What every derived partition key of a tenant begins with, those of tokens and receipts too.
   *
   * @param tenant the stored text of its id
   * @throws IllegalArgumentException if no type has a tenant, or the id cannot be in a key
   */
  public static String prefix(Layout layout, String tenant) {
    return render(labelled(layout), tenant);
  }

  /**
   * The form of that prefix, and then of hand-made keys' if some type has those. None if no type
   * has a tenant.
   */
  public static List<KeyTemplate> templates(Layout layout) {
    if (layout.types().stream().allMatch(type -> type.tenant() == null)) {
      return List.of();
    }
    Stream<KeyTemplate> handMade =
        layout.types().stream()
            .flatMap(
                type ->
                    type.main().placements().stream()
                        .flatMap(keys -> Stream.ofNullable(prefixOf(type, keys.partition()))))
            .filter(prefix -> !prefix.hasTenantLabel())
            .limit(1);
    return Stream.concat(Stream.of(labelled(layout)), handMade).toList();
  }

  /** The type whose values a kind of row holds, or counts. */
  private static TypeLayout typeOf(Layout layout, String kind) {
    return layout
        .aggregate(kind)
        .map(groups -> layout.type(groups.source()))
        .orElseGet(() -> layout.ownerOf(kind));
  }

  private static KeyTemplate labelled(Layout layout) {
    for (TypeLayout type : layout.types()) {
      for (KeyTemplate key : type.main().key().templates()) {
        for (KeyPart.Field field : key.fields()) {
          if (field.attribute().equals(type.tenant())) {
            KeyPart.Field id = new KeyPart.Field(field.attribute(), field.type(), Encoding.NATURAL);
            return KeyBuilder.partitionOf(id, key.separator(), "").build();
          }
        }
      }
    }
    throw new IllegalArgumentException(
        "No type of table " + layout.table() + " has a @TenantField");
  }

  private static String render(KeyTemplate prefix, String tenant) {
    return Objects.requireNonNull(prefix.render(attribute -> tenant));
  }
}
