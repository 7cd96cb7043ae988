package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.Formats;
import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.ItemSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the key conditions of one query pattern. */
public final class PatternKeys {
  private final Layout layout;
  private final PatternLayout pattern;
  private final IndexLayout index;

  public PatternKeys(Layout layout, PatternLayout pattern) {
    this.layout = layout;
    this.pattern = pattern;
    this.index = layout.index(pattern.index());
  }

  /**
   * Returns a condition for each shard.
   *
   * @param arguments the stored text of each name in {@link PatternLayout#by}, then of the first
   *     few in {@link PatternLayout#sortBy}. A bucket takes the canonical text of any time in it
   * @param range of the next name in {@code sortBy}
   * @throws KeyException if an argument cannot be in a key, or the range is reversed
   */
  public List<KeyCondition> conditions(List<String> arguments, @Nullable Range range) {
    Map<String, String> bound = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      bound.put(nameAt(i), arguments.get(i));
    }
    List<Term> sort = new ArrayList<>();
    WholeValues values = new WholeValues(layout, pattern);
    if (pattern.span() != null) {
      sort.add(between(pattern.span()));
    } else {
      addSortTerms(bound::get, range, arguments.size(), sort, values);
    }
    for (int i = 0; i < arguments.size(); i++) {
      KeyPart.Field inexact = firstInexact(nameAt(i));
      if (inexact != null) {
        requireSame(inexact, arguments.get(i), values);
      }
    }
    requireFit(sort, ItemSize.MAX_SORT_KEY);
    int shards = pattern.shards();
    List<KeyCondition> conditions = new ArrayList<>(shards);
    for (int shard = 0; shard < shards; shard++) {
      bound.put(KeyPart.Shard.NAME, Integer.toString(shard));
      List<Term> terms = partitionTerms(bound::get);
      terms.addAll(sort);
      conditions.add(values.condition(terms));
    }
    return conditions;
  }

  /** Returns what a scan's filter cannot test, as one condition without terms; or none. */
  public List<KeyCondition> ofScan(List<String> arguments) {
    WholeValues values = new WholeValues(layout, pattern);
    List<ScanPart> parts = ScanPart.of(layout, pattern);
    for (int i = 0; i < arguments.size(); i++) {
      if (parts.get(i).isFolded()) {
        values.judge(parts.get(i).asText(), Range.of(Range.Kind.BETWEEN, arguments.get(i)));
      }
    }
    KeyCondition condition = values.condition(List.of());
    return condition.trim() == null ? List.of() : List.of(condition);
  }

  /** The arguments that find a value, as far as {@code count} names of by and sortBy go. */
  public List<String> argumentsOf(Values value, int count) {
    List<String> arguments = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      String name = nameAt(i);
      String text = value.text(name);
      if (text == null) {
        text = value.text(field(name).attribute());
      }
      if (text == null) {
        throw new KeyException(pattern.name() + " needs a value for " + name);
      }
      arguments.add(text);
    }
    return arguments;
  }

  /** The condition with {@code by} bound, as templates: {@code PK = "User#{id}" AND ...}. */
  public String describe() {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < pattern.partition().size(); i++) {
      terms.add(
          Term.of(
              index.partition().get(i), Term.Operator.EQ, pattern.partition().get(i).display()));
    }
    if (pattern.span() != null) {
      terms.add(between(pattern.span()));
      return new KeyCondition(terms, null).toString();
    }
    for (int i = 0; i < pattern.sort().size(); i++) {
      KeyTemplate template = pattern.sort().get(i);
      List<KeyPart> known = template.parts().stream().takeWhile(this::isKnownFromBy).toList();
      String text = new KeyTemplate(template.separator(), known).display();
      boolean whole = known.size() == template.parts().size() && isWholeKey(i);
      if (!text.isEmpty()) {
        terms.add(
            Term.of(
                index.sort().get(i), whole ? Term.Operator.EQ : Term.Operator.BEGINS_WITH, text));
      }
      if (!whole) {
        break;
      }
    }
    return new KeyCondition(terms, null).toString();
  }

  private Term between(PatternLayout.Span span) {
    return new Term(index.sort().get(0), Term.Operator.BETWEEN, List.of(span.from(), span.to()));
  }

  private boolean isKnownFromBy(KeyPart part) {
    return part instanceof KeyPart.Literal
        || (part instanceof KeyPart.Field field
            && (pattern.by().contains(field.name()) || pattern.by().contains(field.attribute())));
  }

  private List<Term> partitionTerms(Values bound) {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < pattern.partition().size(); i++) {
      String key = pattern.partition().get(i).render(bound);
      if (key == null) {
        throw new KeyException(pattern.name() + " needs values for " + pattern.by());
      }
      terms.add(Term.of(index.partition().get(i), Term.Operator.EQ, key));
    }
    requireFit(terms, ItemSize.MAX_PARTITION_KEY);
    return terms;
  }

  private void addSortTerms(
      Values bound, @Nullable Range range, int arguments, List<Term> terms, WholeValues values) {
    for (int i = 0; i < pattern.sort().size(); i++) {
      KeyTemplate template = pattern.sort().get(i);
      TypedAttribute attribute = index.sort().get(i);
      StringBuilder prefix = new StringBuilder(64);
      int position = template.renderPrefix(bound, prefix);
      boolean rendered = position == template.parts().size();
      if (rendered && isWholeKey(i)) {
        terms.add(Term.of(attribute, Term.Operator.EQ, prefix.toString()));
        continue;
      }
      if (range != null
          && !rendered
          && template.parts().get(position) instanceof KeyPart.Field field
          && field.name().equals(nameAt(arguments))) {
        SortSlot slot = new SortSlot(attribute, template, position, prefix.toString(), bound);
        Term term = slot.term(range);
        if (term != null) {
          terms.add(term);
        }
        if (SortSlot.outgrows(field, range)) {
          values.judge(field, range);
        } else if (!slot.isExact()) {
          values.keep(field, range);
        }
        return;
      }
      if (!prefix.isEmpty()) {
        terms.add(Term.of(attribute, Term.Operator.BEGINS_WITH, prefix.toString()));
      }
      break;
    }
    if (range != null) {
      // The field is not next in the sort key, since the arguments already decide it.
      values.keep(field(nameAt(arguments)), range);
    }
  }

  /** Tests an argument on the rows themselves, if its key takes in other values too. */
  private void requireSame(KeyPart.Field field, String argument, WholeValues values) {
    Range same = Range.of(Range.Kind.BETWEEN, argument);
    if (SortSlot.outgrows(field, same)) {
      values.judge(field, same);
    } else if (field.timePattern() != null && pattern.kinds().size() == 1 && isLoose(field)) {
      values.keep(field, around(field, argument));
    }
  }

  /**
   * Whether the keys of a formatted time take in other values than the one asked for. Keys that
   * drop more than a fraction are warned of, and match their period.
   */
  private boolean isLoose(KeyPart.Field time) {
    if (time.transform().isBucket()) {
      return !Formats.standsAlone(time.type(), Objects.requireNonNull(time.format()));
    }
    TypeLayout type = layout.ownerOf(pattern.kinds().get(0));
    List<String> patterns =
        fields()
            .filter(field -> field.attribute().equals(time.attribute()))
            .flatMap(field -> Stream.ofNullable(field.format()))
            .toList();
    return type.id().contains(time.name()) || Formats.keepSeconds(time.type(), patterns);
  }

  /** Where only a key tells a row's time, the row may have had the fraction that was asked for. */
  private Range around(KeyPart.Field time, String value) {
    TypeLayout type = layout.ownerOf(pattern.kinds().get(0));
    boolean known =
        WholeValues.isKeyOnly(type, time.attribute())
            || type.id().contains(time.attribute())
            || index.projection() == IndexLayout.Projection.ALL
            || index.included().contains(time.attribute());
    return new Range(Range.Kind.BETWEEN, known ? value : Times.withoutFraction(value), value);
  }

  /** A formatted time or a prefix of that name. Without a stream, since every query asks. */
  private KeyPart.@Nullable Field firstInexact(String name) {
    for (List<KeyTemplate> templates : List.of(pattern.partition(), pattern.sort())) {
      for (KeyTemplate template : templates) {
        for (KeyPart part : template.parts()) {
          if (part instanceof KeyPart.Field field
              && (field.timePattern() != null || field.modifiers().prefix() > 0)
              && field.name().equals(name)) {
            return field;
          }
        }
      }
    }
    return null;
  }

  /** A collection's sort template is only the prefix that its members share. */
  private boolean isWholeKey(int position) {
    if (layout.readsGroups(pattern)) {
      return true;
    }
    for (String kind : pattern.kinds()) {
      RowLayout row = layout.ownerOf(kind).row(kind);
      for (Placement placement : pattern.index() == null ? List.of(row.key()) : row.indexes()) {
        if (pattern.reads(placement)
            && !shapeOf(placement.sort().get(position))
                .equals(shapeOf(pattern.sort().get(position)))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Members may have their own names for a shared part, so fields are left out. */
  private static List<String> shapeOf(KeyTemplate template) {
    return template.parts().stream()
        .map(part -> part instanceof KeyPart.Literal literal ? literal.text() : "")
        .toList();
  }

  private String nameAt(int position) {
    int by = pattern.by().size();
    return position < by ? pattern.by().get(position) : pattern.sortBy().get(position - by);
  }

  private KeyPart.Field field(String name) {
    return fields()
        .filter(field -> field.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new KeyException(pattern.name() + " has no key part " + name));
  }

  private Stream<KeyPart.Field> fields() {
    return WholeValues.fields(pattern.partition(), pattern.sort()).stream();
  }

  private void requireFit(List<Term> terms, int limit) {
    for (Term term : terms) {
      for (String operand : term.operands()) {
        int bytes = term.attribute().bytesOf(operand);
        if (bytes > limit) {
          throw new KeyException(
              "The arguments of %s make %s %s bytes long, and the limit is %s"
                  .formatted(pattern.name(), term.attribute().name(), bytes, limit));
        }
      }
    }
  }
}
