/** The release that follows the first once the other is reverted, and so uses revision 2 again. */
package dev.dynaloom.acceptance.evolution.second;
