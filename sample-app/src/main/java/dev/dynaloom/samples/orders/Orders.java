package dev.dynaloom.samples.orders;

import dev.dynaloom.Table;

/** One entity, and three ways to look at it. */
@Table(name = "orders", entities = Order.class)
interface Orders {}
