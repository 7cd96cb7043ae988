package dev.dynaloom.samples.documents;

import dev.dynaloom.Table;

/** Documents, and every version that they have had. */
@Table(name = "documents", entities = Document.class)
interface Documents {}
