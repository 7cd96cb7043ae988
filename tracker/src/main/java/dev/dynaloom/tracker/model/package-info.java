/** What the tracker stores and asks. Dynaloom generates the table's classes into this package. */
@NullMarked
package dev.dynaloom.tracker.model;

import org.jspecify.annotations.NullMarked;
