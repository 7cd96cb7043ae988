/** The model of the manual's page on modelling, with entities as records, beans and classes. */
package dev.dynaloom.acceptance.modelling;
