/** The one reader of YAML, for locks and workloads. No type of the shaded library shows in it. */
@NullMarked
package dev.dynaloom.processor.internal.yaml;

import org.jspecify.annotations.NullMarked;
