/**
 * A planned table together with its workload and sample rows: what reports and exports are made
 * from.
 */
@NullMarked
package dev.dynaloom.tools.internal.design;

import org.jspecify.annotations.NullMarked;
