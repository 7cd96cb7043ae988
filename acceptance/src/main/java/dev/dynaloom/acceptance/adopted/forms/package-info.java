/** Small existing tables, one for each shape of key that can be adopted. */
@NullMarked
package dev.dynaloom.acceptance.adopted.forms;

import org.jspecify.annotations.NullMarked;
