/** What the models of existing tables have in common. */
@NullMarked
package dev.dynaloom.acceptance.adopted;

import org.jspecify.annotations.NullMarked;
