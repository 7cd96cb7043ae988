/** The model of the seeded test of tenants. */
package dev.dynaloom.acceptance.isolation;
