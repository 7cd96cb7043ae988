package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.internal.rows.TypeKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the tests of one query that its keys cannot decide, and so each row's values must. */
final class WholeValues {
  private final Layout layout;
  private final PatternLayout pattern;
  private final List<String> judged = new ArrayList<>();
  private @Nullable Predicate<Values> trim;

  WholeValues(Layout layout, PatternLayout pattern) {
    this.layout = layout;
    this.pattern = pattern;
  }

  KeyCondition condition(List<Term> terms) {
    return new KeyCondition(terms, trim, judged);
  }

  /** Keeps the rows whose field is in a range that the key's terms already tell from any other. */
  void keep(KeyPart.Field field, Range range) {
    Predicate<Values> test = row -> SortSlot.contains(field, range, valueOf(field, row));
    trim = trim == null ? test : trim.and(test);
  }

  /** As {@link #keep}, where two ranges can have the same terms. */
  void judge(KeyPart.Field field, Range range) {
    keep(field, range);
    judged.add(
        range.map(field.transform()::apply).describe(field.transform().nameOf(field.attribute())));
  }

  static boolean isKeyOnly(TypeLayout type, String attribute) {
    return type.keyOnly().stream().anyMatch(each -> each.name().equals(attribute));
  }

  private @Nullable String valueOf(KeyPart.Field field, Values row) {
    String first = pattern.kinds().get(0);
    RowLayout kind = pattern.kinds().size() == 1 ? layout.ownerOf(first).row(first) : kindOf(row);
    if (kind == null) {
      return null;
    }
    String attribute =
        field.modifiers().prefix() > 0 ? attributeIn(kind, row, field) : field.attribute();
    String stored = row.text(attribute);
    if (kind.role() != RowLayout.Role.MAIN
        && layout.displacedId(layout.ownerOf(kind.kind())).stream()
            .anyMatch(key -> key.name().equals(attribute))) {
      return StoredRows.inKeys(layout, kind, row).getOrDefault(attribute, stored);
    }
    // A key attribute may have the name of a key-only field, and is then not its value.
    if (stored != null && !isKeyOnly(layout.ownerOf(kind.kind()), attribute)) {
      return stored;
    }
    return StoredRows.inKeys(layout, kind, row)
        .getOrDefault(field.transform().isBucket() ? field.name() : attribute, stored);
  }

  private @Nullable RowLayout kindOf(Values row) {
    String declared = layout.typeAttribute() == null ? null : row.text(layout.typeAttribute());
    List<String> key = RowKey.of(layout.primary(), row).texts();
    return pattern.kinds().stream()
        .map(kind -> layout.ownerOf(kind).row(kind))
        .filter(
            kind ->
                declared == null
                    ? TypeKeys.match(kind.key(), key) != null
                    : kind.kind().equals(declared))
        .findFirst()
        .orElse(null);
  }

  /**
   * The members of a collection have their own names for a part, in the same place of the key. So
   * may one type that is a member twice.
   */
  private String attributeIn(RowLayout kind, Values row, KeyPart.Field field) {
    String sortKey =
        Objects.requireNonNullElse(
            row.text(layout.index(pattern.index()).sort().get(0).name()), "");
    int position = fields(pattern.partition(), pattern.sort()).indexOf(field);
    return Stream.concat(Stream.of(kind.key()), kind.indexes().stream())
        .filter(keys -> pattern.reads(keys) && sortKey.startsWith(Placement.lead(keys.sort())))
        .map(keys -> fields(keys.partition(), keys.sort()).get(position).attribute())
        .findFirst()
        .orElse(field.attribute());
  }

  static List<KeyPart.Field> fields(List<KeyTemplate> partition, List<KeyTemplate> sort) {
    return Stream.concat(partition.stream(), sort.stream())
        .flatMap(template -> template.fields().stream())
        .toList();
  }
}
