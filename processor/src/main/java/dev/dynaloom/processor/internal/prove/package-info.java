/**
 * Checks a plan with automata, and shows two concrete keys for each fault. Start at {@code Prover}.
 */
@NullMarked
package dev.dynaloom.processor.internal.prove;

import org.jspecify.annotations.NullMarked;
