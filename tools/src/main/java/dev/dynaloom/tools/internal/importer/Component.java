package dev.dynaloom.tools.internal.importer;

import com.palantir.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A component of an imported record.
 *
 * @param attribute null if it is stored only inside keys
 * @param type boxed
 */
record Component(String name, @Nullable String attribute, TypeName type, boolean nullable) {}
