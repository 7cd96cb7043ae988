package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import java.util.Map;

/**
 * A row as it should be stored.
 *
 * @param role the layout's, except that the far end's rows of a symmetric edge are all mirrors
 */
public record Row<A>(RowLayout layout, RowLayout.Role role, RowKey key, Map<String, A> item) {}
