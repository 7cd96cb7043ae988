/** The plugin's goals. Their names and parameters are the API; these classes are not. */
@NullMarked
package dev.dynaloom.maven;

import org.jspecify.annotations.NullMarked;
