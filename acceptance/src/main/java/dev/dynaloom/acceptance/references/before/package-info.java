/** A library whose books name their shelves and authors by unchecked numbers. */
package dev.dynaloom.acceptance.references.before;
