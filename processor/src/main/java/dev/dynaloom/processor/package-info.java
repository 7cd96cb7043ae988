/** The annotation processor, for builds that do without the Maven plugin. */
@NullMarked
package dev.dynaloom.processor;

import org.jspecify.annotations.NullMarked;
