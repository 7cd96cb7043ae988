/** What the goals need from the outside: Maven's project, the Java compiler and files. */
@NullMarked
package dev.dynaloom.tools.internal.build;

import org.jspecify.annotations.NullMarked;
