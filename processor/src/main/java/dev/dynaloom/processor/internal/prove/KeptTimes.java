package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.CutTimes;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Checks that a key-only time reads back, and alike whichever of its keys an item has. */
record KeptTimes(ItemType item, TypeLayout type, Diagnostics diagnostics) {

  void prove() {
    for (var time : new CutTimes(type).fields()) {
      item.fields().stream()
          .filter(field -> field.attribute().equals(time.name()))
          .forEach(this::prove);
    }
  }

  private void prove(Field time) {
    List<Placement> all = type.main().indexes();
    List<Placement> always = all.stream().filter(keys -> deciding(keys, time).isEmpty()).toList();
    String least = CutTimes.ofASample(time.attribute(), always);
    if (least == null || CutTimes.ofASample(time.attribute(), all) == null) {
      diagnostics.report(ProofProblem.TIME_NOT_READ_BACK, time.location(), time);
      return;
    }
    Set<String> deciding = new TreeSet<>();
    for (Placement keys : all) {
      List<Placement> more = Stream.concat(always.stream(), Stream.of(keys)).distinct().toList();
      if (!least.equals(CutTimes.ofASample(time.attribute(), more))) {
        deciding.addAll(deciding(keys, time));
      }
    }
    List<String> copies =
        type.parents().stream()
            .flatMap(parent -> parent.copies().stream())
            .map(Reference.Copy::attribute)
            .filter(deciding::contains)
            .toList();
    if (!copies.isEmpty()) {
      diagnostics.report(
          ProofProblem.TIME_CUT_BY_PARENT, time.location(), time, String.join(", ", copies));
    } else if (!deciding.isEmpty()) {
      diagnostics.report(
          ProofProblem.TIME_CUT_LATER, time.location(), time, String.join(", ", deciding));
    }
  }

  /** The other attributes that decide whether an item has these keys. */
  private Set<String> deciding(Placement keys, Field time) {
    Set<String> deciding = new TreeSet<>(keys.when().inputs());
    item.fields().stream()
        .filter(field -> !field.required() && keys.inputs().contains(field.attribute()))
        .forEach(field -> deciding.add(field.attribute()));
    deciding.remove(time.attribute());
    return deciding;
  }
}
