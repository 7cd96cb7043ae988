package dev.dynaloom.tools.internal.export;

import dev.dynaloom.tools.internal.cost.Provision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Auto scaling of the reads or the writes of the table or of one global index.
 *
 * @param id letters and digits, different for each
 * @param index null for the table
 */
record Scaling(String id, @Nullable String index, String access, Provision.Units units) {

  static List<Scaling> of(List<Provision> capacities) {
    List<Scaling> all = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (Provision capacity : capacities) {
      String index = capacity.index();
      String id = index == null ? "Table" : "Index" + index.replaceAll("[^A-Za-z0-9]", "");
      while (!taken.add(id)) {
        id += "X";
      }
      all.add(new Scaling(id + "Reads", index, "Read", capacity.reads()));
      all.add(new Scaling(id + "Writes", index, "Write", capacity.writes()));
    }
    return all;
  }

  /** What follows the table's name in the resource's id. */
  String suffix() {
    return index == null ? "" : "/index/" + index;
  }

  String dimension() {
    return "dynamodb:" + (index == null ? "table" : "index") + ":" + access + "CapacityUnits";
  }

  String metric() {
    return "DynamoDB" + access + "CapacityUtilization";
  }
}
