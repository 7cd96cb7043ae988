/** AWS's social network, declared from its seven reads with derived keys. */
@NullMarked
package dev.dynaloom.acceptance.published.social;

import org.jspecify.annotations.NullMarked;
