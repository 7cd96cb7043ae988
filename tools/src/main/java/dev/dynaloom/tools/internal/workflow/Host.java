package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.processor.internal.diagnostic.Remedies;
import java.util.function.Consumer;

/**
 * What the program that runs a workflow supplies, apart from sources and folders.
 *
 * @param howToSkip how its user leaves out a module, as a command that can end a sentence
 */
public record Host(
    Consumer<String> info, Consumer<String> warn, Remedies remedies, String howToSkip) {}
