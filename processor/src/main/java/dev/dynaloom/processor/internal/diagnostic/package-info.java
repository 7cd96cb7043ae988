/** What the stages have to say about a model, as values: codes, messages and where they apply. */
@NullMarked
package dev.dynaloom.processor.internal.diagnostic;

import org.jspecify.annotations.NullMarked;
