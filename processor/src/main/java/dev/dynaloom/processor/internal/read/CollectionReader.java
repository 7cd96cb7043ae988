package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the item collections on a table's root. */
record CollectionReader(ReadContext context, TableSchema schema, ListedItems members) {

  List<CollectionPattern> read() {
    List<CollectionPattern> collections = new ArrayList<>();
    for (ReadContext.Placed placed : context.annotations(context.root(), "ItemCollection")) {
      collection(placed.annotation(), placed.location()).ifPresent(collections::add);
    }
    collections.sort(Comparator.comparing(CollectionPattern::name));
    return collections;
  }

  private Optional<CollectionPattern> collection(Mirror annotation, Location location) {
    String name = annotation.string("name");
    context.checkIdentifier(name, "the name of a method", "@ItemCollection(name)", location);
    String index = SchemaReader.index(annotation, schema, location, context);
    List<String> by = annotation.strings("by").stream().map(String::strip).toList();
    if (annotation.annotations("members").isEmpty()) {
      context.report(ReadProblem.BAD_COLLECTION, location, name, "it needs at least one member");
      return Optional.empty();
    }
    return Fields.all(
            annotation.annotations("members"), member -> member(name, by, member, location))
        .map(
            all ->
                all.stream().sorted(Comparator.comparing(CollectionPattern.Member::name)).toList())
        .filter(all -> agreeOnTenant(name, all, location))
        .map(
            all ->
                new CollectionPattern(
                    name,
                    withTenant(by, all.get(0)),
                    all,
                    annotation.flag("consistent"),
                    index,
                    location));
  }

  private boolean agreeOnTenant(
      String name, List<CollectionPattern.Member> all, Location location) {
    CollectionPattern.Member first = all.get(0);
    for (CollectionPattern.Member member : all) {
      if (members.hasTenant(member.item()) != members.hasTenant(first.item())
          || member.by().size() != first.by().size()) {
        context.report(
            ReadProblem.BAD_COLLECTION,
            location,
            name,
            first.item()
                + " and "
                + member.item()
                + " differ in their @TenantField. Either all members have one, which 'by' need not name, or none has");
        return false;
      }
    }
    return true;
  }

  private static List<String> withTenant(List<String> by, CollectionPattern.Member member) {
    return member.by().size() == by.size()
        ? by
        : Stream.concat(Stream.of(member.by().get(0).toString()), by.stream()).toList();
  }

  private Optional<CollectionPattern.Member> member(
      String collection, List<String> shared, Mirror annotation, Location location) {
    ListedItems.Member item =
        annotation.types("value").stream()
            .findFirst()
            .flatMap(type -> members.find(type, location))
            .orElse(null);
    if (item == null) {
      return Optional.empty();
    }
    if (!annotation.string("name").isEmpty()) {
      context.checkIdentifier(
          annotation.string("name"), "the name of a method", "@Member(name)", location);
    }
    List<String> by = annotation.strings("by").isEmpty() ? shared : annotation.strings("by");
    if (by.size() != shared.size()) {
      context.report(
          ReadProblem.BAD_COLLECTION,
          location,
          collection,
          "member "
              + item.fields().javaClass()
              + " gives "
              + by
              + " for "
              + shared
              + ". Give one field for each part");
      return Optional.empty();
    }
    return new PatternReader(context, schema, item.fields())
        .selection(by, annotation, location)
        .map(
            found ->
                new CollectionPattern.Member(
                    annotation.stringOr("name", item.accessor()),
                    item.fields().javaClass(),
                    found.by(),
                    found.sortBy(),
                    found.when(),
                    found.by().containsAll(item.ids().stream().map(Part::of).toList()),
                    location));
  }
}
