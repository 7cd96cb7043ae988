package dev.dynaloom.samples.feedback;

import dev.dynaloom.Table;

/** Customers' ratings of staff. Its stream tells a handler of each new one. */
@Table(name = "feedback", entities = Rating.class, stream = true)
interface Feedback {}
