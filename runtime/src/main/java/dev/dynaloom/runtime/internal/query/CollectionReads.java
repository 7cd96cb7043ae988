package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.PatternLayout.Member;
import dev.dynaloom.internal.range.Term;
import dev.dynaloom.runtime.CollectionPage;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One read of an item collection, or of a node with its edges: whole, or a page of it. */
final class CollectionReads {
  private final Selection selection;
  private final Members members;
  private final List<CollectionRows.Found> found = new ArrayList<>();

  /** The single members that a first page has not met, readable or not. */
  private final List<Member> unmet;

  private CollectionReads(Selection selection) {
    this.selection = selection.forCaller();
    this.members = new Members(this.selection);
    this.unmet = new ArrayList<>(members.singles());
  }

  static <R> Op<R> get(Selection selection, Function<CollectionRows, R> assembler) {
    return Answering.now(selection)
        .then(
            chosen -> {
              CollectionReads read = new CollectionReads(chosen);
              return read.addAll(List.of(read.selection))
                  .map(added -> assembler.apply(read.rows()));
            });
  }

  static <R> Op<CollectionPage<R>> page(
      Selection selection,
      Function<CollectionRows, R> assembler,
      int size,
      @Nullable String cursor) {
    return Answering.now(selection)
        .then(
            chosen -> {
              CollectionReads read = new CollectionReads(chosen);
              return read.addPage(Pages.requireSize(size), cursor)
                  .map(next -> new CollectionPage<>(assembler.apply(read.rows()), next));
            });
  }

  static Explanation explain(Selection selection) {
    return Reads.explain(new CollectionReads(selection).selection);
  }

  /** Gives the cursor after the page. */
  private Op<Optional<String>> addPage(int size, @Nullable String cursor) {
    Source source = new Source(selection, false);
    Cursors cursors = new Cursors(source);
    boolean first = cursor == null;
    Pager pager =
        new Pager(source, cursors.read(cursor).places(), size, selection.options().budget())
            .withSpare(first ? members.singles().size() : 0)
            .diverting(row -> divert(row, first));
    return Answering.requireBackfilled(selection)
        .then(
            ready ->
                pager.drain(
                    row -> valueOf(Objects.requireNonNull(members.identify(row))), found::add))
        .then(filled -> first ? addAll(singlesBeyond(pager)) : Op.NOTHING)
        .map(
            complete ->
                pager.isAtEnd()
                    ? Optional.empty()
                    : Optional.of(cursors.write(new Cursors.Position(0, pager.places()))));
  }

  /** Takes the rows that do not count towards a page's size. */
  private boolean divert(Map<String, AttributeValue> attributes, boolean firstPage) {
    Members.Row row = members.identify(attributes);
    if (row != null && row.member().single() && firstPage) {
      unmet.remove(row.member());
      add(attributes);
    }
    return row == null || row.member().single();
  }

  /** The queries for the single members that the page neither met nor showed to be absent. */
  private List<Selection> singlesBeyond(Pager pager) {
    return unmet.stream()
        .map(members::only)
        .filter(single -> !pager.reached().stream().allMatch(place -> isPast(single, place)))
        .toList();
  }

  private boolean isPast(Selection single, Lane.Place place) {
    List<Term> terms = single.conditions().get(0).terms();
    int sort = single.pattern().partition().size();
    if (place.key() == null || terms.size() == sort) {
      return place.side() == Lane.Side.END;
    }
    Term own = terms.get(sort);
    String key =
        Objects.requireNonNull(SdkForm.INSTANCE.values(place.key()).text(own.attribute().name()));
    Term.Operator beyond = selection.options().descending() ? Term.Operator.LT : Term.Operator.GT;
    return new Term(own.attribute(), beyond, own.operands()).accepts(key) && !own.accepts(key);
  }

  private Op<Op.Nothing> addAll(List<Selection> queries) {
    return Op.each(queries, selection.session().options().parallelism(), Selection::rows)
        .then(
            answers -> {
              answers.forEach(rows -> rows.forEach(this::add));
              return Op.NOTHING;
            });
  }

  private void add(Map<String, AttributeValue> attributes) {
    Members.Row row = members.identify(attributes);
    CollectionRows.Found value =
        row == null
            ? null
            : selection.options().unreadable().read(attributes, same -> valueOf(row));
    if (value != null) {
      found.add(value);
    }
  }

  private CollectionRows.Found valueOf(Members.Row row) {
    Binding binding = selection.session().schema().binding(row.kind().type().name());
    return new CollectionRows.Found(
        row.member(),
        row.kind(),
        binding.read(binding.upgraded(row.attributes()), binding.mapping()::read));
  }

  private CollectionRows rows() {
    return new CollectionRows(found);
  }
}
