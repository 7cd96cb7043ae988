/** A release that was deployed and then reverted, with its lock. User has reached revision 3. */
package dev.dynaloom.acceptance.evolution.reverted;
