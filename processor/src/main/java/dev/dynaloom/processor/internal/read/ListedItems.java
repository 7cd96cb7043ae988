package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** The entities and edges that a table lists, for ends and collections to refer to. */
final class ListedItems {
  private final ReadContext context;
  private final Set<TypeElement> listed = new HashSet<>();
  private final Map<TypeElement, Member> read = new HashMap<>();

  ListedItems(ReadContext context) {
    this.context = context;
  }

  /** A member whose fields have been read. Its ids are empty if they are faulty. */
  record Member(Fields fields, String accessor, List<Field> ids) {}

  /** Notes a class as listed. Returns false if it already was. */
  boolean list(TypeElement type) {
    return listed.add(type);
  }

  void add(Member member) {
    read.put(member.fields().type(), member);
  }

  /** Finds an entity or edge. Empty for a faulty one, and for an outsider, which is reported. */
  Optional<Member> find(TypeMirror named, Location mention) {
    TypeElement type = Classes.element(named).filter(listed::contains).orElse(null);
    if (type == null) {
      context.report(
          ReadProblem.NOT_IN_TABLE,
          mention,
          Classes.show(named),
          "an entity or edge",
          context.root().getSimpleName());
      return Optional.empty();
    }
    return Optional.ofNullable(read.get(type));
  }

  Member of(ItemType item) {
    return read.values().stream()
        .filter(member -> member.fields().javaClass().equals(item.javaClass()))
        .findFirst()
        .orElseThrow();
  }

  boolean isEdge(TypeMirror named) {
    return Classes.element(named).filter(type -> Mirror.find(type, "Edge").isPresent()).isPresent();
  }

  boolean hasTenant(ClassRef type) {
    return read.values().stream()
        .map(Member::fields)
        .anyMatch(fields -> fields.javaClass().equals(type) && fields.tenant().isPresent());
  }
}
