/** Documents with drafts and an audit trail. */
@NullMarked
package dev.dynaloom.samples.documents;

import org.jspecify.annotations.NullMarked;
