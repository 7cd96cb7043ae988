/**
 * The annotations that describe a model: its table, entities, edges and access patterns. Start at
 * {@link dev.dynaloom.Table}.
 */
package dev.dynaloom;
