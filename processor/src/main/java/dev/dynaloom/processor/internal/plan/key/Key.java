package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys of one kind of row, in the table or in one index.
 *
 * @param placement without its condition
 * @param when the text of its condition
 * @param only the attributes that a lookup row holds; empty for all
 */
public record Key(
    String kind,
    RowLayout.Role role,
    Placement placement,
    String when,
    List<String> only,
    boolean handMade) {

  /** Derived keys that every value has. */
  public static Key of(String kind, RowLayout.Role role, Placement placement) {
    return new Key(kind, role, placement, When.ALWAYS.toString(), List.of(), false);
  }

  public @Nullable String index() {
    return placement.index();
  }

  public List<KeyPart.Field> partitionFields() {
    return fields(placement.partition());
  }

  List<KeyPart.Field> sortFields() {
    return fields(placement.sort());
  }

  /** Whether it exists only for the needs that it serves. */
  public boolean isOptional() {
    return !handMade && (index() != null || role == RowLayout.Role.LOOKUP);
  }

  /** The fixed text that its sort key begins with. */
  public String lead() {
    return Placement.lead(placement.sort());
  }

  public int shards() {
    return placement.shards();
  }

  /** Equal for keys whose rows lie in the same partitions, whatever their fields are called. */
  public Partition partition() {
    return new Partition(index(), KeyTemplates.rename(placement.partition(), name -> ""));
  }

  /** A family of partitions. */
  public record Partition(@Nullable String index, List<KeyTemplate> templates) {}

  private static List<KeyPart.Field> fields(List<KeyTemplate> templates) {
    return templates.stream().flatMap(template -> template.fields().stream()).toList();
  }
}
