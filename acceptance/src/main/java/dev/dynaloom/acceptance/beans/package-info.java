/** Classes that the Enhanced Client shares, and classes that a builder or a factory makes. */
package dev.dynaloom.acceptance.beans;
