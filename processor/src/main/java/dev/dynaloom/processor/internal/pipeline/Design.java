package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that the compiler makes of one table.
 *
 * @param newLock the text to write to the lock file, or null if the file is right as it is
 * @param sources the text of each generated class, by qualified name
 */
public record Design(
    TableModel model, Plan plan, @Nullable String newLock, SortedMap<String, String> sources) {
  public Design {
    sources = Collections.unmodifiableSortedMap(new TreeMap<>(sources));
  }
}
