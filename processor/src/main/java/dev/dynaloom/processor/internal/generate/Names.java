package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.naming.GeneratedNames.Suffix;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The names of all that is generated for one table. Every class is in the root's package. */
record Names(TableModel model) {
  /** The constant in each mapping and codec that holds its one instance. */
  static final String INSTANCE = "INSTANCE";

  ClassName table(Flavor flavor) {
    return ofTable(flavor == Flavor.ASYNC ? Suffix.ASYNC_TABLE : Suffix.TABLE);
  }

  ClassName tableImpl(Flavor flavor) {
    return ofTable(flavor == Flavor.ASYNC ? Suffix.ASYNC_TABLE_IMPL : Suffix.TABLE_IMPL);
  }

  ClassName transaction() {
    return ofTable(Suffix.TRANSACTION);
  }

  ClassName transactionImpl() {
    return ofTable(Suffix.TRANSACTION_IMPL);
  }

  ClassName layout() {
    return ofTable(Suffix.LAYOUT);
  }

  ClassName codecs() {
    return ofTable(Suffix.CODECS);
  }

  /** The table's {@code Schema}. */
  CodeBlock schema() {
    return CodeBlock.of("$T.SCHEMA", layout());
  }

  ClassName key(ItemType item) {
    return inPackage(item.keyClass());
  }

  ClassName store(ItemType item, Flavor flavor) {
    return ofItem(item, flavor == Flavor.ASYNC ? Suffix.ASYNC_STORE : Suffix.STORE);
  }

  ClassName storeImpl(ItemType item, Flavor flavor) {
    return tableImpl(flavor).nestedClass(store(item, flavor).simpleName() + "Impl");
  }

  ClassName changes(ItemType item) {
    return ofItem(item, Suffix.CHANGES);
  }

  ClassName conditions(ItemType item) {
    return ofItem(item, Suffix.CONDITIONS);
  }

  ClassName mapping(ItemType item) {
    return ofItem(item, Suffix.MAPPING);
  }

  CodeBlock mappingInstance(ItemType item) {
    return CodeBlock.of("$T.$L", mapping(item), INSTANCE);
  }

  ClassName withEdges(ItemType node) {
    return ofItem(node, Suffix.WITH_EDGES);
  }

  ClassName collection(CollectionPattern collection) {
    return inPackage(GeneratedNames.capitalised(collection.name()));
  }

  /** The runtime type, with the item, its key, its changes and its conditions as arguments. */
  TypeName applied(ClassName generic, ItemType item) {
    return Types.generic(generic, Types.of(item), key(item), changes(item), conditions(item));
  }

  /** A public type would be of no use outside the package if what it is about is not public. */
  static Modifier[] visibility(List<ItemType> items) {
    return items.stream().anyMatch(item -> item.javaClass().exported())
        ? new Modifier[] {Modifier.PUBLIC}
        : new Modifier[0];
  }

  static Modifier[] visibility(ItemType item) {
    return visibility(List.of(item));
  }

  /** The accessor is the stem, so that one option renames all of a type's classes but its key. */
  ClassName ofItem(ItemType item, String suffix) {
    return inPackage(GeneratedNames.capitalised(item.accessor()) + suffix);
  }

  private ClassName ofItem(ItemType item, Suffix suffix) {
    return ofItem(item, suffix.after(""));
  }

  private ClassName ofTable(Suffix suffix) {
    return inPackage(suffix.after(model.root().simpleName()));
  }

  private ClassName inPackage(String name) {
    return ClassName.get(model.root().packageName(), name);
  }
}
