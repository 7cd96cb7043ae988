/**
 * Gives every question of a model its keys, on as few indexes as possible. Start at {@code
 * Planner}.
 */
@NullMarked
package dev.dynaloom.processor.internal.plan;

import org.jspecify.annotations.NullMarked;
