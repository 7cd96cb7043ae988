/** The model of the manual's page on tenants. */
@NullMarked
package dev.dynaloom.acceptance.tenantmodel;

import org.jspecify.annotations.NullMarked;
