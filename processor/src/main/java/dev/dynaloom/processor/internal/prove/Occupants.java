package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.layout.IndexLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * The kinds of row in the table or in one index, by the fixed text that their partition keys begin
 * with. Only a few can share a partition with any key, which keeps the proof near linear.
 */
final class Occupants {
  private final TreeMap<String, List<Occupant>> byLead = new TreeMap<>();

  /** A kind of row with its keys here. */
  record Occupant(Kind kind, List<PossibleKeys> keys) {}

  Occupants(List<Kind> kinds, IndexLayout index) {
    for (Kind kind : kinds) {
      kind.keysIn(index)
          .ifPresent(
              keys ->
                  byLead
                      .computeIfAbsent(keys.get(0).lead(), lead -> new ArrayList<>())
                      .add(new Occupant(kind, keys)));
    }
  }

  /** Those whose partition key can begin as {@code partition} does. */
  List<Occupant> near(PossibleKeys partition) {
    String lead = partition.lead();
    List<Occupant> near = new ArrayList<>();
    for (int end = 0; end < lead.length(); end++) {
      near.addAll(byLead.getOrDefault(lead.substring(0, end), List.of()));
    }
    byLead.tailMap(lead).entrySet().stream()
        .takeWhile(entry -> entry.getKey().startsWith(lead))
        .forEach(entry -> near.addAll(entry.getValue()));
    return near;
  }
}
